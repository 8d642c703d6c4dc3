// What time, effort and food do to a castaway.
#pragma once

#include "island/content.hpp"
#include "island/world.hpp"

namespace lw::island {

/// Somebody just washed up, who knows nothing yet.
Castaway newcomer(World& world, Role role);

/// Returns how much of it the bar could pay. The torso pays for the rest.
Decimal spend_energy(Castaway& castaway, int energy);
/// Gives a share of a task's energy back, to the bar and the torso as each paid for it.
void return_energy(Body& body, const Task& task, Decimal share);

bool would_relieve(const Body& body, const Meal& meal);
void take_meal(World& world, Role role, const Meal& meal);

void live_a_minute(World& world, Role role);

}  // namespace lw::island
