#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include "sync/messages.hpp"

namespace lw::sync {

using ConnectionId = std::int64_t;

/// How a Room reaches its peers. Neither call may come back into the Room before it returns.
class Outlet {
 public:
  virtual ~Outlet() = default;
  virtual void send(ConnectionId connection, const std::string& frame) = 0;
  /// After everything that was sent has gone out.
  virtual void close(ConnectionId connection) = 0;
};

/// Where a Room keeps its world. Writes happen in the order asked for, and each reports later.
class Journal {
 public:
  using Done = std::function<void(bool is_on_disk)>;

  virtual ~Journal() = default;
  /// Fails unless the entry directly follows the last one on disk.
  virtual void append(Epoch epoch, const Entry& entry, Done done) = 0;
  /// Fails unless the save loads and its seq is on disk.
  virtual void keep(const Snapshot& snapshot, Done done) = 0;
  /// Puts the snapshot in the place of the whole history. Fails unless the save loads.
  virtual void adopt(Life life, const Snapshot& snapshot, Done done) = 0;
  /// Turns the log into a snapshot at the given tick.
  virtual void fold(Tick tick, Done done) = 0;
  /// The real time, by which the journal also stamps what it writes.
  virtual Minute minute_now() const = 0;
};

/// A world as the journal holds it.
struct StoredWorld {
  Life life = 0;
  Epoch epoch = 0;
  History history;
  /// When it was last written to.
  Minute played = 0;
};

/// The relay's side of one world: it picks the host, checks and forwards the log, and has it saved.
/// It never runs the game. It must live until `is_finished()`.
class Room {
 public:
  static constexpr Millis lease_ms = 3'000;
  /// Somebody who looks at another tab for less than this is still there.
  static constexpr Millis away_after_ms = 120'000;
  /// A shorter pause is not time away.
  static constexpr Minute least_minutes_away = 10;
  static constexpr Millis pause_after_failed_write_ms = 2'000;
  /// Whoever knocks keeps asking, and a knock that is not renewed in this time has stopped.
  static constexpr Millis knock_lasts_ms = 10'000;

  Room(StoredWorld world, Roles taken, Outlet& outlet, Journal& journal);

  /// The caller has checked the seat. An older connection of the same seat is displaced.
  void join(ConnectionId connection, Role role, const Hello& hello, Millis now);
  void receive(ConnectionId connection, const PeerMessage& message, Millis now);
  void leave(ConnectionId connection, Millis now);
  /// To be called a few times a second.
  void update(Millis now);

  /// Whoever sits in a seat that is no longer taken is sent away.
  void set_taken(Roles taken);
  void set_knocks(std::vector<Knock> knocks, Millis now);
  void dismiss(ConnectionId connection, const Goodbye& goodbye);
  void dismiss_everybody(const Goodbye& goodbye);

  bool has_host() const { return host_.has_value(); }
  bool is_finished() const { return members_.empty() && writes_under_way_ == 0; }
  int resyncs() const { return resyncs_; }

 private:
  struct Member {
    Role role;
    bool visible;
    Millis last_visible;
    Millis last_heard;
    /// Lost its lease, and cannot host again until it speaks.
    bool silent = false;
    bool awaits_snapshot = false;
  };

  // Each throws BadInput for a frame that an honest peer would not send.
  void handle(ConnectionId from, const Hello& hello);
  void handle(ConnectionId from, const Visibility& visibility);
  void handle(ConnectionId from, const Act& act);
  void handle(ConnectionId from, const Logged& logged);
  void handle(ConnectionId from, const Beat& beat);
  void handle(ConnectionId from, const Keep& keep);
  void handle(ConnectionId from, const OwnVersion& own);
  void handle(ConnectionId from, const Resync& resync);
  void handle(ConnectionId from, const Ping& ping);

  bool speaks_as_host(ConnectionId from, Epoch epoch) const;
  void check_tick(Tick tick) const;
  void check_author(const Entry& entry);

  void entry_written(Seq seq, bool is_on_disk);
  void snapshot_written(const Snapshot& snapshot, bool is_on_disk);
  void version_adopted(ConnectionId from, Life life, const Snapshot& snapshot, bool is_on_disk);
  Journal::Done when_written(Journal::Done done);

  /// Brings host and company up to date with whatever just happened.
  void settle();
  std::optional<ConnectionId> best_host() const;
  void begin_epoch(std::optional<ConnectionId> host);
  bool is_present(Role role) const;
  void announce_company();
  void note_at_hand(const std::optional<Roles>& roles);
  std::optional<TimeAway> time_away() const;
  void send_start(ConnectionId connection);
  void send_to_guests(const RelayMessage& message);
  void send_to_everybody(const RelayMessage& message);
  void remove(ConnectionId connection);

  Outlet& outlet_;
  Journal& journal_;
  Life life_;
  Epoch epoch_;
  History history_;
  Seq saved_seq_;
  /// A fold puts the clock on the disk without a word to `history_`.
  Tick folded_tick_ = 0;
  /// When the clock last ran.
  Minute played_;
  Roles taken_;
  Company announced_;
  /// When a browser that also holds this seat was last shown.
  std::map<Role, Millis> at_hand_;
  std::vector<Knock> knocks_;
  Millis knocked_at_ = 0;

  std::map<ConnectionId, Member> members_;
  std::optional<ConnectionId> host_;
  /// Guests' actions that the host has been asked to order in this epoch.
  std::vector<Request> requests_;

  Millis now_ = 0;
  Millis last_beat_ = 0;
  std::optional<Millis> paused_until_;
  bool is_adopting_ = false;
  /// Counts failed commits, so that the reports of entries dropped with one can be told apart.
  int rollbacks_ = 0;
  int writes_under_way_ = 0;
  int resyncs_ = 0;
};

}  // namespace lw::sync
