#include "sync/peer.hpp"

#include <algorithm>
#include <utility>

#include "core/notices.hpp"
#include "core/version.hpp"

namespace lw::sync {
namespace {

/// A guest's clock that is further ahead of a beat than this waits for a tick.
constexpr Tick tolerated_lead_ticks = 2;

constexpr Seq entries_between_keeping = 20;

bool is_about_the_log(const RelayMessage& message) {
  return std::holds_alternative<Start>(message) || std::holds_alternative<Logged>(message) ||
         std::holds_alternative<Beat>(message) || std::holds_alternative<Saved>(message);
}

}  // namespace

Peer::Peer(PeerSetup setup, Socket& socket, Storage& storage)
    : setup_(std::move(setup)),
      line_(socket, setup_.jitter_seed),
      outbox_(storage, setup_.device, setup_.stream),
      shelf_(storage, setup_.world_id) {
  catch_up_with_other_tabs();
}

void Peer::update(Millis now) {
  const Millis elapsed = std::clamp<Millis>(now - now_.value_or(now), 0, max_catch_up_ms);
  now_ = now;
  // A hidden page waits with reconnecting. Another tab may be playing its seat by now.
  if (setup_.visible || line_.is_open()) {
    line_.update(now);
  }
  look_for_stranded_actions(now);
  if (!line_.is_open()) {
    cut_off();
  }
  if (!has_world() || !setup_.visible || (ending_ && is_final(*ending_))) {
    return;
  }
  run_clock(elapsed);
  if (mode_ == Mode::host && now - last_beat_ >= beat_every_ms) {
    send_beat();
  }
  if (mode_ == Mode::host) {
    send_snapshot_if_due();
  }
}

void Peer::socket_opened(Millis now) {
  line_.opened(now);
  awaits_adoption_ = false;
  send(Hello{setup_.device, std::string(rules_version), setup_.visible, setup_.world_id, at_hand_});
}

void Peer::socket_closed(Millis now) {
  line_.drop(now);
  cut_off();
}

void Peer::receive(std::string_view frame, Millis now) {
  line_.heard(now);
  update(now);
  // Another tab is playing this seat, and the shelf must stay as that one needs it.
  if (!setup_.visible && outbox_.has_more_to_pick_up()) {
    socket_closed(now);
    return;
  }
  try {
    const RelayMessage message = parse_relay_frame(frame);
    if (!awaits_adoption_ || !is_about_the_log(message)) {
      std::visit([this](const auto& alternative) { handle(alternative); }, message);
    }
  } catch (const BadInput&) {
    // A fresh connection begins with a fresh start, which mends whatever this frame was for.
    socket_closed(now);
  }
}

void Peer::set_visible(bool visible, Millis now) {
  update(now);
  if (visible == setup_.visible) {
    return;
  }
  setup_.visible = visible;
  if (mode_ == Mode::host) {
    send_snapshot();
    mode_ = Mode::guest;
  }
  if (visible && is_behind_other_tabs()) {
    // The socket may have died meanwhile, and the player would then act on an old world.
    socket_closed(now);
  }
  send(Visibility{visible, at_hand_});
  if (visible) {
    line_.probe(now);
    catch_up_with_other_tabs();
  } else if (has_world()) {
    shelf_.keep_latest(kept());
    // Another seat in this browser may move the shelf on to a world where the outbox does not fit.
    keep_draft(own_side());
  }
}

void Peer::resume() {
  ending_.reset();
  line_.resume();
  catch_up_with_other_tabs();
}

void Peer::store_again() {
  if (has_world()) {
    shelf_.keep_latest(kept());
  }
  outbox_.store_again();
}

Verdict Peer::act(const Action& action) {
  if (Verdict refusal = world().clone()->perform(setup_.role, action)) {
    return refusal;
  }
  // The shown world leaves pending actions out, and so would let their goods be spent twice.
  if (!pending().empty()) {
    if (Verdict refusal = own_side().version.world.game().clone()->perform(setup_.role, action)) {
      return refusal;
    }
  }
  const Item item = outbox_.add(life_, world().tick(), action);
  if (mode_ == Mode::host) {
    order(setup_.role, item);
    return {};
  }
  prediction_->apply(item);
  if (mode_ == Mode::guest) {
    send(Act{epoch_, item});
  }
  return {};
}

const Game& Peer::world() const {
  return mode_ == Mode::host ? confirmed_->game() : prediction().game();
}

std::vector<Action> Peer::pending() const {
  return mode_ == Mode::guest ? prediction().pending() : std::vector<Action>{};
}

std::vector<Letdown> Peer::take_letdowns() {
  return std::exchange(letdowns_, {});
}

KeptWorld Peer::kept() const {
  return {.life = life_, .saved = {saved_seq_, saved_.streams}, .snapshot = confirmed_->snapshot()};
}

void Peer::handle(const Request& request) {
  if (mode_ == Mode::host) {
    order(request.role, request.item);
  }
}

void Peer::handle(const Logged& logged) {
  require(mode_ == Mode::guest && logged.entry.seq == confirmed_->seq() + 1,
          "An entry arrived out of order.");
  if (came_too_late(logged.entry)) {
    // The next start finds that this device's version is the better one: see rejoin.hpp.
    socket_closed(*now_);
    return;
  }
  confirmed_->follow(logged.entry);
  note_entry(logged.entry);
  clock_ = std::max(clock_, logged.entry.tick);
}

void Peer::handle(const Beat& beat) {
  require(mode_ == Mode::guest && beat.seq == confirmed_->seq(), "A beat arrived out of order.");
  // An action that is on its way must stay playable at its own tick.
  if (unlogged(*confirmed_, outbox_.items_of(life_)).empty()) {
    compare_with(beat);
  }
  if (clock_ > beat.tick + tolerated_lead_ticks) {
    ms_into_tick_ -= ms_per_tick;
  }
  clock_ = std::max(clock_, beat.tick);
}

void Peer::compare_with(const Beat& beat) {
  confirmed_->run_to(beat.tick);
  checkpoint_ = Checkpoint{beat.seq, beat.tick, confirmed_->game().hash()};
  if (checkpoint_->hash != beat.hash && !awaits_resync_) {
    awaits_resync_ = true;
    ++resyncs_;
    send(Resync{});
  }
}

/// Whether following the entry would cost this seat an action that works at its own tick.
bool Peer::came_too_late(const Entry& entry) const {
  // A long resend was weighed as a whole at the start, and doing so for each entry would stall.
  constexpr int most_items_to_weigh = 20;
  const bool is_partners = entry.role && entry.role != setup_.role;
  const std::vector<Item> items = unlogged(*confirmed_, outbox_.items_of(life_));
  if (is_partners || items.empty() || length(items) > most_items_to_weigh) {
    return false;
  }
  Replica followed = confirmed_->clone();
  followed.follow(entry);
  const int refusals = play_out(followed, items, setup_.role).refusals + (entry.refused ? 1 : 0);
  return refusals > play_out(*confirmed_, items, setup_.role).refusals;
}

void Peer::handle(const Saved& saved) {
  require(mode_ != Mode::cut_off, "Something was saved before the start.");
  saved_seq_ = saved.seq;
  while (!unsaved_.empty() && unsaved_.front().seq <= saved.seq) {
    saved_.note(unsaved_.front());
    unsaved_.pop_front();
  }
  // Answers come in bursts, and storing the world after each would stall the page.
  if (unsaved_.empty() || saved.seq % entries_between_keeping == 0) {
    shelf_.keep_latest(kept());
    settle_outbox();
  }
}

void Peer::handle(const Company& company) {
  company_ = company;
  tell_world_who_is_present();
}

void Peer::handle(const Resync& /*resync*/) {
  if (mode_ == Mode::host) {
    send_snapshot();
  }
}

void Peer::handle(const Goodbye& goodbye) {
  if (is_final(goodbye.error)) {
    end(goodbye.error);
    return;
  }
  const bool is_worth_telling =
      goodbye.error == Ending::no_world || goodbye.error == Ending::outdated;
  ending_ = is_worth_telling ? std::optional(goodbye.error) : std::nullopt;
  socket_closed(*now_);
}

void Peer::cut_off() {
  if (mode_ != Mode::cut_off) {
    mode_ = Mode::cut_off;
    prediction_.reset();
    company_ = {.taken = company_.taken, .present = {setup_.role}};
  }
}

void Peer::end(Ending ending) {
  ending_ = ending;
  line_.hang_up();
  cut_off();
}

void Peer::run_clock(Millis elapsed) {
  ms_into_tick_ += elapsed;
  const Tick due = std::max<Tick>(0, ms_into_tick_ / ms_per_tick);
  ms_into_tick_ -= due * ms_per_tick;
  if (prediction_) {
    // Actions made while cut off may have run the prediction further than the clock.
    clock_ = std::max(clock_, prediction_->game().tick());
  }
  if (mode_ == Mode::guest) {
    const Tick limit = confirmed_->game().tick() + max_guest_lead_ticks;
    clock_ = std::max(clock_, std::min(clock_ + due, limit));
  } else {
    clock_ += due;
  }
  if (mode_ == Mode::host) {
    confirmed_->run_to(clock_);
  }
}

Prediction& Peer::prediction() const {
  if (!prediction_) {
    using Chance = Prediction::Chance;
    const Chance chance = mode_ == Mode::guest ? Chance::wait_for_host : Chance::decide_here;
    prediction_.emplace(*confirmed_, outbox_.items_of(life_), setup_.role, chance);
  }
  prediction_->run_to(clock_);
  return *prediction_;
}

void Peer::order(Role role, const Item& item) {
  if (confirmed_->has(item.id)) {
    return;
  }
  // The relay measures a leap from the last tick that it heard, which may be a second old.
  if (item.tick > confirmed_->game().tick() + max_guest_lead_ticks) {
    send_beat();
  }
  send_snapshot_if_due();
  publish(confirmed_->order(role, item));
}

void Peer::publish(const Entry& entry) {
  clock_ = std::max(clock_, entry.tick);
  send(Logged{epoch_, entry});
  note_entry(entry);
}

void Peer::tell_world_who_is_present() {
  const bool is_known = contains(company_.present, setup_.role);
  if (mode_ == Mode::host && is_known && company_.present != world().base().present) {
    publish(confirmed_->order_notice(as_action(Presence{company_.present})));
  }
}

void Peer::send_beat() {
  const Game& game = confirmed_->game();
  checkpoint_ = Checkpoint{confirmed_->seq(), game.tick(), game.hash()};
  last_beat_ = now_.value_or(0);
  send(Beat{epoch_, checkpoint_->seq, checkpoint_->tick, checkpoint_->hash});
}

void Peer::send_snapshot() {
  last_snapshot_tick_ = confirmed_->game().tick();
  last_snapshot_seq_ = confirmed_->seq();
  send(Keep{epoch_, confirmed_->snapshot()});
}

void Peer::send_snapshot_if_due() {
  if (confirmed_->game().tick() - last_snapshot_tick_ >= snapshot_every_ticks ||
      confirmed_->seq() - last_snapshot_seq_ >= snapshot_every_entries) {
    send_snapshot();
  }
}

void Peer::note_entry(const Entry& entry) {
  prediction_.reset();
  unsaved_.push_back(entry);
  if (entry.id) {
    outbox_.note_tick(*entry.id, entry.tick);
  }
}

/// The world must be on the shelf first, so that a reload finds each action in one of the two.
void Peer::settle_outbox() {
  for (const Item& item : outbox_.settle(saved_, life_)) {
    letdowns_.push_back({.item = item, .copy_kept = shelf_.make_draft_a_copy(setup_.role)});
  }
  if (outbox_.is_empty() && !outbox_.has_more_to_pick_up()) {
    shelf_.drop_draft(setup_.role);
  }
}

}  // namespace lw::sync
