// Where things stand in a room, on the stage whose origin is the middle of its lower edge.
#pragma once

#include "client/draw/geometry.hpp"
#include "wilds/world.hpp"

namespace lw::wilds {

/// Changes whenever the party comes to another room.
std::string room_key(const World& world);
std::string backdrop_of(const World& world);
/// So that rooms with the same backdrop look less alike.
bool is_mirrored(const World& world);

struct Placement {
  draw::Vec foot;
  float height = 0;

  draw::Vec middle() const { return foot - draw::Vec{0, height / 2}; }
};

/// One for each of the room's features, also those that are gone, so that the rest stay put.
std::vector<Placement> placements_in(const World& world);
Placement placement_of(const World& world, int at);

/// Where a traveller stands who has nothing to do.
draw::Vec stand_of(const World& world, Role role);

inline constexpr draw::Vec campfire_foot{0, -26};
inline constexpr draw::Vec monster_foot{215, -80};
/// Of a signpost, a door or a hole.
inline constexpr draw::Vec way_out_foot{140, -318};

}  // namespace lw::wilds
