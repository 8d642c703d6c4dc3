#include "sync/rejoin.hpp"

#include <algorithm>

#include "core/lists.hpp"
#include "sync/verdicts.hpp"

namespace lw::sync {
namespace {

/// The host's clock is somewhat past a start's tick when the first resent action reaches it.
constexpr Tick head_start_ticks = 5 * ticks_per_second;
constexpr Tick waiting_step_ticks = 5 * ticks_per_second;
/// Both bound the work of trying, and how far the partner's clock may jump.
constexpr Tick longest_wait_ticks = Tick{10} * 60 * ticks_per_second;
constexpr int most_waits_in_vain = 5;

/// Whether the relay has refused an action of the outbox that works in the own version.
bool came_too_late(const Replica& theirs, const OwnSide& own) {
  return any_in(own.items, [&](const Item& item) {
    return contains(theirs.ledger().refused, item.id) &&
           !contains(own.version.world.ledger().refused, item.id);
  });
}

bool holds_all_of(const Replica& theirs, const OwnSide& own) {
  StreamMarks known = own.saved.streams;
  for (const Item& item : own.items) {
    // Another tab's actions may follow some that this one has never seen.
    if (item.id.n == known[item.id.stream] + 1) {
      known[item.id.stream] = item.id.n;
    }
  }
  return covers(known, theirs.ledger().streams) &&
         !takes_back_any(own.version.world.ledger(), theirs.ledger());
}

/// Only a host can be sure that the clock waits for its actions.
bool may_come_too_late(const Start& start, const Replica& theirs, const OwnSide& own) {
  const std::vector<Item> items = unlogged(theirs, own.items);
  if (items.empty()) {
    return false;
  }
  return !start.hosting || items.front().tick < theirs.game().tick() ||
         play_out(theirs, items, start.role).refusals > own.version.refusals;
}

/// Performs the action at the first tick up to `last` that allows it. False if none does.
bool wait_and_perform(std::unique_ptr<Game>& game, Role role, const Action& action, Tick last) {
  std::unique_ptr<Game> later = game->clone();
  while (later->tick() < last) {
    later->run_to(std::min(last, later->tick() + waiting_step_ticks));
    if (!later->perform(role, action)) {
      game = std::move(later);
      return true;
    }
  }
  return false;
}

}  // namespace

std::vector<Item> unlogged(const Replica& world, std::vector<Item> items) {
  std::erase_if(items, [&](const Item& item) { return world.has(item.id); });
  return items;
}

Playout play_out(const Replica& confirmed, const std::vector<Item>& items, Role role) {
  Playout playout{confirmed.clone()};
  for (const Item& item : unlogged(confirmed, items)) {
    playout.refusals += playout.world.order(role, item).refused ? 1 : 0;
  }
  return playout;
}

bool has_gone_back(const Start& start, const Replica& theirs, const OwnSide& own) {
  return start.saved_seq < own.saved.seq || start.life < own.life ||
         !covers(theirs.ledger().streams, own.saved.streams);
}

bool should_offer_own_version(const Start& start, const Replica& theirs, const OwnSide& own) {
  return own.life >= start.life && holds_all_of(theirs, own) &&
         (has_gone_back(start, theirs, own) || came_too_late(theirs, own) ||
          may_come_too_late(start, theirs, own));
}

Overlap overlap_of(const Replica& theirs, const OwnSide& own) {
  const std::optional<int> most = theirs.game().most_late_actions();
  const int late = length(unlogged(theirs, own.items));
  if (!most || late == 0 || holds_all_of(theirs, own)) {
    return Overlap::none;
  }
  return late > *most ? Overlap::long_stretch : Overlap::short_stretch;
}

std::vector<Item> postponed_to_fit(const Replica& theirs, const std::vector<Item>& items,
                                   Role role) {
  std::vector<Item> postponed = unlogged(theirs, items);
  if (postponed.empty() || play_out(theirs, postponed, role).refusals == 0) {
    return {};
  }
  std::unique_ptr<Game> game = theirs.game().clone();
  game->run_to(game->tick() + head_start_ticks);
  const Tick lateness = game->tick() - postponed.front().tick;
  bool has_helped = false;
  int waits_in_vain = 0;
  for (Item& item : postponed) {
    run_up_to(*game, item.tick);
    if (game->perform(role, item.action) && waits_in_vain < most_waits_in_vain) {
      const Tick last = std::min(item.tick + lateness, game->tick() + longest_wait_ticks);
      const bool fits = wait_and_perform(game, role, item.action, last);
      has_helped = has_helped || fits;
      waits_in_vain += fits ? 0 : 1;
    }
    item.tick = game->tick();
  }
  return has_helped ? postponed : std::vector<Item>{};
}

}  // namespace lw::sync
