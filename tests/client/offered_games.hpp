#pragma once

#include "tests/client/stage.hpp"
#include "tests/support/test_village.hpp"

namespace lw::test {

/// How often a player has played a mini-game.
constexpr int beginner = 0;
constexpr int old_hand = 20;

/// The kitchen, the crafts and the work for two come only with growing.
TestVillage village_offering(std::string_view type, std::uint32_t seed);

/// The mini-game of an offer that a player with plenty of everything would be made.
Stage open(std::string_view type, int practice, std::uint32_t seed = 0,
           ui::Viewport viewport = Stage::phone, const std::string& language = "en");

}  // namespace lw::test
