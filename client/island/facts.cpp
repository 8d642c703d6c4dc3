#include "client/island/facts.hpp"

#include "client/island/looks.hpp"
#include "island/camp.hpp"
#include "island/chances.hpp"
#include "island/prowess.hpp"

namespace lw::island {
namespace {

constexpr int certain = 100;

/// Collects facts, each of which is named by its picture's id unless it says otherwise.
struct FactList {
  const Sight& sight;
  Facts facts;

  void add(const std::string& id, std::string value = "") {
    add_as(id, sight.name(id), std::move(value));
  }

  void add_as(const std::string& pictured, std::string text, std::string value = "") {
    facts.push_back({{picture_of(pictured), std::move(text)}, std::move(value)});
  }

  void add_change(const std::string& id, Decimal change) {
    if (change != 0) {
      add(id, signed_figure(sight, change));
    }
  }

  void add_if(bool holds, const std::string& id) {
    if (holds) {
      add(id);
    }
  }

  void add_all(const Facts& more) { facts.insert(facts.end(), more.begin(), more.end()); }
};

void add_meal(FactList& list, const Meal& meal) {
  const Sight& sight = list.sight;
  list.add_change("hunger", meal.hunger);
  if (-meal.thirst >= rules().body.attributes.bar.at_most) {
    list.add_as("thirst", sight.say("fact.quenches"));
  } else {
    list.add_change("thirst", meal.thirst);
  }
  list.add_change("energy", meal.energy);
  if (meal.group) {
    list.add(name_of(*meal.group));
  }
  for (const Risk& risk : meal.risks) {
    list.add_as(name_of(risk.condition), name_of_condition(sight, risk.condition, risk.severity),
                percentage(sight, risk.chance));
  }
  for (const auto& [item, chance] : meal.leaves) {
    list.add_as(item, sight.say("fact.leaves", {{"what", some(sight, item, 1)}}),
                chance < certain ? percentage(sight, chance) : "");
  }
}

void add_taste(FactList& list, const Item& food) {
  if (contains(list.sight.me().knows.tasted, food.id)) {
    add_meal(list, *food.meal);
  } else {
    list.add_as("question", list.sight.say("fact.untasted"));
  }
}

void add_bed(FactList& list, const Bed& bed) {
  const Sight& sight = list.sight;
  list.add_as("energy", sight.say("fact.energy_asleep"), signed_figure(sight, bed.energy));
  if (bed.healing > 0) {
    list.add_as("health", sight.say("fact.health_asleep"), signed_figure(sight, bed.healing));
  }
  if (bed.leaves) {
    const int modifier = rules().body.conditions.at(*bed.leaves).grades.front().modifier;
    list.add(name_of(*bed.leaves), signed_percentage(sight, modifier));
  }
}

/// An item that the player has never had keeps its secret.
void add_find(FactList& list, const std::string& item, Range amount, Decimal chance) {
  const Sight& sight = list.sight;
  const std::string odds = chance < certain ? percentage(sight, chance) : "";
  if (!contains(sight.me().knows.had, item)) {
    list.facts.push_back({{"island-item-unknown", sight.say("fact.unknown")}, odds});
  } else {
    list.add_as(item, sight.name(item) + (amount.most > 1 ? " ×" + span_of(amount) : ""), odds);
  }
}

void add_gathering(FactList& list, const Gathering& gathering) {
  const Sight& sight = list.sight;
  const Body& body = sight.me().body;
  if (!gathering.success.empty()) {
    list.add_as(gathering.is_tracking ? "track" : "accuracy",
                sight.say(gathering.is_tracking ? "fact.trail" : "fact.success"),
                percentage(sight, success_chance(body, gathering)));
  }
  for (const Find& find : gathering.finds) {
    if (can_still_be_found(sight.world, find)) {
      add_find(list, find.item, find.amount, find_chance(body, find));
    }
    if (find.mistake) {
      add_find(list, find.mistake->item, {}, find.mistake->chance);
    }
  }
}

void add_comfort(FactList& list, const Comfort& comfort) {
  if (comfort.meal) {
    add_meal(list, *comfort.meal);
  }
  for (const auto& [condition, minutes] : comfort.eases) {
    list.add(name_of(condition), "−" + duration(list.sight, minutes));
  }
}

void add_attack(FactList& list, const Attack& attack) {
  list.add("accuracy", percentage(list.sight, attack.accuracy));
  list.add("damage", span_of(damage_range(attack.most_damage)));
}

void add_move(FactList& list, Move move) {
  const Castaway& me = list.sight.me();
  if (move == Move::attack) {
    add_attack(list, melee_of(me));
  } else if (move == Move::shoot) {
    add_attack(list, *ranged_of(me));
  } else if (move == Move::protect) {
    list.add("armor", std::to_string(armor_of(me, true)));
  }
}

void add_husbandry(FactList& list, const Action& action) {
  const Sight& sight = list.sight;
  if (const auto sow = arguments_of<Sow>(action)) {
    const Crop& crop = *find_crop(sow->crop);
    add_find(list, crop.id, crop.amount, certain);
    list.add_as("time", sight.say("fact.ripens"), duration(sight, crop.days * minutes_per_day));
  } else if (const auto harvest = arguments_of<Harvest>(action)) {
    add_find(list, harvest->crop, find_crop(harvest->crop)->amount, certain);
  } else if (action.type() == CheckSnare::action_type) {
    list.add_as("track", sight.say("fact.catch"), percentage(sight, rules().work.snare_chance));
  }
}

void add_fire_work(FactList& list, const Action& action) {
  if (const auto add = arguments_of<AddFuel>(action)) {
    list.add_change("fuel", find_item(add->item)->fuel);
  } else if (const auto light = arguments_of<LightFire>(action)) {
    if (const int chance = find_kindling(light->way)->burn_chance; chance > 0) {
      list.add(name_of(Wound::burnt), percentage(list.sight, chance));
    }
  }
}

}  // namespace

Facts facts_of(const Sight& sight, const Item& item) {
  FactList list{sight};
  if (item.meal) {
    add_taste(list, item);
  }
  list.add_change("damage", item.edge.damage);
  if (item.edge.accuracy != 0) {
    list.add("accuracy", signed_percentage(sight, item.edge.accuracy));
  }
  const Clothing clothing = item.clothing.value_or(Clothing{});
  list.add_if(clothing.is_warm, "warmth");
  list.add_if(clothing.gives_shade, "shade");
  list.add_if(clothing.is_waterproof, "waterproof");
  list.add_change("armor", clothing.armor);
  list.add_change("fuel", item.fuel);
  list.add("weight", sight.say("kg", {{"n", figure(sight, item.kg, 2)}}));
  return list.facts;
}

Facts facts_of(const Sight& sight, const Building& building) {
  FactList list{sight};
  list.add_as("building", sight.say("fact.steps"), std::to_string(building.steps));
  if (building.bed) {
    add_bed(list, *building.bed);
  }
  if (building.hearth) {
    list.add_as("fuel", sight.say("fact.holds_fuel"), std::to_string(building.hearth->holds));
    list.add_as("fire", sight.say("fact.burns"), figure(sight, building.hearth->burns));
  }
  if (building.holds_kg > 0) {
    list.add_as("weight", sight.say("fact.holds"),
                sight.say("kg", {{"n", std::to_string(building.holds_kg)}}));
  }
  const std::vector<Tier>& tiers = rules().danger.tiers;
  if (building.withstands && *building.withstands < length(tiers)) {
    const int day = nth(tiers, *building.withstands).from_day;
    list.add_as("stormy", sight.say("fact.storms", {{"n", std::to_string(day)}}));
  }
  return list.facts;
}

Fact fact_of(const Sight& sight, const Modifier& modifier) {
  const std::string percent = signed_percentage(sight, modifier.percent);
  if (const auto* wounded = std::get_if<WoundedPart>(&modifier.source)) {
    const std::string wound = name_of(wounded->wound);
    return {{picture_of(wound), sight.name(name_of(wounded->part)) + ": " + sight.name(wound)},
            percent};
  }
  const std::string condition = name_of(std::get<Condition>(modifier.source));
  return {{picture_of(condition), sight.name(condition)}, percent};
}

Facts costs_of(const Sight& sight, const Effort& effort) {
  FactList list{sight};
  if (effort.minutes > 0) {
    list.add("time", duration(sight, effort.minutes));
  }
  list.add_change("energy", -effort.energy);
  if (const Decimal lacking = effort.energy - sight.me().body.energy; lacking > 0) {
    list.add_as("warning", sight.say("fact.overdoing"),
                figure(sight, 0 - lacking * rules().body.bars.damage_for_energy));
  }
  return list.facts;
}

Facts lessons_of(const Sight& sight, const Effort& effort) {
  FactList list{sight};
  for (const auto& [attribute, training] : effort.trains) {
    list.add_as(name_of(attribute),
                sight.say("fact.trains", {{"name", sight.name(name_of(attribute))}}));
  }
  for (const auto& [skill, practice] : effort.practice) {
    list.add_as(name_of(skill), sight.say("fact.trains", {{"name", sight.name(name_of(skill))}}));
  }
  return list.facts;
}

Facts prospects_of(const Sight& sight, const Offer& offer) {
  FactList list{sight};
  const Action& action = offer.action;
  for (const auto& [item, count] : offer.terms.gives) {
    list.add(item, "×" + std::to_string(count));
    list.add_all(facts_of(sight, *find_item(item)));
  }
  if (const auto gather = arguments_of<Gather>(action)) {
    add_gathering(list, *find_gathering(gather->id));
  } else if (const auto comfort = arguments_of<TakeComfort>(action)) {
    add_comfort(list, *find_comfort(comfort->id));
  } else if (const auto eat = arguments_of<Eat>(action)) {
    add_taste(list, *find_item(eat->item));
  } else if (const auto build = arguments_of<Build>(action)) {
    list.add_all(facts_of(sight, *find_building(build->id)));
  } else if (const auto turn = arguments_of<TakeTurn>(action)) {
    add_move(list, turn->move);
  } else if (action.type() == Sleep::action_type) {
    add_bed(list, bed_at(sight.site()));
  } else if (action.type() == Rest::action_type) {
    list.add_change("energy", rules().body.bars.energy_resting);
  }
  add_husbandry(list, action);
  add_fire_work(list, action);
  return list.facts;
}

}  // namespace lw::island
