#pragma once

#include "village/world.hpp"

namespace lw::village {

/// One tick of a sheep's life: grazing, and coming to wish for something.
void live(World& world, Sheep& sheep);

/// Whether she is in the wheat, or on her way there.
bool is_straying(const World& world, const Sheep& sheep);

/// The ids of all that can be given a name: the sheep, and the stations that are animals.
std::vector<std::string> animals_of(const World& world);

}  // namespace lw::village
