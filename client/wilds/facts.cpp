#include "client/wilds/facts.hpp"

#include "client/wilds/looks.hpp"
#include "client/wilds/names.hpp"

namespace lw::wilds {

Facts facts_of(const Sight& sight, const Bonuses& bonuses) {
  Facts facts;
  for (const auto& [bonus, amount] : bonuses) {
    const bool is_health = bonus == Bonus::health;
    const bool is_saving = bonus >= Bonus::thrift;
    const std::string figure = is_health ? std::to_string(amount) : percentage(sight, amount);
    facts.push_back(
        {{icon(is_health ? "most-health" : name_of(bonus)), sight.say("bonus." + name_of(bonus))},
         (is_saving ? "−" : "+") + figure});
  }
  return facts;
}

Facts facts_of(const Sight& sight, const Meal& meal) {
  Facts facts = facts_of(sight, meal.bonuses);
  facts.insert(facts.begin(),
               {{icon("hunger"), sight.name("hunger")}, "−" + percentage(sight, meal.fills)});
  for (const Effect spice : meal.spices) {
    facts.push_back({{sprite_of(spice), sight.name(name_of(spice))},
                     works_at_once(spice) ? "" : duration(sight, rules().work.pan.spice_ticks)});
  }
  return facts;
}

Facts facts_of(const Sight& sight, const Metal& metal) {
  const std::string degrees = sight.say("degrees", {{"n", std::to_string(metal.melting_point)}});
  return {
      {{icon("hardness"), sight.say("metal.hardness")}, std::to_string(metal.hardness)},
      {{icon("keenness"), sight.say("metal.keenness")}, "+" + percentage(sight, metal.keenness)},
      {{icon("heat"), sight.say("metal.melting_point")}, degrees}};
}

std::string about(const Sight& sight, Effect effect) {
  const int strength = rules().work.potions.strengths.at(effect);
  return sight.say("effect." + name_of(effect), {{"n", std::to_string(strength)}});
}

}  // namespace lw::wilds
