// The fire and the pan, which go on by themselves.
#pragma once

#include "wilds/items.hpp"
#include "wilds/world.hpp"

namespace lw::wilds {

void burn_for_a_tick(World& world);
void fry_for_a_tick(World& world);
/// Whether this traveller's food is on its way up to its best.
bool is_frying(const World& world, Role role);

/// What would come out of the pan now. It must hold a food.
Dish dish_in_pan(const World& world);

/// Keeps the list in order, with each medium once.
void add_medium(std::vector<Medium>& media, Medium medium);

}  // namespace lw::wilds
