// Who is where, and for whom time counts.
#pragma once

#include "island/world.hpp"

namespace lw::island {

/// Present, and not left behind. Time does not touch anybody else.
bool is_playing(const World& world, Role role);
bool is_doing(const Castaway& castaway, Manner manner);
/// Playing, and there and not on the way.
bool is_at(const World& world, Role role, const std::string& location);
bool is_beside_partner(const World& world, Role role);
/// Beside the partner, who is not fighting and so can be treated or taught.
bool has_partner_at_hand(const World& world, Role role);
/// Null unless the castaway is one of its fighters.
const Fight* fight_of(const World& world, Role role);

void tell_everyone(World& world, const Event& event);
void tell_those_at(World& world, const std::string& location, const Event& event);

}  // namespace lw::island
