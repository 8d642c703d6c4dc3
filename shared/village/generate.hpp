#pragma once

#include <cstdint>
#include <string>

#include "village/world.hpp"

namespace lw::village {

/// A new village: the scenario's plan, varied by the seed.
World generate_world(const std::string& scenario_id, std::uint32_t seed);

/// Puts trees, rocks and all else that the scenario plans there on land that has come into view.
void furnish_land(World& world, Area area);

}  // namespace lw::village
