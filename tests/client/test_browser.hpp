#pragma once

#include "client/app/browser.hpp"
#include "core/lists.hpp"
#include "tests/support/memory_storage.hpp"

namespace lw::test {

/// Writes down what it is asked, and never answers by itself.
struct TestBrowser final : app::Browser {
  struct Request {
    std::string address;
    std::string body;
  };

  sync::HoldingStorage& device_storage() override { return holding; }
  sync::Storage& tab_storage() override { return tab; }
  int fetch(const std::string& address, const std::string& body) override {
    requests.push_back({address, body});
    return length(requests);
  }
  void load_art(const std::string& /*sheet*/) override {}
  void open_socket(const std::string& /*address*/) override {}
  void send_frame(const std::string& /*frame*/) override {}
  void close_socket() override {}
  void claim_world(const std::string& /*id*/) override {}
  void write_world(const std::string& /*id*/, sync::Claim /*claim*/,
                   const std::string& /*record*/) override {}
  void tell_other_tabs(const std::string& /*id*/, const std::string& /*message*/) override {}
  bool slide_drawing(draw::Vec /*shift*/) override { return false; }
  void speak(const std::string& text, const std::string& language) override {
    spoken.push_back(language + ": " + text);
  }
  void open_tab(const std::string& /*fragment*/) override {}
  void save_file(const std::string& /*name*/, const std::string& /*text*/) override {}
  void pick_file() override {}
  sync::Minute minute_now() override { return 0; }
  std::string client_version() override { return "this version"; }
  std::string random_id() override { return "random" + std::to_string(++ids); }
  std::vector<std::string> languages() override { return {"en"}; }
  std::string page_address() override { return "http://lan.test/"; }
  void set_fragment(const std::string& next, History /*history*/) override { fragment = next; }
  bool copy_text(const std::string& /*text*/) override { return true; }
  void reload() override { ++reloads; }
  void load_every_place(const std::string& /*event*/) override { ++reloads; }

  MemoryStorage device;
  sync::HoldingStorage holding{device};
  MemoryStorage tab;
  std::vector<Request> requests;
  std::vector<std::string> spoken;
  std::string fragment;
  int ids = 0;
  int reloads = 0;
};

}  // namespace lw::test
