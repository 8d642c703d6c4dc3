#include "wilds/body.hpp"

#include "wilds/lore.hpp"
#include "wilds/notebook.hpp"
#include "wilds/tools.hpp"

namespace lw::wilds {
namespace {

constexpr int starving = 100;

int bonus_of(const World& world, Role role, Bonus bonus) {
  return value_or_zero(world.travellers.at(role).bonuses, bonus);
}

void tally(Bonuses& sum, const Bonuses& more, int percent = 100) {
  for (const auto& [bonus, amount] : more) {
    sum[bonus] += amount * percent / 100;
  }
}

Meal meal_of_dish(const Dish& dish) {
  const Food& food = *find_food(dish.food);
  Meal meal{.fills = food.fills * dish.percent / 100};
  tally(meal.bonuses, food.bonus, dish.percent);
  for (const Medium medium : dish.media) {
    tally(meal.bonuses, value_or_zero(food.gains, medium), dish.percent);
  }
  if (dish.spice) {
    meal.spices = {*dish.spice};
  }
  return meal;
}

/// For when a bonus has gone. Whoever is away keeps what they have until they are back.
void cap_health(World& world, Role role) {
  int& health = world.travellers.at(role).health;
  health = std::min(health, most_health(world, role));
}

}  // namespace

int most_health(const World& world, Role role) {
  return rules().work.body.health + bonus_of(world, role, Bonus::health) +
         strength_of(world, Effect::vigour);
}

int healing_threshold(const Traveller& traveller) {
  return rules().work.body.threshold + value_or_zero(traveller.bonuses, Bonus::threshold);
}

bool is_fit(const World& world, Role role) {
  return is_present(world, role) && world.travellers.at(role).health > 0;
}

void hurt(World& world, Role role, int damage) {
  elapse(world.travellers.at(role).health, damage);
}

void grow_hungry(World& world, Role role, Decimal hunger, Bonus sparing) {
  const int spared = std::min(bonus_of(world, role, sparing), rules().work.body.most_thrift);
  const int by_potions = strength_of(world, Effect::craving) - strength_of(world, Effect::satiety);
  Decimal& level = world.travellers.at(role).hunger;
  level =
      std::min<Decimal>(level + hunger.percent(100 - spared).percent(100 + by_potions), starving);
}

void regenerate_for_a_tick(World& world, Role role) {
  const BodyRules& rule = rules().work.body;
  Traveller& traveller = world.travellers.at(role);
  cap_health(world, role);
  const bool is_fed = traveller.hunger < healing_threshold(traveller);
  const bool is_in_danger = world.is_in(Landmark::mansion) || world.is_in(Landmark::nest);
  if (!is_fed || is_in_danger || traveller.health == most_health(world, role)) {
    return;
  }
  traveller.regenerated +=
      100 + bonus_of(world, role, Bonus::regeneration) + strength_of(world, Effect::regeneration);
  if (traveller.regenerated >= 100 * rule.regeneration_ticks) {
    traveller.regenerated %= 100 * rule.regeneration_ticks;
    ++traveller.health;
    grow_hungry(world, role, rule.hunger_per_health, Bonus::thrift);
  }
}

std::optional<Meal> meal_of(const std::string& item) {
  if (const Food* food = find_food(item)) {
    return Meal{food->fills, food->bonus};
  }
  if (const std::optional<Dish> dish = as<Dish>(item)) {
    return meal_of_dish(*dish);
  }
  const std::optional<Raw> raw = as<Raw>(item);
  if (raw && kind_of(raw->specimen).food) {
    return Meal{find_food(*kind_of(raw->specimen).food)->fills};
  }
  return std::nullopt;
}

Meal stew_of(const Goods& foods) {
  Meal stew;
  for (const auto& [item, count] : foods) {
    const Meal meal = *meal_of(item);
    stew.fills += meal.fills * count;
    tally(stew.bonuses, meal.bonuses, 100 * count);
    stew.spices = joined(std::move(stew.spices), meal.spices);
  }
  return stew;
}

void eat(World& world, Role role, const Meal& meal) {
  Traveller& traveller = world.travellers.at(role);
  traveller.hunger = std::max<Decimal>(traveller.hunger - meal.fills, 0);
  traveller.bonuses = meal.bonuses;
  cap_health(world, role);
  for (const Effect spice : meal.spices) {
    take_effect(world, role, spice, rules().work.pan.spice_ticks);
  }
}

void take_effect(World& world, Role role, Effect effect, int ticks) {
  const PotionRules& rule = rules().work.potions;
  const int amount = std::max(1, rule.strengths.at(effect) * ticks / rule.ticks);
  if (effect == Effect::healing) {
    world.travellers.at(role).health += amount;
    cap_health(world, role);
  } else if (effect == Effect::mending) {
    for (auto& [kind, tools] : world.tools) {
      repair(tools.front(), amount);
    }
  } else if (effect == Effect::insight) {
    reveal(world, amount);
  } else {
    world.effects[effect] = std::min(value_or_zero(world.effects, effect) + ticks, rule.most_ticks);
  }
  if (effect == Effect::vigour) {
    world.travellers.at(role).health += rule.strengths.at(effect);
    cap_health(world, role);
  }
}

void wear_off_for_a_tick(World& world) {
  for (auto& [effect, ticks_left] : world.effects) {
    elapse(ticks_left);
  }
  std::erase_if(world.effects, [](const auto& effect) { return effect.second == 0; });
}

}  // namespace lw::wilds
