#pragma once

#include "village/world.hpp"

namespace lw::village {

/// Trees, wheat, loose stones and fleeces.
void grow(World& world, int ticks);

/// What kind of tree it will be is a surprise.
void plant_sapling(World& world, Tree& tree);
void water(Plot& plot);

}  // namespace lw::village
