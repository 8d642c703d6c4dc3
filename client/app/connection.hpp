#pragma once

#include <optional>

#include "client/app/seats.hpp"
#include "sync/local/local_link.hpp"

namespace lw::app {

/// A seat's peer, and the way to its room: a WebSocket, or the other tabs of this browser.
class Connection final : private sync::Socket, private sync::Tabs {
 public:
  /// The seat must outlive it, and may be renamed meanwhile.
  Connection(Browser& browser, const Seat& seat, bool visible);

  sync::Peer& peer() { return peer_; }
  const sync::Peer& peer() const { return peer_; }
  bool reaches_other_tabs() const { return !local_ || local_->is_shared(); }

  void update(sync::Millis now);
  void set_visible(bool visible, sync::Millis now);
  void receive(const FromSocket& news, sync::Millis now);
  void receive(const FromStore& news, sync::Millis now);
  void receive(const FromTab& news, sync::Millis now);

 private:
  void open() override;
  void send(const std::string& frame) override { browser_.send_frame(frame); }
  void close() override { browser_.close_socket(); }

  void claim() override { browser_.claim_world(seat_.world_id); }
  void write(sync::Claim claim, const std::string& record) override;
  void announce(const std::string& message) override;
  sync::Minute minute_now() const override { return browser_.minute_now(); }

  Browser& browser_;
  const Seat& seat_;
  sync::PeerSetup setup_;
  std::unique_ptr<sync::LocalLink> local_;
  sync::Peer peer_;
};

}  // namespace lw::app
