// The island's one clock. It moves to the next moment at which somebody's task ends, once everybody
// who is playing has chosen one. Ticks only measure how long one castaway has waited for the other.
#pragma once

#include "island/world.hpp"

namespace lw::island {

/// Pays its energy. One that takes no time is over at once.
void begin_task(World& world, Role role, Task task);
/// Gives the share of the result that its minutes have earned, and hands back the rest of what it
/// cost. It does nothing for a castaway without a task.
void end_task(World& world, Role role);

/// Whether the castaway has chosen, and can do nothing more until the partner has.
bool is_waiting(const World& world, Role role);

/// Lets animals act and time pass, until somebody has to choose.
void advance(World& world);

}  // namespace lw::island
