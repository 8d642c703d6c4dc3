#include "wilds/campfire.hpp"

#include <algorithm>

#include "wilds/jobs.hpp"
#include "wilds/tools.hpp"

namespace lw::wilds {
namespace {

/// Nothing burns while its cook is away.
bool is_sizzling(const World& world) {
  const Pan& pan = world.pan;
  return pan.food && nth(rules().work.pan.heat_per_second, pan.nearness) > 0 &&
         world.room().has_fire && is_present(world, pan.cook) &&
         tool_of(world, ToolKind::pan).durability > 0;
}

}  // namespace

void burn_for_a_tick(World& world) {
  const int ticks = raised(rules().work.fire.ticks_per_tenth, strength_of(world, Effect::embers));
  if (!world.room().has_fire || ++world.fire_ticks < ticks) {
    return;
  }
  world.fire_ticks = 0;
  if (!burn_a_tenth(world, world.wood_tenths, wood)) {
    world.room().has_fire = false;
    world.log.note({Happening::fire_went_out});
  }
}

bool is_frying(const World& world, Role role) {
  return is_sizzling(world) && world.pan.cook == role && !world.pan.has_released_juice;
}

void fry_for_a_tick(World& world) {
  if (!is_sizzling(world)) {
    return;
  }
  const PanRules& rule = rules().work.pan;
  Pan& pan = world.pan;
  const int heat_per_second = nth(rule.heat_per_second, pan.nearness);
  const Food& food = *find_food(*pan.food);
  const int most_heat = is_under(world, Effect::gourmet) ? food.critical_heat : rule.most_heat;
  const Decimal step =
      Decimal(heat_per_second).percent(100 + speed_at(pan.cook, Trade::cooking)) / ticks_per_second;
  pan.heat = std::max(pan.heat, std::min<Decimal>(pan.heat + step, most_heat));
  // Its own juice comes too late to flavour it, and is for the next food.
  if (!pan.has_released_juice) {
    for (const Medium medium : pan.holds) {
      add_medium(pan.fried_in, medium);
    }
  }
  if (pan.heat >= food.critical_heat && !pan.has_released_juice) {
    pan.has_released_juice = true;
    add_medium(pan.holds, food.is_meat ? Medium::meat_juice : Medium::plant_juice);
  }
  if (++pan.ticks_used >= rule.ticks_per_wear) {
    pan.ticks_used = 0;
    wear(world, ToolKind::pan);
  }
}

Dish dish_in_pan(const World& world) {
  const PanRules& rule = rules().work.pan;
  const Pan& pan = world.pan;
  const int critical = find_food(*pan.food)->critical_heat;
  const Decimal percent = pan.heat <= critical
                              ? 100 + pan.heat * (rule.best_percent - 100) / critical
                              : rule.best_percent - (pan.heat - critical) * rule.loss_per_degree;
  const int steps = (percent / rule.percent_step).rounded();
  Dish dish{*pan.food, std::max(steps * rule.percent_step, rule.worst_percent),
            pan.fried_in.empty() ? std::vector{Medium::dry} : pan.fried_in, pan.spice};
  dish.is_late = pan.heat > critical && comes_twice(dish.percent);
  return dish;
}

void add_medium(std::vector<Medium>& media, Medium medium) {
  if (!contains(media, medium)) {
    media.insert(std::upper_bound(media.begin(), media.end(), medium), medium);
  }
}

}  // namespace lw::wilds
