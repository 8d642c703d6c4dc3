#pragma once

#include "core/game.hpp"

namespace lw::test {

/// A place small enough to play thousands of times a minute, with all that makes syncing hard: beds
/// that two can want, crops that need time, yields that depend on chance, and a price.
///
/// Each action is counted as a deed of its own, so that none can stand in for another.
std::unique_ptr<Game> create_garden(std::uint32_t seed);
std::unique_ptr<Game> load_garden(std::string_view save);

/// Something that the role may do now, if there is anything. No two have the same serial number.
std::optional<Action> garden_action(const Game& game, Role role, Random& random, int serial);
std::string garden_deed(const Action& action);

}  // namespace lw::test
