#pragma once

#include <list>
#include <memory>

#include "sync/local/local_room.hpp"
#include "sync/peer.hpp"

namespace lw::sync {

/// A peer's socket in a local world. It leads to the room in whichever tab has claimed it last, and
/// claims the room for this tab when it is shown or finds nobody there.
class LocalLink final : public Socket {
 public:
  /// The setup is the peer's own.
  LocalLink(const PeerSetup& setup, Tabs& tabs, Storage& storage);

  void open() override;
  void send(const std::string& frame) override;
  void close() override;

  /// A new world's record is empty.
  void claim_ended(StoreOutcome outcome, Claim claim, const std::string& record);
  void write_ended(StoreOutcome outcome, Claim claim);
  void hear(std::string_view message);
  /// Tells the peer as well.
  void set_visible(Peer& peer, bool visible, Millis now);

  /// Runs the room and hands the peer what has come for it. To be called after every event.
  void deliver(Peer& peer, Millis now);

  /// False if the store does not work, so that each tab would play a world of its own.
  bool is_shared() const { return is_shared_; }

 private:
  void handle(const RoomTaken& taken);
  void handle(const RoomHidden& hidden);
  void handle(const ToRoom& message);
  void handle(const FromRoom& message);

  LocalWorld newest_world(const std::string& record) const;
  void connect();
  void post(const std::optional<std::string>& frame);
  void reply(const FromRoom& message);
  void leave_room();
  void say_goodbye(const Goodbye& goodbye);

  Tabs& tabs_;
  Shelf shelf_;
  Role role_;
  LoadGame load_;
  bool is_visible_;
  bool is_shared_ = true;
  Millis now_ = 0;

  /// The newest that this tab has heard of, which is its own while it has the room.
  Claim claim_ = 0;
  bool is_claiming_ = false;
  std::unique_ptr<LocalRoom> room_;
  /// Another tab has announced its room, and this one has not tried it yet.
  bool is_invited_ = false;

  enum class State { closed, opening, just_opened, open };
  State state_ = State::closed;
  ConnectionId first_connection_;
  ConnectionId connection_;
  /// For the peer. An empty one closes the socket.
  std::list<std::optional<std::string>> inbox_;
};

}  // namespace lw::sync
