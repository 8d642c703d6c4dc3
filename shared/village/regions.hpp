// The land beyond the first map, and the cloud that lies over it.
#pragma once

#include "village/content.hpp"

namespace lw::village {

std::vector<const RegionPlan*> closed_regions(const World& world);
bool is_clouded(const World& world, Tile tile);

/// Grows the map until it holds every region. What it held before stays as it was.
void add_missing_land(World& world);

}  // namespace lw::village
