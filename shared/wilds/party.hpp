// What the two travellers share: the bag and the potions at work.
#pragma once

#include "wilds/items.hpp"
#include "wilds/world.hpp"

namespace lw::wilds {

bool is_present(const World& world, Role role);

/// Beyond the most of a kind, the rest is left behind.
void add_to_bag(World& world, const Goods& goods);
void take_from_bag(World& world, const std::string& item, int count);
/// Adds them, and tells of it.
void gain(World& world, Role role, const Goods& goods);

/// Takes a tenth of what is burning, and if need be lights the next one. False if there is none.
bool burn_a_tenth(World& world, int& tenths_left, const std::string& item);

/// For after a key has been paid, which a potion may spare.
void maybe_keep_key(World& world, Role role, Lock lock);

/// The effect's figure while it lasts, and else 0.
int strength_of(const World& world, Effect effect);
bool is_under(const World& world, Effect effect);

}  // namespace lw::wilds
