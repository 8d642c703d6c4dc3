#include "sync/room.hpp"

#include <algorithm>

#include "core/fields.hpp"
#include "core/lists.hpp"
#include "sync/verdicts.hpp"

namespace lw::sync {
namespace {

constexpr std::size_t max_stream_length = 64;
constexpr std::size_t max_reason_length = 64;
/// Far more than a day of playing offline can pile up.
constexpr std::size_t max_requests = 20'000;

void check_id(const ActionId& id) {
  require(!id.stream.empty() && id.stream.size() <= max_stream_length && id.n >= 1,
          "An action's id needs a stream of up to 64 characters and an n from 1.");
}

}  // namespace

Room::Room(StoredWorld world, Roles taken, Outlet& outlet, Journal& journal)
    : outlet_(outlet),
      journal_(journal),
      life_(world.life),
      epoch_(world.epoch),
      history_(std::move(world.history)),
      saved_seq_(history_.last_seq()),
      played_(world.played),
      taken_(std::move(taken)) {}

void Room::join(ConnectionId connection, Role role, const Hello& hello, Millis now) {
  now_ = now;
  const auto older = std::find_if(members_.begin(), members_.end(),
                                  [&](const auto& member) { return member.second.role == role; });
  const std::optional<ConnectionId> displaced =
      older == members_.end() ? std::nullopt : std::optional(older->first);
  // A forgotten tab that reconnects in the background must not take the seat from the one in use.
  if (displaced && !hello.visible && older->second.visible && !older->second.silent) {
    dismiss(connection, {Ending::try_again, "This seat is being played somewhere else."});
    return;
  }
  members_[connection] = {
      .role = role, .visible = hello.visible, .last_visible = now, .last_heard = now};
  note_at_hand(hello.visible ? hello.at_hand : std::nullopt);

  const Epoch epoch_before = epoch_;
  const Company company_before = announced_;
  if (displaced) {
    dismiss(*displaced, {Ending::displaced, "This seat is now played somewhere else."});
  }
  settle();
  if (epoch_ == epoch_before) {
    send_start(connection);
  }
  if (announced_ == company_before) {
    outlet_.send(connection, relay_frame(announced_));
  }
}

void Room::receive(ConnectionId connection, const PeerMessage& message, Millis now) {
  now_ = now;
  const auto member = members_.find(connection);
  if (member == members_.end()) {
    return;
  }
  member->second.last_heard = now;
  member->second.silent = false;
  try {
    std::visit([&](const auto& frame) { handle(connection, frame); }, message);
  } catch (const BadInput& error) {
    dismiss(connection, {Ending::bad_frame, error.what()});
  }
  settle();
}

void Room::leave(ConnectionId connection, Millis now) {
  now_ = now;
  remove(connection);
  settle();
}

void Room::update(Millis now) {
  now_ = now;
  // Each beat settles the room, so one whose host is on time needs no looking after.
  if (host_ && now - last_beat_ <= lease_ms / 2) {
    return;
  }
  if (host_ && now - last_beat_ > lease_ms) {
    members_.at(*host_).silent = true;
  }
  if (paused_until_ && now >= *paused_until_) {
    paused_until_.reset();
  }
  settle();
}

void Room::set_taken(Roles taken) {
  taken_ = std::move(taken);
  for (const auto& [connection, member] : std::map(members_)) {
    if (!contains(taken_, member.role)) {
      dismiss(connection, {Ending::no_seat, "This seat was given up."});
    }
  }
  settle();
}

void Room::set_knocks(std::vector<Knock> knocks, Millis now) {
  now_ = now;
  knocks_ = std::move(knocks);
  knocked_at_ = now;
  announce_company();
}

void Room::dismiss(ConnectionId connection, const Goodbye& goodbye) {
  outlet_.send(connection, relay_frame(goodbye));
  outlet_.close(connection);
  remove(connection);
}

void Room::dismiss_everybody(const Goodbye& goodbye) {
  while (!members_.empty()) {
    dismiss(members_.begin()->first, goodbye);
  }
}

void Room::handle(ConnectionId /*from*/, const Hello& /*hello*/) {
  throw BadInput("Only the first frame may be a hello.");
}

void Room::handle(ConnectionId from, const Visibility& visibility) {
  Member& member = members_.at(from);
  if (member.visible) {
    member.last_visible = now_;
  }
  member.visible = visibility.visible;
  note_at_hand(visibility.at_hand);
}

void Room::handle(ConnectionId from, const Act& act) {
  check_id(act.item.id);
  // The guest resends everything, in order, with the next start. Letting a later action of an
  // older epoch through could put it ahead of one that was dropped.
  if (!host_ || act.epoch != epoch_) {
    return;
  }
  require(requests_.size() < max_requests, "Too many actions are waiting for the host.");
  requests_.push_back({members_.at(from).role, act.item});
  outlet_.send(*host_, relay_frame(requests_.back()));
}

void Room::handle(ConnectionId from, const Logged& logged) {
  if (!speaks_as_host(from, logged.epoch)) {
    return;
  }
  const Entry& entry = logged.entry;
  require(entry.seq == history_.last_seq() + 1, "An entry must carry the next seq.");
  require(entry.refused.value_or("").size() <= max_reason_length, "The reason is too long.");
  check_tick(entry.tick);
  check_author(entry);

  history_.log.push_back(entry);
  history_.tick = entry.tick;
  send_to_guests(logged);
  journal_.append(epoch_, entry,
                  when_written([this, seq = entry.seq, rollbacks = rollbacks_](bool is_on_disk) {
                    if (rollbacks == rollbacks_) {
                      entry_written(seq, is_on_disk);
                    }
                  }));
}

void Room::handle(ConnectionId from, const Beat& beat) {
  if (!speaks_as_host(from, beat.epoch)) {
    return;
  }
  require(beat.seq == history_.last_seq(), "A beat must carry the last seq.");
  check_tick(beat.tick);
  history_.tick = beat.tick;
  last_beat_ = now_;
  played_ = journal_.minute_now();
  send_to_guests(beat);
}

void Room::handle(ConnectionId from, const Keep& keep) {
  if (!speaks_as_host(from, keep.epoch)) {
    return;
  }
  require(keep.snapshot.seq == history_.last_seq(), "A snapshot must carry the last seq.");
  check_tick(keep.snapshot.tick);
  history_.tick = keep.snapshot.tick;
  journal_.keep(keep.snapshot, when_written([this, snapshot = keep.snapshot](bool is_on_disk) {
                  snapshot_written(snapshot, is_on_disk);
                }));
}

void Room::handle(ConnectionId from, const OwnVersion& own) {
  require(own.life >= life_ && own.life <= max_count && own.snapshot.seq <= max_count,
          "The life or the seq of an own version is out of range.");
  const Ledger logged = history_.ledger_at(history_.last_seq());
  const Ledger& offered = own.snapshot.ledger;
  if (is_adopting_ || own.replaces != logged.streams || !covers(offered.streams, logged.streams) ||
      takes_back_any(offered, logged)) {
    dismiss(from, {Ending::try_again, "Somebody has acted in the meantime."});
    return;
  }
  Snapshot snapshot = own.snapshot;
  snapshot.seq = std::max(snapshot.seq, history_.last_seq()) + 1;
  is_adopting_ = true;
  journal_.adopt(own.life, snapshot,
                 when_written([this, from, life = own.life, snapshot](bool is_on_disk) {
                   version_adopted(from, life, snapshot, is_on_disk);
                 }));
}

void Room::handle(ConnectionId from, const Resync& resync) {
  Member& member = members_.at(from);
  if (host_ && !member.awaits_snapshot) {
    ++resyncs_;
    member.awaits_snapshot = true;
    outlet_.send(*host_, relay_frame(resync));
  }
}

void Room::handle(ConnectionId from, const Ping& ping) {
  outlet_.send(from, relay_frame(ping));
}

bool Room::speaks_as_host(ConnectionId from, Epoch epoch) const {
  if (epoch < epoch_) {
    return false;
  }
  require(epoch == epoch_ && from == host_, "Only the host may send this.");
  return true;
}

void Room::check_tick(Tick tick) const {
  require(tick >= history_.tick && tick <= history_.tick + max_tick_leap,
          "The tick must not go back, nor leap more than an hour ahead.");
}

/// A role comes from a seat: the host's own, or that of the guest who asked for this very action.
void Room::check_author(const Entry& entry) {
  require(entry.role.has_value() == entry.id.has_value(), "A role and an id go together.");
  if (entry.action.type() == TimeAway::action_type && !entry.id) {
    require(decode<TimeAway>(entry.action.arguments()).until_minute <= journal_.minute_now(),
            "Time away must not reach into the future.");
  }
  if (!entry.id) {
    return;
  }
  check_id(*entry.id);
  const bool was_requested =
      std::any_of(requests_.begin(), requests_.end(), [&](const Request& request) {
        return request.item.id == entry.id && request.role == entry.role &&
               request.item.action == entry.action;
      });
  require(was_requested || entry.role == members_.at(*host_).role,
          "An entry must carry the role of the seat that acted.");
  std::erase_if(requests_, [&](const Request& request) { return request.item.id == entry.id; });
}

void Room::entry_written(Seq seq, bool is_on_disk) {
  if (is_on_disk) {
    saved_seq_ = seq;
    send_to_everybody(Saved{seq});
    return;
  }
  // What was not saved is still in the outboxes, and comes again in the next epoch.
  ++rollbacks_;
  std::erase_if(history_.log, [&](const Entry& entry) { return entry.seq > saved_seq_; });
  history_.tick = std::max(history_.last_written_tick(), folded_tick_);
  paused_until_ = now_ + pause_after_failed_write_ms;
  begin_epoch(std::nullopt);
}

void Room::snapshot_written(const Snapshot& snapshot, bool is_on_disk) {
  if (is_on_disk) {
    history_.snapshot = snapshot;
    std::erase_if(history_.log, [&](const Entry& entry) { return entry.seq <= snapshot.seq; });
  }
  for (const auto& [connection, member] : members_) {
    if (member.awaits_snapshot) {
      send_start(connection);
    }
  }
}

void Room::version_adopted(ConnectionId from, Life life, const Snapshot& snapshot,
                           bool is_on_disk) {
  is_adopting_ = false;
  const bool is_waiting = members_.contains(from);
  if (!is_on_disk) {
    if (is_waiting) {
      dismiss(from, {Ending::try_again, "The world could not be saved just now."});
    }
    return;
  }
  life_ = life;
  history_ = {.snapshot = snapshot, .tick = snapshot.tick};
  saved_seq_ = snapshot.seq;
  folded_tick_ = 0;
  paused_until_.reset();
  if (is_waiting) {
    outlet_.send(from, relay_frame(Adopted{}));
    members_.at(from).silent = false;
  }
  // As the host, it can put what it has done since its offer at the right ticks.
  begin_epoch(is_waiting && members_.at(from).visible ? from : best_host());
}

Journal::Done Room::when_written(Journal::Done done) {
  ++writes_under_way_;
  return [this, done = std::move(done)](bool is_on_disk) {
    done(is_on_disk);
    --writes_under_way_;
  };
}

void Room::settle() {
  const std::optional<ConnectionId> host = best_host();
  if (host != host_) {
    begin_epoch(host);
  }
  announce_company();
}

std::optional<ConnectionId> Room::best_host() const {
  std::optional<ConnectionId> best;
  for (const auto& [connection, member] : members_) {
    if (paused_until_ || is_adopting_ || !member.visible || member.silent) {
      continue;
    }
    if (connection == host_) {
      return host_;
    }
    if (!best || member.last_heard > members_.at(*best).last_heard) {
      best = connection;
    }
  }
  return best;
}

void Room::begin_epoch(std::optional<ConnectionId> host) {
  ++epoch_;
  host_ = host;
  last_beat_ = now_;
  requests_.clear();
  for (const auto& [connection, member] : members_) {
    send_start(connection);
  }
}

void Room::note_at_hand(const std::optional<Roles>& roles) {
  for (const Role role : roles.value_or(Roles{})) {
    at_hand_[role] = now_;
  }
}

bool Room::is_present(Role role) const {
  const auto is_looking = [&](const auto& entry) {
    const Member& member = entry.second;
    return member.role == role && (member.visible || now_ - member.last_visible < away_after_ms);
  };
  const auto shown = at_hand_.find(role);
  const bool is_at_hand =
      shown != at_hand_.end() && contains(taken_, role) && now_ - shown->second < away_after_ms;
  return is_at_hand || any_in(members_, is_looking);
}

void Room::announce_company() {
  static const Roles every_role = all_values<Role>();
  Roles present = every_role;
  std::erase_if(present, [this](Role role) { return !is_present(role); });
  if (now_ - knocked_at_ > knock_lasts_ms) {
    knocks_.clear();
  }
  if (present != announced_.present || taken_ != announced_.taken || knocks_ != announced_.knocks) {
    announced_ = {taken_, std::move(present), knocks_};
    send_to_everybody(announced_);
  }
}

std::optional<TimeAway> Room::time_away() const {
  const Minute now = journal_.minute_now();
  return now - played_ < least_minutes_away ? std::nullopt : std::optional(TimeAway{played_, now});
}

void Room::send_start(ConnectionId connection) {
  Member& member = members_.at(connection);
  member.awaits_snapshot = false;
  outlet_.send(connection, relay_frame(Start{.epoch = epoch_,
                                             .life = life_,
                                             .role = member.role,
                                             .hosting = connection == host_,
                                             .saved_seq = saved_seq_,
                                             .history = history_,
                                             .away = time_away()}));
}

void Room::send_to_guests(const RelayMessage& message) {
  const std::string frame = relay_frame(message);
  for (const auto& [connection, member] : members_) {
    if (connection != host_) {
      outlet_.send(connection, frame);
    }
  }
}

void Room::send_to_everybody(const RelayMessage& message) {
  const std::string frame = relay_frame(message);
  for (const auto& [connection, member] : members_) {
    outlet_.send(connection, frame);
  }
}

void Room::remove(ConnectionId connection) {
  if (members_.erase(connection) == 0) {
    return;
  }
  if (connection == host_) {
    host_.reset();
    begin_epoch(best_host());
  }
  const bool has_moved_on = !history_.log.empty() || history_.tick > history_.snapshot.tick;
  if (members_.empty() && has_moved_on && !is_adopting_) {
    folded_tick_ = history_.tick;
    journal_.fold(history_.tick, when_written([](bool /*is_on_disk*/) {}));
  }
}

}  // namespace lw::sync
