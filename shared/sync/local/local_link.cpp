#include "sync/local/local_link.hpp"

#include "core/version.hpp"
#include "sync/records.hpp"

namespace lw::sync {
namespace {

/// Each tab numbers its connections from a random multiple of this.
constexpr ConnectionId connections_per_tab = 1'000'000;

}  // namespace

LocalLink::LocalLink(const PeerSetup& setup, Tabs& tabs, Storage& storage)
    : tabs_(tabs),
      shelf_(storage, setup.world_id),
      role_(setup.role),
      load_(setup.load),
      is_visible_(setup.visible),
      first_connection_(setup.jitter_seed * connections_per_tab),
      connection_(first_connection_) {}

void LocalLink::open() {
  ++connection_;
  state_ = State::opening;
  if (room_ || is_invited_) {
    connect();
  } else if (is_visible_) {
    is_claiming_ = true;
    // If the browser has erased the store, its claims count from 1 again.
    claim_ = 0;
    tabs_.claim();
  }
}

void LocalLink::send(const std::string& frame) {
  post(frame);
}

void LocalLink::close() {
  post(std::nullopt);
  state_ = State::closed;
  inbox_.clear();
}

void LocalLink::claim_ended(StoreOutcome outcome, Claim claim, const std::string& record) {
  is_claiming_ = false;
  is_shared_ = outcome == StoreOutcome::done;
  if (is_shared_ && claim < claim_) {
    connect();
    return;
  }
  leave_room();
  if (record.empty() && !shelf_.latest()) {
    say_goodbye({Ending::no_world, "This browser no longer has the world."});
    return;
  }
  try {
    room_ = std::make_unique<LocalRoom>(newest_world(record),
                                        is_shared_ ? std::optional(claim) : std::nullopt, load_,
                                        tabs_, [this](const FromRoom& sent) { reply(sent); });
  } catch (const BadInput& error) {
    say_goodbye({Ending::unreadable, error.what()});
    return;
  }
  if (is_shared_) {
    claim_ = claim;
    tabs_.announce(encode(RoomTaken{claim, role_, std::string(rules_version)}));
  }
  connect();
}

void LocalLink::write_ended(StoreOutcome outcome, Claim claim) {
  if (!room_ || claim != claim_) {
    return;
  }
  outcome == StoreOutcome::overtaken ? leave_room() : room_->write_ended();
}

void LocalLink::hear(std::string_view message) {
  if (const auto heard = try_decode<TabMessage>(message, ignoring_extras)) {
    std::visit([this](const auto& alternative) { handle(alternative); }, *heard);
  }
}

void LocalLink::set_visible(Peer& peer, bool visible, Millis now) {
  if (visible == is_visible_) {
    return;
  }
  is_visible_ = visible;
  if (visible) {
    // Whoever has the room may be frozen, and this tab's own claim may have been overtaken.
    leave_room();
    close();
    peer.socket_closed(now);
  }
  peer.set_visible(visible, now);
  deliver(peer, now);
  if (!visible && room_) {
    tabs_.announce(encode(RoomHidden{claim_}));
  }
}

void LocalLink::deliver(Peer& peer, Millis now) {
  // A page that has stood still may have missed the word that another tab took the room.
  if (room_ && is_visible_ && is_shared_ && now - now_ > Room::lease_ms) {
    leave_room();
  }
  now_ = now;
  do {
    if (state_ == State::just_opened) {
      state_ = State::open;
      peer.socket_opened(now);
    } else if (!inbox_.empty()) {
      const std::optional<std::string> frame = std::move(inbox_.front());
      inbox_.pop_front();
      frame ? peer.receive(*frame, now) : peer.socket_closed(now);
    }
    if (room_) {
      room_->update(now);
    }
  } while (!inbox_.empty());
}

void LocalLink::handle(const RoomTaken& taken) {
  // A room that the store has refused follows nobody, and its tab claims again when next shown.
  if (taken.claim <= claim_ || !is_shared_) {
    return;
  }
  leave_room();
  claim_ = taken.claim;
  if (is_claiming_) {
    return;
  }
  if (taken.role != role_ && taken.rules == rules_version) {
    is_invited_ = true;
    connect();
  } else if (is_visible_) {
    say_goodbye({Ending::displaced, "This world is now played in another tab."});
  }
}

void LocalLink::handle(const RoomHidden& hidden) {
  if (hidden.claim == claim_ && is_visible_ && !room_) {
    leave_room();
  }
}

void LocalLink::handle(const ToRoom& message) {
  if (room_ && message.claim == claim_) {
    room_->receive(message, now_);
  }
}

void LocalLink::handle(const FromRoom& message) {
  if (message.connection == connection_ && state_ == State::open) {
    inbox_.push_back(message.frame);
  }
}

/// The shelf is ahead if the world is new, or if the store has failed a write.
LocalWorld LocalLink::newest_world(const std::string& record) const {
  const std::optional<KeptWorld> shelved = shelf_.latest();
  if (record.empty()) {
    return {shelved.value(), tabs_.minute_now()};
  }
  std::optional<LocalWorld> stored = decode_record<LocalWorld>("local", record);
  require(stored.has_value(), "The stored world is damaged, or from a newer version.");
  if (shelved && stored->kept.is_older_than(*shelved)) {
    stored->kept = *shelved;
  }
  return *stored;
}

void LocalLink::connect() {
  if (state_ == State::opening) {
    state_ = State::just_opened;
    is_invited_ = false;
  }
}

void LocalLink::post(const std::optional<std::string>& frame) {
  if (state_ != State::open) {
    return;
  }
  const ToRoom message{claim_, connection_, role_, frame};
  room_ ? handle(message) : tabs_.announce(encode(message));
}

void LocalLink::reply(const FromRoom& message) {
  const bool is_for_this_tab =
      message.connection >= first_connection_ && message.connection <= connection_;
  is_for_this_tab ? handle(message) : tabs_.announce(encode(message));
}

/// Gives up this tab's room, and the peer's connection to any room.
void LocalLink::leave_room() {
  room_.reset();
  is_invited_ = false;
  if (state_ == State::open || state_ == State::just_opened) {
    state_ = State::closed;
    inbox_ = {std::nullopt};
  }
}

void LocalLink::say_goodbye(const Goodbye& goodbye) {
  inbox_ = {relay_frame(goodbye)};
}

}  // namespace lw::sync
