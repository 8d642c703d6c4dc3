// What is true of a world from its first moment, and only has to be found out. It all follows from
// the world's seed, so none of it is saved.
#pragma once

#include "wilds/items.hpp"
#include "wilds/world.hpp"

namespace lw::wilds {

/// What a harvest with this tool gives. It may be nothing.
Goods yield_of(const World& world, const Specimen& specimen, ToolKind tool);
std::vector<Effect> effects_of(const World& world, const Specimen& specimen);
bool make_a_good_potion(const World& world, const Specimen& one, const Specimen& other);
/// How many of each the knife can get from one. It gets only one of these.
Goods extracts_of(const World& world, const Raw& raw);

const Biome& biome_of(const World& world, int area);
/// Whether a route can be found between two areas.
bool are_linked(const World& world, int area, int other);

struct Lake {
  int cast_ticks = 0;
  int bite_percent = 0;
  int junk_percent = 0;
  int big_percent = 0;
};
Lake lake_at(const World& world, const Site& site);

Specimen monster_at(const World& world, const Site& nest);
Dodge good_dodge_against(const World& world, const Specimen& monster);
bool gives_cover(const World& world, const Specimen& fixture, const Specimen& monster);

/// It changes with every landmark that is found.
std::vector<std::string> apothecarys_stock(const World& world);

Specimen draw_specimen(Random& random, const std::string& kind);

}  // namespace lw::wilds
