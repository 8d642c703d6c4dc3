// Which goods a village has come to know.
#pragma once

#include "village/world.hpp"

namespace lw::village {

/// Whether it is a staple, or comes from a station that the village has.
bool can_be_had(const World& world, const std::string& good);
bool can_be_had(const World& world, const Goods& goods);

}  // namespace lw::village
