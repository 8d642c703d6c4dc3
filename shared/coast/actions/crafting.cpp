// Making things at a station, and mending them anywhere.
#include "coast/ground.hpp"
#include "coast/place.hpp"
#include "coast/skills.hpp"

namespace lw::coast {
namespace {

constexpr int most_at_once = 100;

std::vector<Craft> every_recipe(const World& /*world*/, Role /*role*/) {
  std::vector<Craft> crafts;
  for (const craft::Recipe& recipe : rules().recipes) {
    crafts.push_back({recipe.id});
  }
  return crafts;
}

Verdict can_make_here(const World& world, const By<Craft>& make) {
  const craft::Recipe* recipe = find_recipe(make.recipe);
  const Player& player = world.players.at(make.role);
  if (recipe == nullptr) {
    return refuse(reason::nothing_there);
  }
  if (make.times < 1 || make.times > most_at_once) {
    return refuse(reason::bad_count);
  }
  if (Verdict too_low = has_level(player, recipe->skill, recipe->level)) {
    return too_low;
  }
  return recipe->station.empty() ? Verdict{} : is_near(player, recipe->station);
}

Terms recipe_terms(const World& /*world*/, const By<Craft>& make) {
  return find_recipe(make.recipe)->terms(make.times);
}

void gain_practice(World& world, const By<Craft>& make) {
  const craft::Recipe& recipe = *find_recipe(make.recipe);
  gain_xp(world.players.at(make.role), recipe.skill, recipe.xp * make.times);
}

}  // namespace

void add_crafting_actions(Actions& actions) {
  actions.add<Craft>({.candidates = every_recipe,
                      .check = can_make_here,
                      .terms = recipe_terms,
                      .apply = gain_practice});
}

}  // namespace lw::coast
