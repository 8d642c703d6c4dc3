#pragma once

#include <deque>

#include "core/game.hpp"
#include "sync/room.hpp"

namespace lw::test {

/// One connection. Packets keep their order, however the delay changes.
struct Wire {
  /// Without a frame, it closes the connection.
  struct Packet {
    sync::Millis due = 0;
    std::optional<std::string> frame;
  };

  std::deque<Packet> up;
  std::deque<Packet> down;
  sync::Millis delay = 0;
  /// Half open: it swallows everything, and neither end is told.
  bool is_dead = false;
  /// The relay has hung up, or has heard that the page did.
  bool is_closed = false;
  sync::Millis last_heard = 0;
};

/// The real Room, with its connections and its disk in memory. A device's name is its role.
class TestRelay final : private sync::Outlet, private sync::Journal {
 public:
  static constexpr sync::Millis idle_timeout_ms = 60'000;

  TestRelay(std::unique_ptr<Game> game, LoadGame load);

  sync::ConnectionId connect();
  Wire& wire(sync::ConnectionId connection) { return wires_.at(connection); }
  void post(sync::ConnectionId from, std::optional<std::string> frame);

  /// Moves the clock, takes what has arrived, and finishes the writes that are under way.
  void update(sync::Millis now);
  /// Loses every connection and everything that is not on disk.
  void crash();
  sync::StoredWorld back_up() const { return disk_; }
  void restore(sync::StoredWorld backup);

  LoadGame load() const { return load_; }
  const sync::Room& room() const { return *room_; }
  const sync::History& disk() const { return disk_.history; }
  std::unique_ptr<Game> saved_game() const;
  /// Why the room has sent peers away for frames that no honest peer would send.
  const std::vector<std::string>& complaints() const { return complaints_; }

  bool is_disk_slow = false;
  bool is_disk_broken = false;

 private:
  void send(sync::ConnectionId connection, const std::string& frame) override;
  void close(sync::ConnectionId connection) override;
  void append(sync::Epoch epoch, const sync::Entry& entry, Done done) override;
  void keep(const sync::Snapshot& snapshot, Done done) override;
  void adopt(sync::Life life, const sync::Snapshot& snapshot, Done done) override;
  void fold(Tick tick, Done done) override;
  sync::Minute minute_now() const override { return now_ / 60'000; }

  void take_arrivals(sync::ConnectionId connection);
  /// The change says whether it fits what is on the disk.
  void write(std::function<bool()> change, Done done);
  void open_room();

  LoadGame load_;
  sync::StoredWorld disk_;
  std::optional<sync::Room> room_;
  std::deque<std::function<void()>> writes_;
  std::map<sync::ConnectionId, Wire> wires_;
  std::vector<std::string> complaints_;
  sync::Millis now_ = 0;
};

}  // namespace lw::test
