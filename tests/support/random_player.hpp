#pragma once

#include "core/game.hpp"

namespace lw::test {

/// One of a role's offers, allowed or not. The type is drawn first, so that the one house on offer
/// is as likely as the hundred trees.
std::optional<Offer> random_offer(const Game& game, Role role, Random& random);

}  // namespace lw::test
