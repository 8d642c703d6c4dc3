#include "sync/local/local_room.hpp"

#include <utility>

#include "sync/records.hpp"

namespace lw::sync {
namespace {

History history_of(const Snapshot& snapshot) {
  return {.snapshot = snapshot, .tick = snapshot.tick};
}

}  // namespace

LocalRoom::LocalRoom(const LocalWorld& world, std::optional<Claim> claim, LoadGame load, Tabs& tabs,
                     Reply reply)
    : claim_(claim),
      load_(load),
      tabs_(tabs),
      reply_(std::move(reply)),
      life_(world.kept.life),
      played_(world.played),
      world_(history_of(world.kept.snapshot), load),
      room_({.life = life_, .history = history_of(world.kept.snapshot), .played = played_},
            // The browser holds every seat, even one that is added later.
            all_values<Role>(), *this, *this) {}

void LocalRoom::receive(const ToRoom& message, Millis now) {
  if (!message.frame) {
    room_.leave(message.connection, now);
    return;
  }
  try {
    const PeerMessage frame = parse_peer_frame(*message.frame);
    if (const auto* hello = std::get_if<Hello>(&frame)) {
      room_.join(message.connection, message.role, *hello, now);
    } else {
      room_.receive(message.connection, frame, now);
    }
  } catch (const BadInput& error) {
    room_.dismiss(message.connection, {Ending::bad_frame, error.what()});
  }
}

void LocalRoom::update(Millis now) {
  room_.update(now);
  write_what_waits();
}

void LocalRoom::write_ended() {
  for (const Done& done : std::exchange(being_written_, {})) {
    done(true);
  }
}

void LocalRoom::send(ConnectionId connection, const std::string& frame) {
  reply_({connection, frame});
}

void LocalRoom::append(Epoch /*epoch*/, const Entry& entry, Done done) {
  world_.follow(entry);
  played_ = minute_now();
  waiting_.push_back(std::move(done));
}

void LocalRoom::keep(const Snapshot& snapshot, Done done) {
  world_ = Replica(history_of(snapshot), load_);
  played_ = minute_now();
  waiting_.push_back(std::move(done));
}

void LocalRoom::adopt(Life life, const Snapshot& snapshot, Done done) {
  world_ = Replica(history_of(snapshot), load_);
  life_ = life;
  waiting_.push_back(std::move(done));
}

void LocalRoom::fold(Tick tick, Done done) {
  world_.run_to(tick);
  waiting_.push_back(std::move(done));
}

void LocalRoom::write_what_waits() {
  if (waiting_.empty() || !being_written_.empty()) {
    return;
  }
  being_written_ = std::exchange(waiting_, {});
  if (!claim_) {
    write_ended();
    return;
  }
  const KeptWorld kept{life_, {world_.seq(), world_.ledger().streams}, world_.snapshot()};
  tabs_.write(*claim_, encode_record(LocalWorld{kept, played_}));
}

}  // namespace lw::sync
