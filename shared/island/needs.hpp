// Everything that an action requires is a named amount in its terms. So a refusal lists all that is
// missing, and a screen can show each requirement, met or not.
#pragma once

#include "island/content.hpp"
#include "island/world.hpp"

namespace lw::island {

// clang-format off
BOOST_DEFINE_ENUM_CLASS(NeedKind,
    item,  // "axe": so many of an item, in the bag or in a hand
    any,   // "any:rope": so many of a type
    held,  // "held:spear": something of a type, in a hand
    is,    // "is:calm_sea": a State
    at,    // "at:workbench": the level that works on a Plot here
    left)  // "left:berries": so many of a stock
// clang-format on

struct Need {
  NeedKind kind = NeedKind::item;
  std::string id;

  static Need named(const std::string& name);
  bool is_met_by(const Item& item) const;
};

/// What the collector here holds, in hundredths of a bottle.
inline const std::string rainwater_need = "rainwater";

std::string need_for(State state);
bool holds_true(const World& world, Role role, State state);
/// How much a castaway has of what a need names.
int amount_of(const World& world, Role role, const std::string& name);

/// The costs name the items that would be used. A type that is short stays a type.
Terms terms_for(const Castaway& castaway, const Goods& needs, const Goods& costs);
Terms terms_for(const Castaway& castaway, Chore chore);

}  // namespace lw::island
