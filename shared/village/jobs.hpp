// The work that villagers can be taught. What they gather goes into their arms, and on the pile.
#pragma once

#include "village/world.hpp"

namespace lw::village {

/// Whether the village has what a job takes, such as the boat, or the bridge to the field.
bool is_possible(const World& world, Job job);

/// What the villager would work on now. Their jobs take turns.
std::optional<Shift> next_shift(World& world, const Villager& villager);
/// Does nothing if somebody else has been quicker.
void work(World& world, Villager& villager, const Shift& shift);

bool can_unload(const World& world, const Villager& villager);
/// Whatever does not fit on the pile stays in their arms.
void unload(World& world, Villager& villager);

}  // namespace lw::village
