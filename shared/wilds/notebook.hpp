// What the party finds out, and writes down.
#pragma once

#include "wilds/items.hpp"
#include "wilds/world.hpp"

namespace lw::wilds {

/// False if it was known.
bool learn(World& world, const Specimen& specimen, Effect effect);
/// Learns so many unknown effects of the ingredients in the bag.
void reveal(World& world, int count);
/// Notes that a specimen's yields or habits are known.
void study(World& world, const Specimen& specimen);

}  // namespace lw::wilds
