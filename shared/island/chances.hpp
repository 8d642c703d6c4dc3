// The odds of gathering, in percent, for the rules to roll and for a screen to show.
#pragma once

#include "island/content.hpp"
#include "island/world.hpp"

namespace lw::island {

/// Whether Perception and the Foraging skill help with its finds.
bool is_foraging(const Gathering& gathering);
Decimal success_chance(const Body& body, const Gathering& gathering);
/// Once the attempt has succeeded.
Decimal find_chance(const Body& body, const Find& find);

}  // namespace lw::island
