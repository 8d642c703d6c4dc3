#pragma once

#include "core/game.hpp"
#include "store/database.hpp"

// Turns the states of a world into counts. Each world has a tally of what has been counted of it,
// so that only what lies beyond that is added, however often a state comes by.
namespace lw::store {

/// The world has been played up to this state.
void count_play(Database& database, WorldKey key, const Game& game);

/// The world has been given this state. What it holds was played elsewhere or earlier.
void count_from(Database& database, WorldKey key, const Game& game);

}  // namespace lw::store
