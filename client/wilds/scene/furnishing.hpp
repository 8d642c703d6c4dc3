// What stands in a room, as cutouts.
#pragma once

#include "client/wilds/scene/cutouts.hpp"
#include "wilds/world.hpp"

namespace lw::wilds {

/// `seconds` sway the plants and the flames.
void add_features(Cutouts& all, const World& world, float seconds);
/// The campfire, the way out and what a lake has.
void add_props(Cutouts& all, const World& world, float seconds);

}  // namespace lw::wilds
