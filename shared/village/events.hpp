#pragma once

#include "village/world.hpp"

namespace lw::village {

/// One tick of the weather, of a deer's visit, and of waiting for the next event.
void let_things_happen(World& world);

}  // namespace lw::village
