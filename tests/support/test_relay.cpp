#include "tests/support/test_relay.hpp"

#include <utility>

#include "sync/replica.hpp"

namespace lw::test {

using namespace sync;

TestRelay::TestRelay(std::unique_ptr<Game> game, LoadGame load) : load_(load) {
  const Snapshot first = Replica(std::move(game)).snapshot();
  disk_ = {.life = 1, .history = {.snapshot = first, .tick = first.tick}};
  open_room();
}

ConnectionId TestRelay::connect() {
  const ConnectionId connection = length(wires_) + 1;
  wires_[connection].last_heard = now_;
  return connection;
}

void TestRelay::post(ConnectionId from, std::optional<std::string> frame) {
  wire(from).up.push_back({now_ + wire(from).delay, std::move(frame)});
  take_arrivals(from);
}

void TestRelay::update(Millis now) {
  now_ = now;
  for (auto& [connection, wire] : wires_) {
    take_arrivals(connection);
    if (!wire.is_closed && wire.is_dead && now - wire.last_heard > idle_timeout_ms) {
      close(connection);
      room_->leave(connection, now);
    }
  }
  while (!is_disk_slow && !writes_.empty()) {
    const std::function<void()> write = std::move(writes_.front());
    writes_.pop_front();
    write();
  }
  room_->update(now);
}

void TestRelay::crash() {
  writes_.clear();
  for (auto& [connection, wire] : wires_) {
    close(connection);
  }
  open_room();
}

void TestRelay::restore(StoredWorld backup) {
  disk_ = std::move(backup);
  crash();
}

std::unique_ptr<Game> TestRelay::saved_game() const {
  return Replica(disk(), load_).game().clone();
}

void TestRelay::send(ConnectionId connection, const std::string& frame) {
  if (frame.find(name_of(Ending::bad_frame)) != std::string::npos) {
    complaints_.push_back(frame);
  }
  wire(connection).down.push_back({now_ + wire(connection).delay, frame});
}

void TestRelay::close(ConnectionId connection) {
  if (!std::exchange(wire(connection).is_closed, true)) {
    wire(connection).down.push_back({now_ + wire(connection).delay});
  }
}

void TestRelay::append(Epoch epoch, const Entry& entry, Done done) {
  const auto change = [this, epoch, entry] {
    if (entry.seq != disk().last_seq() + 1) {
      return false;
    }
    const Snapshot& snapshot = disk().snapshot;
    if (entry.seq - snapshot.seq > max_log_entries || entry.tick - snapshot.tick > max_log_ticks) {
      return false;
    }
    disk_.epoch = epoch;
    disk_.played = minute_now();
    disk_.history.log.push_back(entry);
    disk_.history.tick = entry.tick;
    return true;
  };
  write(change, std::move(done));
}

void TestRelay::keep(const Snapshot& snapshot, Done done) {
  const auto change = [this, snapshot] {
    if (snapshot.seq != disk().last_seq()) {
      return false;
    }
    disk_.history = {.snapshot = snapshot, .tick = snapshot.tick};
    return true;
  };
  write(change, std::move(done));
}

void TestRelay::adopt(Life life, const Snapshot& snapshot, Done done) {
  const auto change = [this, life, snapshot] {
    if (snapshot.seq <= disk().last_seq()) {
      return false;
    }
    disk_.life = life;
    disk_.history = {.snapshot = snapshot, .tick = snapshot.tick};
    return true;
  };
  write(change, std::move(done));
}

void TestRelay::fold(Tick tick, Done done) {
  const auto change = [this, tick] {
    disk_.history.tick = std::max(tick, disk().tick);
    disk_.history = {.snapshot = Replica(disk(), load_).snapshot(), .tick = disk().tick};
    return true;
  };
  write(change, std::move(done));
}

void TestRelay::take_arrivals(ConnectionId connection) {
  Wire& from = wire(connection);
  while (!from.is_dead && !from.is_closed && !from.up.empty() && from.up.front().due <= now_) {
    const std::optional<std::string> frame = std::move(from.up.front().frame);
    from.up.pop_front();
    from.last_heard = now_;
    if (!frame) {
      close(connection);
      room_->leave(connection, now_);
      return;
    }
    const PeerMessage message = parse_peer_frame(*frame);
    if (const auto* hello = std::get_if<Hello>(&message)) {
      room_->join(connection, value_named<Role>(hello->device).value(), *hello, now_);
    } else {
      room_->receive(connection, message, now_);
    }
  }
}

void TestRelay::write(std::function<bool()> change, Done done) {
  writes_.emplace_back([this, change = std::move(change), done = std::move(done)] {
    done(!is_disk_broken && change());
  });
}

void TestRelay::open_room() {
  Outlet& outlet = *this;
  Journal& journal = *this;
  room_.emplace(disk_, Roles{Role::builder, Role::keeper}, outlet, journal);
}

}  // namespace lw::test
