// data/island/items.json.
#pragma once

#include "island/kinds.hpp"

namespace lw::island {

struct Risk {
  int chance = 100;
  Condition condition = Condition::poisoned;
  Severity severity = Severity::light;
};
BOOST_DESCRIBE_STRUCT(Risk, (), (chance, condition, severity))

/// What something does that is eaten or drunk. The bars change by these amounts.
struct Meal {
  int hunger = 0;
  int thirst = 0;
  int energy = 0;
  std::optional<FoodGroup> group;
  std::vector<Risk> risks;
  /// The chance of each item that may be left over.
  Goods leaves;
};
BOOST_DESCRIBE_STRUCT(Meal, (), (hunger, thirst, energy, group, risks, leaves))

/// What a weapon or an arrow adds.
struct Edge {
  int damage = 0;
  int accuracy = 0;
};
BOOST_DESCRIBE_STRUCT(Edge, (), (damage, accuracy))

struct Clothing {
  bool is_warm = false;
  bool gives_shade = false;
  bool is_waterproof = false;
  int armor = 0;
};
BOOST_DESCRIBE_STRUCT(Clothing, (), (is_warm, gives_shade, is_waterproof, armor))

struct Item {
  std::string id;
  Decimal kg;
  /// Its lifetime on the ground.
  int decay_hours = 0;
  std::vector<std::string> types;
  /// The hours that it feeds a campfire.
  Decimal fuel;

  /// With 0 it stacks. Otherwise each piece wears out by itself.
  int health = 0;
  /// What is left of a piece that was not made here.
  std::optional<int> found_health;
  std::vector<Slot> slots;
  /// It takes both hands, and is kept in the right.
  bool is_bow = false;
  /// The health that a torch loses in an hour while it is lit.
  int burns = 0;
  Edge edge;
  std::optional<Clothing> clothing;

  std::optional<Meal> meal;
  std::optional<std::string> cooks_into;
};
BOOST_DESCRIBE_STRUCT(Item, (),
                      (id, kg, decay_hours, types, fuel, health, found_health, slots, is_bow, burns,
                       edge, clothing, meal, cooks_into))

struct ItemRules {
  /// The health that worn clothes lose in a day.
  Decimal clothing_wear;
  /// A recipe that asks for a type uses up what comes first here.
  std::vector<Item> items;
};
BOOST_DESCRIBE_STRUCT(ItemRules, (), (clothing_wear, items))

}  // namespace lw::island
