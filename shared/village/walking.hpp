#pragma once

#include "land/path.hpp"
#include "village/world.hpp"

namespace lw::village {

/// The tile itself if it can be stepped on, else the nearest that can.
Tile nearest_open(const Costs& costs, Tile from);

/// Sends a walker to a free tile beside a thing, and says whether there is a way.
bool set_out_beside(const Costs& costs, Walker& walker, Tile thing);

/// The effort of the step that a walker is in the middle of.
int effort_of_next_step(const TileMap& map, const Walker& walker);

/// One tick's worth of walking.
void walk(const TileMap& map, Walker& walker, int effort);

/// A player walks over to where they acted, so that the partner sees what they are busy with.
void go_to_work(World& world, Role role, Tile at);

/// After something was built: whoever stood there steps aside, and whoever would pass finds another
/// way.
void make_way(World& world);

}  // namespace lw::village
