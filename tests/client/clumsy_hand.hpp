#pragma once

#include "tests/client/stage.hpp"

namespace lw::test {

/// Plays a mini-game from what it draws, with 20 px of wobble, 700 ms reactions, a finger that
/// lifts in mid-stroke, and a palm that rests on the scene. It gives up after two minutes.
void play_clumsily(const std::string& game, Stage& stage, std::uint32_t seed);

}  // namespace lw::test
