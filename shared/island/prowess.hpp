// How well a castaway fights.
#pragma once

#include "island/rules/danger.hpp"
#include "island/world.hpp"

namespace lw::island {

struct Attack {
  /// In percent.
  Decimal accuracy;
  int most_damage = 0;

  // What those two are made of.
  Edge bare;
  Edge by_weapon;
  Edge by_skill;
  int damage_by_strength = 0;
  /// Agility multiplies the accuracy by this.
  Decimal aim;
};

/// What a level of Fighting adds to every attack, and to the armor of one who protects.
Edge edge_at_level(int level);
int protection_at_level(int level);

/// The right, unless that arm cannot hold anything.
Slot weapon_hand(const Body& body);

Attack melee_of(const Castaway& castaway);
/// Nothing unless a bow is held and the quiver has arrows.
std::optional<Attack> ranged_of(const Castaway& castaway);
int armor_of(const Castaway& castaway, bool is_protecting);

/// Of any hit, a castaway's or an animal's.
Range damage_range(int most_damage);

}  // namespace lw::island
