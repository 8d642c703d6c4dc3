#pragma once

#include <vector>

#include "sync/messages.hpp"
#include "sync/replica.hpp"
#include "sync/shelf.hpp"

// What a peer makes of a start when it has a version of the world of its own.
//
// As a rule it follows the relay and resends its outbox. That can lose work in two cases: the relay
// has gone back to an older state, or the clock ran on while the peer's actions were held up, so
// that they come too late. If nobody else has acted, the own version holds everything that the
// relay's does, and takes its place.
namespace lw::sync {

/// The confirmed world with the outbox played out.
struct Playout {
  Replica world;
  int refusals = 0;
};

std::vector<Item> unlogged(const Replica& world, std::vector<Item> items);
Playout play_out(const Replica& confirmed, const std::vector<Item>& items, Role role);

/// What a device brings to a start.
struct OwnSide {
  Life life = 0;
  SavedPoint saved;
  std::vector<Item> items;
  Playout version;
};

/// Whether the relay is behind what it once called saved, as after a restore from a backup.
bool has_gone_back(const Start& start, const Replica& theirs, const OwnSide& own);
bool should_offer_own_version(const Start& start, const Replica& theirs, const OwnSide& own);

/// How much the peer has played while the partner did too, in a place that limits this: see
/// Game::most_late_actions.
enum class Overlap { none, short_stretch, long_stretch };
Overlap overlap_of(const Replica& theirs, const OwnSide& own);

/// Late actions all land on one tick, where wheat that was sown a moment ago cannot be reaped. This
/// gives each the least delay that lets it through, up to the time that the player really waited.
/// Empty if no action gains by it.
std::vector<Item> postponed_to_fit(const Replica& theirs, const std::vector<Item>& items,
                                   Role role);

}  // namespace lw::sync
