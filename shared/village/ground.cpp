#include "village/ground.hpp"

#include "core/lists.hpp"
#include "village/content.hpp"
#include "village/regions.hpp"

namespace lw::village {
namespace {

template <class Value>
void fill(Grid<Value>& grid, Area area, Value value) {
  for (int y = area.first.y; y <= area.last.y; ++y) {
    for (int x = area.first.x; x <= area.last.x; ++x) {
      if (grid.contains({x, y})) {
        grid[{x, y}] = value;
      }
    }
  }
}

Costs terrain_costs(const TileMap& map) {
  std::vector<int> by_terrain;
  for (const Terrain terrain : all_values<Terrain>()) {
    by_terrain.push_back(value_or_zero(rules().walking.costs, terrain));
  }
  Costs costs(map.width(), map.height(), impassable);
  for (int y = 0; y < map.height(); ++y) {
    for (int x = 0; x < map.width(); ++x) {
      costs[{x, y}] = nth(by_terrain, static_cast<int>(map[{x, y}]));
    }
  }
  return costs;
}

/// Where there is room for something new.
class Ground {
 public:
  explicit Ground(const World& world)
      : world_(world), costs_(walking_costs(world)), set_aside_(set_aside(world)) {}

  bool is_free(Tile tile) const {
    return is_open(costs_, tile) && costs_[tile] != rules().walking.squeezing_cost &&
           set_aside_[tile] == 0;
  }

  /// A free margin keeps a building from cutting a way in two.
  bool fits(Area walls, int margin) const {
    const auto [first, last] = walls.grown(margin);
    for (Tile tile = first; tile.y <= last.y; ++tile.y) {
      for (tile.x = first.x; tile.x <= last.x; ++tile.x) {
        const bool is_clear = walls.contains(tile) ? is_free(tile) && is_plain(tile)
                                                   : is_open(costs_, tile) && set_aside_[tile] == 0;
        if (!is_clear) {
          return false;
        }
      }
    }
    return true;
  }

  bool can_reach(Tile tile) const {
    return find_path(costs_, scenario_of(world_).centre, tile).has_value();
  }

 private:
  bool is_plain(Tile tile) const {
    return world_.map[tile] == Terrain::grass || world_.map[tile] == Terrain::forest;
  }

  const World& world_;
  Costs costs_;
  Grid<char> set_aside_;
};

Area part_of(const TileMap& map, Area area) {
  const Tile end = map.area().last;
  return {{std::max(area.first.x, 0), std::max(area.first.y, 0)},
          {std::min(area.last.x, end.x), std::min(area.last.y, end.y)}};
}

template <class Test>
std::optional<Tile> nearest_tile(const TileMap& map, Tile wish, Test is_good) {
  if (is_good(wish)) {
    return wish;
  }
  // Ever wider rings, so that the usual search ends soon.
  for (int reach = 2; reach < 4 * std::max(map.width(), map.height()); reach *= 2) {
    std::optional<Tile> best;
    int best_distance = reach * reach + 1;
    for (const Tile tile : part_of(map, Area::of(wish).grown(reach)).tiles()) {
      const int distance = squared_distance(tile, wish);
      const bool was_tried = reach > 2 && 4 * distance <= reach * reach;
      if (!was_tried && distance < best_distance && is_good(tile)) {
        best = tile;
        best_distance = distance;
      }
    }
    if (best) {
      return best;
    }
  }
  return std::nullopt;
}

Area house_footprint() {
  return rules().footprints.at(BuildingKind::house);
}

bool is_for_animals(const World& world, Tile tile) {
  const Scenario& scenario = scenario_of(world);
  return scenario.meadow.grown(1).contains(tile) || steps_between(tile, scenario.thicket) <= 1;
}

}  // namespace

Area footprint(const Building& building) {
  return rules().footprints.at(building.kind).moved(building.at);
}

Area footprint(const Project& project) {
  return rules_of(project).footprint.moved(project.at);
}

const Building* find_building(const World& world, BuildingKind kind) {
  return find_by(world.buildings, &Building::kind, kind);
}

bool is_building(const World& world, Tile at, BuildingKind kind) {
  const Building* building = find_by(world.buildings, &Building::at, at);
  return building != nullptr && building->kind == kind;
}

const Project* find_effect(const World& world, Effect effect) {
  // Few projects have any one effect, so this asks for far fewer rules than going by the world's.
  for (const ProjectRules& plan : rules().projects) {
    const Project* project =
        plan.effect == effect ? find_by(world.projects, &Project::id, plan.id) : nullptr;
    if (project != nullptr && project->is_built) {
      return project;
    }
  }
  return nullptr;
}

std::vector<Tile> fence_tiles(const World& world) {
  const Scenario& scenario = scenario_of(world);
  std::vector<Tile> tiles = scenario.meadow.grown(1).tiles();
  std::erase_if(tiles,
                [&](Tile tile) { return scenario.meadow.contains(tile) || tile == scenario.gate; });
  return tiles;
}

Grid<char> set_aside(const World& world) {
  constexpr char yes = 1;
  const Scenario& scenario = scenario_of(world);
  Grid<char> tiles(world.map.width(), world.map.height(), 0);
  fill(tiles, scenario.meadow.grown(1), yes);
  fill(tiles, Area::of(scenario.thicket).grown(1), yes);
  for (const RegionPlan& region : scenario.regions) {
    fill(tiles, Area::of(region.at).grown(1), yes);
  }
  for (const ProjectPlan& plan : scenario.projects) {
    fill(tiles, footprint(Project{plan.id, plan.at}), yes);
    for (const Plot& plot : plan.plots) {
      fill(tiles, plot.area(), yes);
    }
  }
  return tiles;
}

bool is_on_open_bank(const World& world, Tile tile) {
  return tile.x < world.bridge.at.x || world.bridge.is_open();
}

Costs walking_costs(const World& world) {
  Costs costs = terrain_costs(world.map);
  const auto block = [&](Area area) { fill(costs, area, impassable); };
  const auto block_each = [&](const auto& things) {
    for (const auto& thing : things) {
      block(Area::of(thing.at));
    }
  };
  for (const Ornament& ornament : world.ornaments) {
    const bool is_passable = ornament.is_placed && is_open(costs, ornament.at);
    fill(costs, Area::of(ornament.at), is_passable ? rules().walking.squeezing_cost : impassable);
  }
  block_each(world.trees);
  block_each(world.rocks);
  block_each(world.stations);
  for (const Building& building : world.buildings) {
    block(footprint(building));
  }
  for (const Project& project : world.projects) {
    block(footprint(project));
  }
  for (const RegionPlan* region : closed_regions(world)) {
    block(region->area());
  }
  if (find_effect(world, Effect::pen) != nullptr) {
    for (const Tile tile : fence_tiles(world)) {
      block(Area::of(tile));
    }
  }
  return costs;
}

bool is_house(const Building& building) {
  return building.kind == BuildingKind::house;
}

bool is_own_house(const World& world, const Building& building) {
  // A world begins with the scenario's buildings, and none is ever taken away.
  return is_house(building) &&
         &building - world.buildings.data() >= length(scenario_of(world).buildings);
}

const Building& newest_house(const World& world) {
  return *std::find_if(world.buildings.rbegin(), world.buildings.rend(), is_house);
}

std::optional<Tile> spot_near(const World& world, Area footprint, Tile wish, int margin) {
  const Ground ground(world);
  return nearest_tile(world.map, wish, [&](Tile spot) {
    return ground.fits(footprint.moved(spot), margin) &&
           ground.can_reach(Building{.at = spot}.door());
  });
}

std::optional<Tile> ornament_spot_near(const World& world, Tile wish) {
  const Ground ground(world);
  return nearest_tile(world.map, wish, [&](Tile spot) {
    const auto opens_here = [&](const Building& building) { return building.door() == spot; };
    return ground.is_free(spot) && !world.map.is(spot, Terrain::field) &&
           !world.map.is(spot, Terrain::bridge) && !any_in(world.buildings, opens_here);
  });
}

std::optional<Tile> garden_spot_near(const World& world, Tile wish) {
  constexpr Tile roof_height{0, -2};
  const Ground ground(world);
  return nearest_tile(world.map, wish, [&](Tile spot) {
    const auto hides_it = [&](const auto& building) {
      const Area walls = footprint(building);
      return Area{walls.first + roof_height, walls.last + Tile{0, 1}}.contains(spot);
    };
    const auto will_hide_it = [&](Tile site) { return hides_it(Building{.at = site}); };
    const auto covers_it = [&](const Tree& tree) {
      return Area{tree.at + roof_height + Tile{-1, 0}, tree.at + Tile{1, 0}}.contains(spot);
    };
    const auto crowds_it = [&](const auto& other) { return steps_between(other.at, spot) <= 1; };
    return ground.fits(Area::of(spot), 0) && !any_in(world.buildings, hides_it) &&
           !any_in(world.projects, hides_it) && !any_in(world.trees, covers_it) &&
           !any_in(world.ornaments, crowds_it) && !any_in(world.stations, crowds_it) &&
           !any_in(world.rocks, crowds_it) && !any_in(scenario_of(world).house_sites, will_hide_it);
  });
}

bool may_have_another_house(const World& world) {
  return count_in(world.buildings, is_house) < rules().house.most;
}

std::optional<Tile> house_spot_near(const World& world, Tile wish) {
  return spot_near(world, house_footprint(), wish, 1);
}

Tile new_spot_for_house(const World& world, Tile at, Tile wish) {
  if (wish == at) {
    return at;
  }
  World without_it = world;
  std::erase_if(without_it.buildings, [&](const Building& house) { return house.at == at; });
  return house_spot_near(without_it, wish).value_or(at);
}

bool is_planned_for_a_house(const World& world, Tile tile, int margin) {
  return any_in(scenario_of(world).house_sites, [&](Tile site) {
    return house_footprint().moved(site).grown(margin).contains(tile);
  });
}

std::optional<Tile> next_house_site(const World& world) {
  if (!may_have_another_house(world)) {
    return std::nullopt;
  }
  const Ground ground(world);
  for (const Tile site : scenario_of(world).house_sites) {
    if (ground.fits(house_footprint().moved(site), 1)) {
      return site;
    }
  }
  return house_spot_near(world, scenario_of(world).centre);
}

bool can_pave(const World& world, const Costs& costs, Tile tile) {
  constexpr std::array soft_ground{Terrain::grass, Terrain::forest, Terrain::sand};
  return is_open(costs, tile) && contains(soft_ground, world.map[tile]) &&
         !is_for_animals(world, tile);
}

std::vector<Tile> missing_road_from(const World& world, Tile start) {
  const Costs costs = walking_costs(world);
  std::vector<Tile> way =
      find_path(costs, start, scenario_of(world).centre).value_or(std::vector<Tile>{});
  way.insert(way.begin(), start);
  std::erase_if(way, [&](Tile tile) { return !can_pave(world, costs, tile); });
  way.resize(static_cast<std::size_t>(std::min(length(way), rules().roads.most_tiles)));
  return way;
}

}  // namespace lw::village
