// What a minute does to the island itself.
#pragma once

#include "island/world.hpp"

namespace lw::island {

/// Burns a lit torch down, or has the rain put it out.
void burn_a_minute(const World& world, Lot& lot, bool is_under_roof);

/// Regrows, rots, burns and collects by the weather that there is, then moves the clock and the
/// weather on.
void pass_island_minute(World& world);

}  // namespace lw::island
