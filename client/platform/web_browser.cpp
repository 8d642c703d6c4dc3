#include "web_browser.hpp"

#include <emscripten.h>

#include <cstdlib>

#include "client/draw/sprite_names.hpp"
#include "core/fields.hpp"
#include "core/lists.hpp"
#include "places/world_file.hpp"

// clang-format off
EM_JS(char*, call_bridge, (const char* name, const char* first, const char* second, const char* third), {
  const answer = Module.bridge[UTF8ToString(name)](
      UTF8ToString(first), UTF8ToString(second), UTF8ToString(third));
  const json = JSON.stringify(answer === undefined ? null : answer);
  const size = lengthBytesUTF8(json) + 1;
  const address = _malloc(size);
  stringToUTF8(json, address, size);
  return address;
});

// The numbers are copied, because a view of the memory is lost whenever the memory grows.
EM_JS(void, hand_over_drawing, (const float* numbers, int count), {
  const first = numbers / Float32Array.BYTES_PER_ELEMENT;
  Module.bridge.takeDrawing(HEAPF32.slice(first, first + count));
});

// Not by way of `call_bridge`, whose texts cost as much as a tenth of a frame.
EM_JS(void, paint_drawing, (), { Module.bridge.paint(); });
EM_JS(int, slide_last_drawing, (float x, float y), { return Module.bridge.slide(x, y); });
// clang-format on

namespace lw::platform {
namespace {

/// Calls a function of the bridge with up to three texts, and returns its answer as JSON.
std::string call(const char* name, const std::string& first = "", const std::string& second = "",
                 const std::string& third = "") {
  const std::unique_ptr<char, void (*)(void*)> answer(
      call_bridge(name, first.c_str(), second.c_str(), third.c_str()), std::free);
  return answer.get();
}

class WebStorage final : public sync::Storage {
 public:
  explicit WebStorage(std::string area) : area_(std::move(area)) {}

  std::optional<std::string> get(const std::string& key) const override {
    return try_decode<std::string>(call("getItem", area_, key));
  }
  bool set(const std::string& key, const std::string& value) override {
    return decode<bool>(call("setItem", area_, key, value));
  }
  void remove(const std::string& key) override { call("removeItem", area_, key); }
  std::vector<std::string> keys_starting_with(const std::string& prefix) const override {
    return decode<std::vector<std::string>>(call("listKeys", area_, prefix));
  }

 private:
  std::string area_;
};

class WebBrowser final : public app::Browser {
 public:
  sync::HoldingStorage& device_storage() override { return device_storage_; }
  sync::Storage& tab_storage() override { return tab_storage_; }

  int fetch(const std::string& address, const std::string& body) override {
    return decode<int>(call("request", address, body));
  }
  void load_art(const std::string& sheet) override { call("loadArt", sheet); }
  void open_socket(const std::string& address) override { call("openSocket", address); }
  void send_frame(const std::string& frame) override { call("sendFrame", frame); }
  void close_socket() override { call("closeSocket"); }

  void claim_world(const std::string& id) override { call("claimWorld", id); }
  void write_world(const std::string& id, sync::Claim claim, const std::string& record) override {
    call("writeWorld", id, std::to_string(claim), record);
  }
  void tell_other_tabs(const std::string& id, const std::string& message) override {
    call("tellOtherTabs", id, message);
  }

  bool slide_drawing(draw::Vec shift) override { return slide_last_drawing(shift.x, shift.y) != 0; }

  void speak(const std::string& text, const std::string& language) override {
    call("speak", text, language);
  }

  void open_tab(const std::string& fragment) override { call("openTab", fragment); }
  void save_file(const std::string& name, const std::string& text) override {
    call("saveFile", name, text);
  }
  void pick_file() override { call("pickFile", std::to_string(max_world_file_bytes + 1)); }

  sync::Minute minute_now() override { return decode<sync::Minute>(call("minuteNow")); }
  std::string client_version() override { return decode<std::string>(call("clientVersion")); }
  std::string random_id() override { return decode<std::string>(call("randomId")); }
  std::vector<std::string> languages() override {
    return decode<std::vector<std::string>>(call("languages"));
  }
  std::string page_address() override { return decode<std::string>(call("pageAddress")); }
  void set_fragment(const std::string& fragment, History history) override {
    call("setFragment", fragment, history == History::add ? "add" : "replace");
  }
  bool copy_text(const std::string& text) override { return decode<bool>(call("copyText", text)); }
  void reload() override { call("reload"); }
  void load_every_place(const std::string& event) override { call("loadEveryPlace", event); }

 private:
  WebStorage local_storage_{"device"};
  sync::HoldingStorage device_storage_{local_storage_};
  WebStorage tab_storage_{"tab"};
};

void hand_over(const draw::DisplayList& drawing) {
  static int sprites_named = 0;
  for (; sprites_named < length(draw::sprite_names()); ++sprites_named) {
    call("nameSprite", nth(draw::sprite_names(), sprites_named));
  }
  hand_over_drawing(drawing.data(), length(drawing));
}

}  // namespace

app::Browser& web_browser() {
  static WebBrowser browser;
  return browser;
}

void show(const app::Output& output) {
  if (output.page) {
    call("showPage", encode(*output.page));
  }
  if (!output.canvas) {
    return;
  }
  for (const draw::Picture& picture : output.canvas->pictures()) {
    const auto [corner, far_corner] = picture.bounds;
    const std::vector<int> box{draw::rounded(corner.x), draw::rounded(corner.y),
                               draw::rounded(far_corner.x - corner.x),
                               draw::rounded(far_corner.y - corner.y)};
    hand_over(picture.drawing);
    call("keepAsSprite", picture.name, encode(box));
  }
  hand_over(output.canvas->drawing());
  paint_drawing();
}

}  // namespace lw::platform
