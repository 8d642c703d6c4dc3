#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "limits/gate.hpp"
#include "relay/admission.hpp"
#include "store/worker.hpp"
#include "sync/room.hpp"

namespace lw::relay {

/// One WebSocket. Neither call may come back into the Hub before it returns.
class Link {
 public:
  virtual ~Link() = default;
  virtual void send(const std::string& frame) = 0;
  /// After everything that was sent has gone out.
  virtual void close() = 0;
};

/// What a request has done to a world, which its open room must hear of.
struct WorldChange {
  store::WorldKey key = 0;
  Roles taken;
  bool was_replaced = false;
  std::optional<std::vector<sync::Knock>> knocks;
};

/// Seats each connection in the room of its world, and opens and closes rooms.
/// Everything but `is_hosted` belongs to the I/O thread.
class Hub final : private sync::Outlet {
 public:
  struct Figures {
    std::int64_t players = 0;
    // Since the start.
    std::int64_t frames_received = 0;
    std::int64_t frames_sent = 0;
    std::int64_t resyncs = 0;
  };

  Hub(store::Worker& worker, limits::Gate& gate);
  ~Hub() override;

  /// The link must live until `disconnect`.
  sync::ConnectionId connect(Link& link, limits::Visitor visitor, std::string world_name);
  void receive(sync::ConnectionId id, std::string_view frame);
  void disconnect(sync::ConnectionId id);
  void turn_away(sync::ConnectionId id, const sync::Goodbye& goodbye);
  /// To be called a few times a second.
  void update();

  void world_changed(const WorldChange& change);
  /// Closes the rooms of worlds that have been replaced or deleted without a word to the hub.
  void check_rooms();
  bool is_hosted(store::WorldKey key) const;
  std::int64_t open_worlds() const { return std::ssize(rooms_); }
  Figures figures() const;

  /// Sends everybody away. All is on disk once `is_idle()`.
  void shut_down();
  bool is_idle() const { return rooms_.empty() && closing_rooms_.empty(); }

 private:
  struct OpenRoom;

  struct Connection {
    Link* link;
    limits::Visitor visitor;
    std::string world_name;
    limits::Allowance messages{limits::messages};
    std::optional<sync::Hello> hello;
    /// Set once it is seated. A room outlasts its members.
    OpenRoom* open = nullptr;
  };

  void send(sync::ConnectionId id, const std::string& frame) override;
  void close(sync::ConnectionId id) override;

  void dispatch(sync::ConnectionId id, Connection& connection, const sync::PeerMessage& message);
  void greet(sync::ConnectionId id, Connection& connection, const sync::Hello& hello);
  void admit(sync::ConnectionId id, Admission admission);
  void turn_away_the_speechless(sync::Millis now);
  void note_hosting(OpenRoom& open);

  store::Worker& worker_;
  limits::Gate& gate_;
  sync::ConnectionId last_id_ = 0;
  std::unordered_map<sync::ConnectionId, Connection> connections_;
  /// When each of the newest connections must have said hello.
  std::map<sync::ConnectionId, sync::Millis> hello_deadlines_;
  std::map<store::WorldKey, std::unique_ptr<OpenRoom>> rooms_;
  /// Rooms of replaced worlds, until their last writes have reported.
  std::vector<std::unique_ptr<OpenRoom>> closing_rooms_;
  bool is_shutting_down_ = false;
  Figures figures_;

  mutable std::mutex hosted_mutex_;
  std::set<store::WorldKey> hosted_;
};

}  // namespace lw::relay
