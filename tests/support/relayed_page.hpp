#pragma once

#include "tests/support/test_page.hpp"
#include "tests/support/test_relay.hpp"

namespace lw::test {

/// A page whose world is on a server.
class RelayedPage final : public TestPage, private sync::Socket {
 public:
  RelayedPage(TestRelay& relay, TestDevice& device, Role role)
      : TestPage(device, role, relay.load()), relay_(relay) {}
  ~RelayedPage() override { close_page(); }

  /// Both ends hear of it.
  void cut_socket(sync::Millis now);
  /// Neither end does.
  void kill_socket();

  /// Changes each frame on its way in.
  std::function<std::string(std::string)> tamper;

 private:
  sync::Socket& make_socket(const sync::PeerSetup& /*setup*/, sync::Storage& /*storage*/) override {
    return *this;
  }
  void deliver(sync::Millis now) override;

  void open() override;
  void send(const std::string& frame) override;
  void close() override;

  Wire& wire();

  TestRelay& relay_;
  std::optional<sync::ConnectionId> connection_;
  bool is_opening_ = false;
};

}  // namespace lw::test
