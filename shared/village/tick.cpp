// What one tick does to a village.
#include <functional>

#include "village/day.hpp"
#include "village/events.hpp"
#include "village/growth.hpp"
#include "village/place.hpp"
#include "village/sheep.hpp"
#include "village/villagers.hpp"
#include "village/walking.hpp"

namespace lw::village {
namespace {

void watch_the_basket(World& world) {
  const int hungry = count_in(world.villagers, std::mem_fn(&Villager::is_hungry));
  const int meals = total_of(world.basket);
  if (meals == 0 && hungry > 0) {
    world.is_food_short = true;
  } else if (meals >= hungry + rules().life.spare_meals) {
    world.is_food_short = false;
  }
}

}  // namespace

void Place::tick(World& world) {
  if (!is_day_over(world)) {
    ++world.time_of_day;
  }
  let_things_happen(world);
  grow(world, world.weather == Weather::rain ? 2 : 1);
  for (Villager& villager : world.villagers) {
    live(world, villager);
  }
  for (Sheep& sheep : world.sheep) {
    live(world, sheep);
  }
  for (auto& [role, player] : world.players) {
    walk(world.map, player.walker, rules().walking.player_effort_per_tick);
    if (elapse(player.task_ticks)) {
      player.task.clear();
    }
  }
  for (Building& house : world.buildings) {
    elapse(house.warm_ticks, is_night(world) ? 0 : 1);
  }
  watch_the_basket(world);
}

}  // namespace lw::village
