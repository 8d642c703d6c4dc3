// Eating, drinking and cooking.
#include "island/bag.hpp"
#include "island/living.hpp"
#include "island/work.hpp"

namespace lw::island {
namespace {

Verdict is_edible(const World& /*world*/, const By<Eat>& eat) {
  const Item* item = find_item(eat.item);
  return refuse_unless(item != nullptr && item->meal, reason::nothing_there);
}

Verdict has_appetite(const World& world, const By<Eat>& eat) {
  const Body& body = world.castaways.at(eat.role).body;
  return refuse_unless(would_relieve(body, *find_item(eat.item)->meal), reason::no_need);
}

Terms eating_terms(const World& /*world*/, const By<Eat>& eat) {
  return {.costs = {{eat.item, 1}}};
}

Effort eating_effort(const World& /*world*/, const By<Eat>& eat) {
  const bool is_water = !find_item(eat.item)->meal->group;
  return rules_of(is_water ? Chore::drink : Chore::eat).effort;
}

void swallow(World& world, const By<Eat>& eat, Decimal /*share*/) {
  remember(world.castaways.at(eat.role).knows.tasted, eat.item);
  world.castaways.at(eat.role).log.note({Happening::ate, eat.item});
  take_meal(world, eat.role, *find_item(eat.item)->meal);
}

constexpr Work<Eat> eating{.candidates = one_for_each_item_in_bag<Eat>,
                           .check = is_edible,
                           .can_begin = has_appetite,
                           .terms = eating_terms,
                           .effort = eating_effort,
                           .finish = swallow};

Verdict is_raw(const World& /*world*/, const By<Cook>& cook) {
  const Item* item = find_item(cook.item);
  return refuse_unless(item != nullptr && item->cooks_into, reason::nothing_there);
}

Terms cooking_terms(const World& world, const By<Cook>& cook) {
  Terms terms = terms_for(world.castaways.at(cook.role), Chore::cook);
  ++terms.costs[cook.item];
  terms.gives = {{*find_item(cook.item)->cooks_into, 1}};
  return terms;
}

constexpr Work<Cook> cooking{.candidates = one_for_each_item_in_bag<Cook>,
                             .check = is_raw,
                             .terms = cooking_terms,
                             .effort = effort_of_chore<Chore::cook>};

}  // namespace

void add_food_actions(Actions& actions) {
  actions.add<Eat, eating>();
  actions.add<Cook, cooking>();
}

}  // namespace lw::island
