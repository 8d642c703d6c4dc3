// A traveller's health and hunger, and what food and potions do.
#pragma once

#include "wilds/party.hpp"

namespace lw::wilds {

int most_health(const World& world, Role role);
/// Health comes back while hunger is below this.
int healing_threshold(const Traveller& traveller);
/// Present, and with some health.
bool is_fit(const World& world, Role role);
void hurt(World& world, Role role, int damage);

/// By so much, less what the bonus and the potions spare.
void grow_hungry(World& world, Role role, Decimal hunger, Bonus sparing);
void regenerate_for_a_tick(World& world, Role role);

struct Meal {
  int fills = 0;
  Bonuses bonuses;
  std::vector<Effect> spices;
};
/// Nothing for what cannot be eaten. A raw plant can, so that nobody starves for want of a fire,
/// but it has no bonus.
std::optional<Meal> meal_of(const std::string& item);
/// All of them together.
Meal stew_of(const Goods& foods);
/// Its bonuses take the place of the earlier ones.
void eat(World& world, Role role, const Meal& meal);

/// Healing, mending and insight work at once, by as much more as the others would last longer.
void take_effect(World& world, Role role, Effect effect, int ticks);
void wear_off_for_a_tick(World& world);

}  // namespace lw::wilds
