#pragma once

#include "village/world.hpp"

namespace lw::village {

/// One tick of a villager's life.
void live(World& world, Villager& villager);

/// Sends a villager off on an errand. If there is no way there, they stay where they are a while.
void send(World& world, Villager& villager, Errand errand, Tile goal);
/// Those who are only strolling come over to look at something new.
void gather_round(World& world, Tile sight);

bool is_aboard(const Villager& villager);
bool is_supper_on(const World& world);

}  // namespace lw::village
