// Villagers wish for small things, one villager at a time. What they get stays in the village.
#pragma once

#include "village/content.hpp"

namespace lw::village {

/// The keepsake that a villager wishes for just now, or null.
const Recipe* wish_of(const World& world, const Villager& villager);

bool is_carried(const std::string& keepsake);
/// The keepsake that a villager has been given to carry, or null.
const std::string* carried_by(const World& world, const Villager& villager);

/// Unless somebody is waiting already, whoever has had the fewest wishes thinks of one. None comes
/// on the first day, or before the bridge.
void wake_a_wish(World& world);

}  // namespace lw::village
