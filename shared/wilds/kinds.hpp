// The words that the Wilds' rules, saves and actions share.
#pragma once

#include "core/basics.hpp"
#include "craft/chance.hpp"
#include "craft/decimal.hpp"

namespace lw::wilds {

using craft::Decimal;
using craft::Range;

BOOST_DEFINE_ENUM_CLASS(Colour, red, golden, green, blue, purple, pale)
BOOST_DEFINE_ENUM_CLASS(Size, small, large)
/// Timber is a sapling, a stump or a pile of branches.
BOOST_DEFINE_ENUM_CLASS(Family, rock, soil, tree, timber, plant, insect, animal, fish, big_fish,
                        monster)

BOOST_DEFINE_ENUM_CLASS(ToolKind, pickaxe, drill, axe, shovel, scythe, rod, knife, pot, pan,
                        crucible, cauldron, sword, bow, armour)
/// What one of the two roles is faster at.
BOOST_DEFINE_ENUM_CLASS(Trade, mining, smelting, crafting, plants, fishing, cooking, brewing)

BOOST_DEFINE_ENUM_CLASS(Landmark, lake, cave, nest, mansion, town, route)
BOOST_DEFINE_ENUM_CLASS(Lock, bronze, silver, gold)
BOOST_DEFINE_ENUM_CLASS(Shop, general, grocer, smith, apothecary, locksmith, curios)
BOOST_DEFINE_ENUM_CLASS(Service, analysis, scanning)
BOOST_DEFINE_ENUM_CLASS(Dodge, duck, jump, sidestep)

/// What a food does until the next is eaten. `thrift`, `walking` and `working` are the percent of
/// hunger that regenerating, moving and jobs no longer cause.
BOOST_DEFINE_ENUM_CLASS(Bonus, regeneration, health, threshold, thrift, walking, working)
using Bonuses = std::map<Bonus, int>;
/// What a food is fried in.
BOOST_DEFINE_ENUM_CLASS(Medium, dry, plant_juice, meat_juice, oil)

// A line each: out of doors, in caves and mansions, in nests, for the body, at the fire, in towns
// and for brewing, and the bad ones. docs/wilds.md says what each does. Ingredients draw theirs by
// position, so this list must stay as it is once worlds exist.
// clang-format off
BOOST_DEFINE_ENUM_CLASS(Effect,
    swiftness, mining, reaping, bounty, toughness, mending, scouting, luring, angling, patience, baiting, salvage,
    night_sight, door_sense, floating, fortune, lockpicking, light_step,
    might, haste, stoneskin, evasion, marksman,
    healing, vigour, regeneration, satiety,
    embers, gourmet, precision, furnace, tinkering,
    haggling, patronage, wayfaring, potency, insight,
    sloth, craving, frailty)
// clang-format on

inline bool is_bad(Effect effect) {
  return effect >= Effect::sloth;
}

/// Any other lasts for a while.
inline bool works_at_once(Effect effect) {
  return effect == Effect::healing || effect == Effect::mending || effect == Effect::insight;
}

/// A kind of fixture or creature with its adjectives. In one world, equal specimens behave alike.
struct Specimen {
  std::string kind;
  Colour colour = Colour::red;
  Size size = Size::small;

  bool operator==(const Specimen&) const = default;
};
BOOST_DESCRIBE_STRUCT(Specimen, (), (kind, colour, size))

/// So many percent more, or with a negative figure less.
inline int raised(int amount, int percent) {
  return amount * (100 + percent) / 100;
}

/// The time of something that goes so many percent faster.
inline int quickened(int ticks, int percent) {
  return ticks * 100 / (100 + percent);
}

/// Draws a key as often as its weight says. The map must not be empty.
template <class Key>
Key draw_from(Random& random, const std::map<Key, int>& weights) {
  return craft::draw_weighted(random, weights, [](const auto& entry) { return entry.second; })
      .first;
}

}  // namespace lw::wilds
