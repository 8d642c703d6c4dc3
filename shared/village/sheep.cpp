#include "village/sheep.hpp"

#include "village/day.hpp"
#include "village/ground.hpp"
#include "village/walking.hpp"

namespace lw::village {
namespace {

void find_fresh_grass(World& world, Sheep& sheep) {
  const Area ground = sheep.pasture ? Area::of(*sheep.pasture).grown(1) : scenario_of(world).meadow;
  const Tile spot = world.random.pick(ground.tiles());
  sheep.busy_ticks = rules().sheep.grazing_ticks.draw(world.random);
  const bool is_taken = any_in(world.sheep, [&](const Sheep& other) {
    return &other != &sheep && steps_between(other.walker.goal(), spot) < 2;
  });
  if (!is_taken && !world.map.is(spot, Terrain::field)) {
    set_out(walking_costs(world), sheep.walker, spot);
  }
}

}  // namespace

void live(World& world, Sheep& sheep) {
  if (sheep.walker.is_walking()) {
    // She trots when she has somewhere to be.
    const int pace = sheep.pasture ? 2 : 1;
    walk(world.map, sheep.walker, pace * rules().walking.effort_per_tick);
  }
  if (is_night(world)) {
    return;
  }
  if (!sheep.wish && elapse(sheep.ticks_until_wish)) {
    const SheepPlan& plan = *find_by(scenario_of(world).sheep, &SheepPlan::id, sheep.id);
    sheep.wish = world.random.pick(plan.wishes);
  }
  if (!sheep.walker.is_walking() && !is_straying(world, sheep) && elapse(sheep.busy_ticks)) {
    find_fresh_grass(world, sheep);
  }
}

std::vector<std::string> animals_of(const World& world) {
  std::vector<std::string> animals;
  for (const Sheep& sheep : world.sheep) {
    animals.push_back(sheep.id);
  }
  for (const Station& station : world.stations) {
    if (rules_of(station).is_animal) {
      animals.push_back(station.kind);
    }
  }
  return animals;
}

bool is_straying(const World& world, const Sheep& sheep) {
  return sheep.pasture && world.map.is(*sheep.pasture, Terrain::field);
}

}  // namespace lw::village
