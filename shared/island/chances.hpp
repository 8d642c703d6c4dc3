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

/// False once a stock that never comes back is used up.
bool can_still_be_found(const World& world, const Find& find);
/// As the wreckage is, once everything in it has been found.
bool is_gone_for_good(const World& world, const Gathering& gathering);

}  // namespace lw::island
