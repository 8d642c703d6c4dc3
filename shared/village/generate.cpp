#include "village/generate.hpp"

#include "core/lists.hpp"
#include "village/content.hpp"
#include "village/ground.hpp"
#include "village/place.hpp"

namespace lw::village {
namespace {

constexpr Range rows_between_bends{3, 5};
/// Of the forest tiles with room for a tree, this share is left as a clearing.
constexpr int one_clearing_in = 9;
constexpr int one_frayed_tile_in = 3;

bool touches(const TileMap& map, Tile tile, Terrain terrain) {
  const std::vector<Tile> around = Area::of(tile).grown(1).tiles();
  return std::any_of(around.begin(), around.end(),
                     [&](Tile neighbour) { return map.is(neighbour, terrain); });
}

void fray_forest_edge(World& world) {
  const TileMap planned = world.map;
  for (const Tile tile : planned.area().tiles()) {
    const bool is_edge =
        planned.is(tile, Terrain::forest) && touches(planned, tile, Terrain::grass);
    if (is_edge && world.random.one_in(one_frayed_tile_in)) {
      world.map[tile] = Terrain::grass;
    }
  }
}

void paint_river(World& world, const RiverPlan& river) {
  int offset = world.random.between(-river.sway, river.sway);
  int heading = world.random.one_in(2) ? 1 : -1;
  int next_bend = rows_between_bends.least;
  for (int y = 0; y < world.map.height(); ++y) {
    if (y == next_bend && river.sway > 0) {
      heading = std::abs(offset + heading) > river.sway ? -heading : heading;
      offset += heading;
      next_bend += rows_between_bends.draw(world.random);
    }
    if (y == river.bridge_row) {
      world.bridge.at = {river.x + offset, y};
    }
    for (int across = -river.half_width; across <= river.half_width; ++across) {
      world.map[{river.x + offset + across, y}] = Terrain::water;
    }
  }
}

void paint_pond(TileMap& map, const RiverPlan& river) {
  for (const Tile tile : Area::of(river.pond).grown(river.pond_radius).tiles()) {
    const int distance_squared = squared_distance(tile, river.pond);
    // One more than the radius squared rounds off the four tips of a small circle.
    if (map.contains(tile) && distance_squared <= river.pond_radius * river.pond_radius + 1) {
      map[tile] = Terrain::water;
    }
  }
}

void paint_banks(TileMap& map) {
  for (const Tile tile : map.area().tiles()) {
    const bool is_green = map.is(tile, Terrain::grass) || map.is(tile, Terrain::forest);
    if (is_green && touches(map, tile, Terrain::water)) {
      map[tile] = Terrain::sand;
    }
  }
}

/// Trees keep a tile's distance from everything else, so the forest can always be walked through.
void scatter_trees(World& world, Area area) {
  Costs costs = walking_costs(world);
  const Grid<char> kept_free = set_aside(world);
  for (const Tile tile : area.tiles()) {
    // Cloud is no obstacle to a tree, which may stand right beside it.
    const bool has_room = !any_in(Area::of(tile).grown(1).tiles(), [&](Tile neighbour) {
      return area.contains(neighbour) && costs[neighbour] == impassable;
    });
    // Staggered rows look like a forest, and straight ones like an orchard.
    const bool is_in_step = (tile.x + tile.y / 2) % 2 == 0;
    const bool is_wooded = world.map.is(tile, Terrain::forest) && kept_free[tile] == 0 &&
                           !is_planned_for_a_house(world, tile, 1);
    if (is_wooded && is_in_step && has_room && !world.random.one_in(one_clearing_in)) {
      world.trees.push_back({.at = tile, .kind = world.random.pick(rules().forest.wild_kinds)});
      costs[tile] = impassable;
    }
  }
}

template <class Thing>
void add_those_within(Area area, const std::vector<Thing>& planned, std::vector<Thing>& things) {
  for (const Thing& thing : planned) {
    if (area.contains(thing.at) && find_by(things, &Thing::at, thing.at) == nullptr) {
      things.push_back(thing);
    }
  }
}

}  // namespace

void furnish_land(World& world, Area area) {
  const Scenario& scenario = scenario_of(world);
  std::vector<Rock> rocks;
  for (const Tile at : scenario.rocks) {
    rocks.push_back({at, rules().rocks.stones, rules().rocks.stone_ticks});
  }
  add_those_within(area, rocks, world.rocks);
  add_those_within(area, scenario.ornaments, world.ornaments);
  add_those_within(area, scenario.trees, world.trees);
  Place::add_new_content(world);
  scatter_trees(world, area);
}

World generate_world(const std::string& scenario_id, std::uint32_t seed) {
  World world{begin_world(scenario_id, seed, {Role::builder, Role::keeper})};
  const Scenario& scenario = scenario_of(world);
  world.map = scenario.layout;
  fray_forest_edge(world);
  paint_river(world, scenario.river);
  paint_pond(world.map, scenario.river);
  paint_banks(world.map);

  world.buildings = scenario.buildings;
  world.plots = scenario.plots;
  world.basket = scenario.basket;
  // The first minutes are sunny and quiet.
  world.weather_ticks = world.ticks_until_event = rules().events.ticks_between.most;
  furnish_land(world, scenario.layout.area());
  return world;
}

}  // namespace lw::village
