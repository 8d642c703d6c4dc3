#include "island/living.hpp"

#include "island/attributes.hpp"
#include "island/bag.hpp"
#include "island/camp.hpp"
#include "island/climate.hpp"
#include "island/company.hpp"
#include "island/nature.hpp"
#include "island/wounds.hpp"

namespace lw::island {
namespace {

/// Moves thirst or hunger within its bar, and returns the damage for what did not fit.
Decimal move_bar(Decimal& bar, Decimal change, int size, Decimal damage_per_point) {
  const Decimal wanted = std::min<Decimal>(bar, size) + change;
  bar = std::clamp<Decimal>(wanted, 0, size);
  return std::max<Decimal>(wanted - size, 0) * damage_per_point;
}

Decimal move_bars(Body& body, Decimal thirst, Decimal hunger) {
  const BarRules& bars = rules().body.bars;
  const int size = bar_size(body);
  return move_bar(body.thirst, thirst, size, bars.damage_for_thirst) +
         move_bar(body.hunger, hunger, size, bars.damage_for_hunger);
}

void gain_energy(Body& body, Decimal energy) {
  body.energy = std::min<Decimal>(body.energy + energy, bar_size(body));
}

void nourish(Body& body, FoodGroup eaten) {
  const NutritionRules& rule = rules().body.nutrition;
  int others = 0;
  for (auto& [group, amount] : body.nutrition) {
    if (group != eaten) {
      amount = std::max(0, amount - rule.loss);
      others += amount;
    }
  }
  int& own = body.nutrition.at(eaten);
  own = std::clamp(own + rule.gain, 0, std::max(0, rule.most_in_all - others));
}

/// Counts the minutes of an exposure, and renews its condition once there are enough of them.
void expose(Body& body, Condition condition, bool is_exposed, int minutes_borne) {
  if (!is_exposed) {
    body.exposure.erase(condition);
    return;
  }
  int& minutes = body.exposure[condition];
  minutes = std::min(minutes, minutes_borne) + 1;
  if (minutes > minutes_borne) {
    body.conditions[condition] = rules().body.conditions.at(condition).grades.front().minutes;
  }
}

void feel_the_weather(World& world, Role role, Temperature temperature) {
  const Climate& climate = rules().land.climate;
  Castaway& castaway = world.castaways.at(role);
  const bool is_rained_on =
      is_raining(world) && !is_under_roof(world, role) && !clothing_of(castaway).is_waterproof;
  Body& body = castaway.body;
  expose(body, Condition::overheated, temperature == Temperature::very_hot,
         climate.bearable_minutes);
  expose(body, Condition::freezing, temperature == Temperature::very_cold,
         climate.bearable_minutes);
  expose(body, Condition::wet, is_rained_on, climate.wet_after_minutes - 1);
}

void age_conditions(const World& world, Body& body) {
  const bool is_hot = island_temperature(world) > Temperature::normal;
  for (auto& [condition, minutes] : body.conditions) {
    const bool dries_fast = condition == Condition::wet && is_hot;
    elapse(minutes, dries_fast ? rules().land.climate.drying_speed_in_heat : 1);
  }
  std::erase_if(body.conditions, [](const auto& condition) { return condition.second == 0; });
}

void recover(World& world, Role role, bool is_drained) {
  const BarRules& bars = rules().body.bars;
  Castaway& castaway = world.castaways.at(role);
  Body& body = castaway.body;
  Bed comfort{.healing = bars.healing_awake};
  if (is_doing(castaway, Manner::sleeping)) {
    comfort = bed_at(world.site_of(role));
  } else if (is_doing(castaway, Manner::resting)) {
    comfort.energy = bars.energy_resting;
  }
  gain_energy(body, world.share_of(comfort.energy));
  const Decimal content_up_to = Decimal(bar_size(body)).percent(bars.heals_up_to_percent);
  if (!is_drained && std::max(body.thirst, body.hunger) <= content_up_to) {
    heal(body, world.share_of(comfort.healing));
  }
}

void wear_belongings(World& world, Role role) {
  Castaway& castaway = world.castaways.at(role);
  wear_down_clothes(castaway, rules().things.clothing_wear.slice(world.minute, minutes_per_day));
  const bool is_sheltered = is_under_roof(world, role);
  for_each_carried(castaway, [&](Lot& lot) { burn_a_minute(world, lot, is_sheltered); });
}

}  // namespace

Castaway newcomer(World& world, Role role) {
  const Arrival& arrival = rules().body.arrival;
  Castaway castaway{
      .location = arrival.location,
      .body = {.thirst = arrival.thirst, .hunger = arrival.hunger, .energy = arrival.energy}};
  Body& body = castaway.body;
  for (const Attribute attribute : all_values<Attribute>()) {
    body.talents[attribute].points = rules().body.attributes.basic;
  }
  for (const Part part : all_values<Part>()) {
    body.parts[part].health = full_health(body, part).percent(arrival.health_percent);
  }
  inflict(castaway, arrival.injured, Wound::injured);
  for (const FoodGroup group : all_values<FoodGroup>()) {
    body.nutrition[group] = arrival.nutrition;
  }
  if (!world.is_untrained) {
    for (const auto& [skill, level] : value_or_zero(arrival.levels, role)) {
      body.practice[skill] = level * rules().body.skills.practice_per_level;
    }
  }
  castaway.worn[Slot::body] = found_lot(world, *find_item(arrival.wears));
  castaway.knows.had = {arrival.wears};
  return castaway;
}

Decimal spend_energy(Castaway& castaway, int energy) {
  const Decimal paid = std::min<Decimal>(energy, castaway.body.energy);
  castaway.body.energy -= paid;
  hurt(castaway, Part::torso, (energy - paid) * rules().body.bars.damage_for_energy);
  return paid;
}

void return_energy(Body& body, const Task& task, Decimal share) {
  gain_energy(body, task.energy_paid * share);
  const Decimal damage =
      (task.effort.energy - task.energy_paid) * rules().body.bars.damage_for_energy;
  Decimal& torso = body.parts.at(Part::torso).health;
  torso = std::min(torso + damage * share, health_limit(body, Part::torso));
}

bool would_relieve(const Body& body, const Meal& meal) {
  return (meal.hunger < 0 && body.hunger > 0) || (meal.thirst < 0 && body.thirst > 0);
}

void take_meal(World& world, Role role, const Meal& meal) {
  Castaway& castaway = world.castaways.at(role);
  hurt(castaway, Part::torso, move_bars(castaway.body, meal.thirst, meal.hunger));
  gain_energy(castaway.body, meal.energy);
  if (meal.group) {
    nourish(castaway.body, *meal.group);
  }
  for (const Risk& risk : meal.risks) {
    if (Decimal(risk.chance).comes_up(world.random)) {
      add_dose(castaway.body, risk.condition, risk.severity);
    }
  }
  for (const auto& [leftover, chance] : meal.leaves) {
    if (Decimal(chance).comes_up(world.random)) {
      add_to_bag(world, role, {{leftover, 1}});
    }
  }
}

void live_a_minute(World& world, Role role) {
  const BarRules& bars = rules().body.bars;
  Castaway& castaway = world.castaways.at(role);
  Body& body = castaway.body;
  const bool is_asleep = is_doing(castaway, Manner::sleeping);
  const Temperature temperature = body_temperature(world, role);

  const int pace = is_asleep ? bars.percent_asleep : 100;
  const Decimal thirst = bars.thirst.percent(bars.thirst_percent.at(temperature)).percent(pace);
  const Decimal hunger = bars.hunger.percent(bars.hunger_percent.at(temperature)).percent(pace);
  const Decimal damage = move_bars(body, world.share_of(thirst), world.share_of(hunger)) +
                         world.share_of(drain_of(body));
  hurt(castaway, Part::torso, damage);
  recover(world, role, damage > 0);

  age_wounds_by_a_minute(body);
  age_conditions(world, body);
  feel_the_weather(world, role, temperature);
  wear_belongings(world, role);
  if (!is_asleep) {
    body.minutes_awake = std::min(body.minutes_awake + 1, rules().body.sleep.sleepy_after_minutes);
  }
}

}  // namespace lw::island
