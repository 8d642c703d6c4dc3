// Roads are laid for stone, and lifted for nothing. Everybody walks fastest on them.
#include "village/actions.hpp"
#include "village/ground.hpp"
#include "village/news.hpp"
#include "village/place.hpp"
#include "village/walking.hpp"

namespace lw::village {
namespace {

/// Each tile once, and only those that pass the test.
template <class Test>
std::vector<Tile> only(const std::vector<Tile>& tiles, Test test) {
  std::vector<Tile> passing;
  for (const Tile tile : tiles) {
    if (!contains(passing, tile) && test(tile)) {
      passing.push_back(tile);
    }
  }
  return passing;
}

std::vector<Tile> to_pave(const World& world, const LayRoad& lay) {
  const Costs costs = walking_costs(world);
  return only(lay.tiles, [&](Tile tile) { return can_pave(world, costs, tile); });
}

std::vector<Tile> to_lift(const World& world, const LiftRoad& lift) {
  return only(lift.tiles, [&](Tile tile) { return world.map.is(tile, Terrain::road); });
}

Verdict is_a_stretch(const std::vector<Tile>& tiles) {
  if (length(tiles) > rules().roads.most_tiles) {
    return refuse(reason::no_such_choice);
  }
  return refuse_unless(!tiles.empty(), reason::nothing_there);
}

std::vector<LayRoad> from_each_door(const World& world, Role /*role*/) {
  std::vector<LayRoad> roads;
  for (const Building& building : world.buildings) {
    if (!world.map.is(building.door(), Terrain::road)) {
      roads.push_back({missing_road_from(world, building.door())});
    }
  }
  return roads;
}

Verdict has_ground_to_pave(const World& world, const By<LayRoad>& lay) {
  return is_a_stretch(to_pave(world, lay));
}

Terms stone_by_length(const World& world, const By<LayRoad>& lay) {
  const int per_stone = rules().roads.tiles_per_stone;
  return {.costs = {{"stone", (length(to_pave(world, lay)) + per_stone - 1) / per_stone}}};
}

void pave(World& world, const By<LayRoad>& lay) {
  const std::vector<Tile> tiles = to_pave(world, lay);
  for (const Tile tile : tiles) {
    world.map[tile] = Terrain::road;
  }
  report(world, lay.role, {{"road", 1}});
  go_to_work(world, lay.role, tiles.back());
}

std::vector<LiftRoad> before_the_newest_door(const World& world, Role /*role*/) {
  return {{{newest_house(world).door()}}};
}

Verdict has_road_to_lift(const World& world, const By<LiftRoad>& lift) {
  return is_a_stretch(to_lift(world, lift));
}

void sow_grass(World& world, const By<LiftRoad>& lift) {
  const std::vector<Tile> tiles = to_lift(world, lift);
  for (const Tile tile : tiles) {
    world.map[tile] = Terrain::grass;
  }
  go_to_work(world, lift.role, tiles.back());
}

}  // namespace

void add_road_actions(Actions& actions) {
  actions.add<LayRoad>({.who = Skill::digging,
                        .candidates = from_each_door,
                        .check = has_ground_to_pave,
                        .terms = stone_by_length,
                        .apply = pave});
  actions.add<LiftRoad>({.who = Skill::digging,
                         .candidates = before_the_newest_door,
                         .check = has_road_to_lift,
                         .apply = sow_grass});
}

}  // namespace lw::village
