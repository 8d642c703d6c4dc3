// How landmarks are found, entered and left.
#pragma once

#include "wilds/world.hpp"

namespace lw::wilds {

/// For each new room out of doors. Whatever has a full list is not found.
void look_for_landmark(World& world);

/// The areas to which the party knows a route from here.
std::vector<int> routes_from_here(const World& world);

void enter_site(World& world, int id);
/// It is gone for good.
void leave_site(World& world);
/// A mansion or a nest throws the party out if nobody who is there has any health. It is asked only
/// when somebody has been hurt, so that a partner who drops out for a moment does not lose it.
void leave_if_beaten(World& world);

void begin_battle(World& world, Role first);
/// Whether it is the monster's turn. The party must be in a nest.
bool is_attacked(const World& world);
/// The party's turns against this monster, in arrows.
int shots_in_a_round(const World& world);

}  // namespace lw::wilds
