#include "village/walking.hpp"

#include <array>

#include "core/lists.hpp"
#include "village/content.hpp"
#include "village/ground.hpp"
#include "village/regions.hpp"

namespace lw::village {
namespace {

/// Where to stand beside a thing, best first: in front of it one hides the least.
constexpr std::array<Tile, 6> work_spots{{{-1, 1}, {1, 1}, {0, 1}, {-1, 0}, {1, 0}, {0, -1}}};

Costs paddling_costs(const World& world) {
  Costs costs = walking_costs(world);
  for (const Tile tile : world.map.area().tiles()) {
    if (world.map[tile] == Terrain::water && !is_clouded(world, tile)) {
      costs[tile] = rules().walking.paddling_cost;
    }
  }
  return costs;
}

void plan_again(const Costs& costs, Walker& walker) {
  const auto is_blocked = [&](Tile tile) { return !is_open(costs, tile); };
  if (!is_blocked(walker.at) && !any_in(walker.path, is_blocked)) {
    return;
  }
  const Tile goal = nearest_open(costs, walker.goal());
  walker = {.at = nearest_open(costs, walker.at)};
  set_out(costs, walker, goal);
}

}  // namespace

Tile nearest_open(const Costs& costs, Tile from) {
  for (int reach = 0; reach < costs.width(); ++reach) {
    const std::vector<Tile> around = Area::of(from).grown(reach).tiles();
    // From the bottom, because behind a building one would not be seen.
    const auto open = std::find_if(around.rbegin(), around.rend(),
                                   [&](Tile tile) { return is_open(costs, tile); });
    if (open != around.rend()) {
      return *open;
    }
  }
  return from;
}

bool set_out_beside(const Costs& costs, Walker& walker, Tile thing) {
  return any_in(work_spots, [&](Tile offset) { return set_out(costs, walker, thing + offset); });
}

int effort_of_next_step(const TileMap& map, const Walker& walker) {
  const Tile next = walker.path.front();
  const int cost = value_or_zero(rules().walking.costs, map[next]);
  return step_effort(walker.at, next, cost == impassable ? rules().walking.paddling_cost : cost);
}

void walk(const TileMap& map, Walker& walker, int effort) {
  if (walker.is_walking()) {
    step_on(walker, effort, effort_of_next_step(map, walker));
  }
}

void go_to_work(World& world, Role role, Tile at) {
  Player& player = world.players.at(role);
  player.task.clear();
  set_out_beside(paddling_costs(world), player.walker, at);
}

void make_way(World& world) {
  const Costs costs = walking_costs(world);
  for (Villager& villager : world.villagers) {
    plan_again(costs, villager.walker);
  }
  for (Sheep& sheep : world.sheep) {
    plan_again(costs, sheep.walker);
  }
  if (world.deer) {
    plan_again(costs, world.deer->walker);
  }
  const Costs afloat = paddling_costs(world);
  for (auto& [role, player] : world.players) {
    plan_again(afloat, player.walker);
  }
}

}  // namespace lw::village
