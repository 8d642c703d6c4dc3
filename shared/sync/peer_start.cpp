// How a Peer comes by its world: from the device's shelf, and from each start.
#include <algorithm>

#include "sync/peer.hpp"

namespace lw::sync {

/// A second window may have acted in this seat before it learned that it was displaced.
void Peer::look_for_stranded_actions(Millis now) {
  constexpr Millis look_every_ms = 3'000;
  if (!setup_.visible || mode_ == Mode::cut_off || now - looked_at_outbox_ < look_every_ms) {
    return;
  }
  looked_at_outbox_ = now;
  if (outbox_.has_more_to_pick_up()) {
    socket_closed(now);
  }
}

bool Peer::is_behind_other_tabs() const {
  const std::optional<KeptWorld> latest = shelf_.latest();
  const bool lacks_entries =
      latest && has_world() &&
      (latest->saved.seq > saved_seq_ || latest->snapshot.seq > confirmed_->seq());
  return line_.is_open() && (lacks_entries || outbox_.has_more_to_pick_up());
}

void Peer::catch_up_with_other_tabs() {
  const std::optional<KeptWorld> latest = shelf_.latest();
  // After a reload the outbox is played on the shelf's world, so no action may be older than that.
  if (latest && latest->life == life_) {
    clock_ = std::max(clock_, latest->snapshot.tick);
  }
  if (mode_ != Mode::cut_off) {
    return;
  }
  // Another tab's actions were made on the shelf's world, even if this one's is later.
  const bool is_ahead =
      has_world() && latest && !kept().is_older_than(*latest) && !outbox_.has_more_to_pick_up();
  outbox_.pick_up();
  prediction_.reset();
  if (!latest || is_ahead) {
    return;
  }
  try {
    confirmed_ = Replica(History{.snapshot = latest->snapshot}, setup_.load);
  } catch (const BadInput&) {
    shelf_.set_latest_aside();
    return;
  }
  clock_ = latest->life == life_ ? clock_ : 0;
  life_ = latest->life;
  saved_seq_ = latest->saved.seq;
  saved_ = {.streams = latest->saved.streams};
  clock_ = world().tick();
}

void Peer::handle(const Start& start) {
  std::optional<Replica> theirs;
  try {
    theirs.emplace(start.history, setup_.load);
  } catch (const BadInput&) {
    end(Ending::unreadable);
    return;
  }
  ending_.reset();
  outbox_.pick_up();
  outbox_.forget_told(theirs->ledger());
  prediction_.reset();
  Overlap overlap = Overlap::none;
  if (has_world()) {
    OwnSide own = own_side();
    if (offers_ < most_offers && should_offer_own_version(start, *theirs, own)) {
      offer_own_version(std::move(own), *theirs);
      return;
    }
    keep_what_may_not_fit(own, start, *theirs);
    overlap = mode_ == Mode::cut_off ? overlap_of(*theirs, own) : Overlap::none;
    if (overlap == Overlap::long_stretch) {
      outbox_.withdraw(unlogged(*theirs, own.items));
    }
  }
  const Tick shown_tick = has_world() && start.life == life_ ? world().tick() : 0;
  rebuild_from(start, std::move(*theirs));
  line_.accepted();
  offers_ = 0;
  if (overlap == Overlap::short_stretch) {
    // Or its actions would wait for a partner who has left.
    tell_world_who_is_present();
  }
  resend_outbox();
  if (mode_ == Mode::host) {
    begin_hosting(start, shown_tick);
  } else {
    const Tick tick = confirmed_->game().tick();
    clock_ = std::clamp(shown_tick, tick, tick + max_guest_lead_ticks);
  }
}

OwnSide Peer::own_side() const {
  std::vector<Item> items = outbox_.items_of(life_);
  Playout version = play_out(*confirmed_, items, setup_.role);
  version.world.run_to(clock_);
  return {life_, {saved_seq_, saved_.streams}, std::move(items), std::move(version)};
}

/// Until the answer comes, the player plays on as if cut off.
void Peer::offer_own_version(OwnSide own, const Replica& theirs) {
  mode_ = Mode::cut_off;
  awaits_adoption_ = true;
  ++offers_;
  // A partner who has been watching must not see the clock go back.
  Replica& version = own.version.world;
  version.run_to(std::min(theirs.game().tick(), version.game().tick() + max_tick_leap));
  clock_ = version.game().tick();
  send(OwnVersion{theirs.ledger().streams, own.life, version.snapshot()});
}

void Peer::keep_what_may_not_fit(const OwnSide& own, const Start& start, const Replica& theirs) {
  if (has_gone_back(start, theirs, own)) {
    shelf_.keep_copy({own.version.world.game().save()});
    shelf_.forget_latest();
    letdowns_.push_back({.copy_kept = true});
    return;
  }
  if (mode_ == Mode::cut_off) {
    keep_draft(own);
  }
}

void Peer::keep_draft(const OwnSide& own) {
  // A version that has lost something itself must not replace an earlier draft that has it.
  const bool is_best_yet = own.version.refusals == 0 || !shelf_.has_draft(setup_.role);
  if (!own.items.empty() && is_best_yet) {
    shelf_.keep_draft(setup_.role, {own.version.world.game().save()});
  }
}

void Peer::rebuild_from(const Start& start, Replica theirs) {
  confirmed_ = std::move(theirs);
  prediction_.reset();
  epoch_ = start.epoch;
  life_ = start.life;
  setup_.role = start.role;
  // A start can cross with this page's word that it is hidden. The next epoch is then on its way.
  mode_ = start.hosting && setup_.visible ? Mode::host : Mode::guest;
  last_snapshot_tick_ = start.history.snapshot.tick;
  last_snapshot_seq_ = start.history.snapshot.seq;
  awaits_resync_ = false;

  saved_seq_ = start.saved_seq;
  saved_ = start.history.ledger_at(saved_seq_);
  unsaved_.assign(start.history.log.begin(), start.history.log.end());
  std::erase_if(unsaved_, [&](const Entry& entry) { return entry.seq <= saved_seq_; });
  shelf_.restart_from(kept());
  settle_outbox();
}

void Peer::resend_outbox() {
  outbox_.postpone(postponed_to_fit(*confirmed_, outbox_.items_of(life_), setup_.role));
  for (const Item& item : outbox_.items_of(life_)) {
    if (mode_ == Mode::host) {
      order(setup_.role, item);
    } else if (!confirmed_->has(item.id)) {
      send(Act{epoch_, item});
    }
  }
}

void Peer::begin_hosting(const Start& start, Tick shown_tick) {
  // What grew while this device ran ahead or was cut off stays grown.
  const Tick tick = confirmed_->game().tick();
  clock_ = std::clamp(shown_tick, tick, tick + max_tick_leap);
  confirmed_->run_to(clock_);
  send_beat();
  send_snapshot_if_due();
  if (start.away) {
    publish(confirmed_->order_notice(as_action(*start.away)));
    // No outbox holds the notice, and the next actions may reap what it brought.
    shelf_.keep_latest(kept());
  }
  tell_world_who_is_present();
}

}  // namespace lw::sync
