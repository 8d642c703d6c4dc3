#include "tests/support/relayed_page.hpp"

#include <utility>

namespace lw::test {

using namespace sync;

void RelayedPage::cut_socket(Millis now) {
  if (connection_ && !is_frozen) {
    wire().up.clear();
    peer->socket_closed(now);
  }
}

void RelayedPage::kill_socket() {
  if (connection_) {
    wire().is_dead = true;
  }
}

void RelayedPage::deliver(Millis now) {
  if (connection_ && !wire().is_dead && std::exchange(is_opening_, false)) {
    peer->socket_opened(now);
  }
  while (connection_ && !wire().is_dead && !wire().down.empty() && wire().down.front().due <= now) {
    const std::optional<std::string> frame = std::move(wire().down.front().frame);
    wire().down.pop_front();
    frame ? peer->receive(tamper ? tamper(*frame) : *frame, now) : peer->socket_closed(now);
  }
}

void RelayedPage::open() {
  connection_ = relay_.connect();
  is_opening_ = true;
}

void RelayedPage::send(const std::string& frame) {
  if (!wire().is_dead) {
    relay_.post(*connection_, frame);
  }
}

void RelayedPage::close() {
  if (connection_ && !wire().is_dead) {
    relay_.post(*connection_, std::nullopt);
  }
  connection_.reset();
}

/// Brought up to date with the device's network.
Wire& RelayedPage::wire() {
  Wire& wire = relay_.wire(connection_.value());
  wire.is_dead = wire.is_dead || !device().is_online;
  wire.delay = device().delay;
  return wire;
}

}  // namespace lw::test
