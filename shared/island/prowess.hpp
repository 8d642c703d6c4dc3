// How well a castaway fights.
#pragma once

#include "island/world.hpp"

namespace lw::island {

struct Attack {
  /// In percent.
  Decimal accuracy;
  int most_damage = 0;
};

/// The right, unless that arm cannot hold anything.
Slot weapon_hand(const Body& body);

Attack melee_of(const Castaway& castaway);
/// Nothing unless a bow is held and the quiver has arrows.
std::optional<Attack> ranged_of(const Castaway& castaway);
int armor_of(const Castaway& castaway, bool is_protecting);

/// Of any hit, a castaway's or an animal's.
Range damage_range(int most_damage);

}  // namespace lw::island
