#include "village/regions.hpp"

namespace lw::village {

std::vector<const RegionPlan*> closed_regions(const World& world) {
  std::vector<const RegionPlan*> closed;
  for (const RegionPlan& region : scenario_of(world).regions) {
    if (!contains(world.regions, region.id)) {
      closed.push_back(&region);
    }
  }
  return closed;
}

bool is_clouded(const World& world, Tile tile) {
  return any_in(scenario_of(world).regions, [&](const RegionPlan& region) {
    return region.area().contains(tile) && !contains(world.regions, region.id);
  });
}

void add_missing_land(World& world) {
  const std::vector<RegionPlan>& regions = scenario_of(world).regions;
  Tile last = world.map.area().last;
  for (const RegionPlan& region : regions) {
    last = {std::max(last.x, region.area().last.x), std::max(last.y, region.area().last.y)};
  }
  if (world.map.contains(last)) {
    return;
  }
  TileMap grown(last.x + 1, last.y + 1, Terrain::forest);
  for (const RegionPlan& region : regions) {
    for (const Tile tile : region.layout.area().tiles()) {
      grown[region.corner + tile] = region.layout[tile];
    }
  }
  for (const Tile tile : world.map.area().tiles()) {
    grown[tile] = world.map[tile];
  }
  world.map = std::move(grown);
}

}  // namespace lw::village
