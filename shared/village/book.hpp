// The picture book: a page for each milestone, from which that day's village can be drawn again.
#pragma once

#include "village/world.hpp"

namespace lw::village {

/// Takes a picture of the village as it is now, around a tile.
void add_page(World& world, Milestone milestone, Tile at, const std::string& about = "");
void add_page_once(World& world, Milestone milestone, Tile at);

/// A world to draw and not to play: what stood in the village when a page was added, and who lived
/// there, gathered for the picture. Trees are all grown, and the wheat is ripe.
World village_on_page(const World& world, int page);

/// Throws BadInput if a loaded book names something unknown.
void validate_book(const World& world);

}  // namespace lw::village
