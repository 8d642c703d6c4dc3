// What can be carried. A place lists its items in its data.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/describe.hpp"

namespace lw::craft {

/// After one use in so many, a tool turns into another item.
struct Wear {
  int one_in = 1;
  std::string becomes;
};
BOOST_DESCRIBE_STRUCT(Wear, (), (one_in, becomes))

struct Tool {
  /// The kind of work that it does.
  std::string kind;
  /// Ranks the tools of a kind, and must reach a material's hardness.
  int tier = 1;
  /// The level from which it can be used.
  int level = 1;
  /// Percentage points added to each attempt's chance.
  int power = 0;
  /// Taken off each attempt's time. A worn tool's may be negative.
  int haste = 0;
  bool can_be_wielded = false;
  std::optional<Wear> wear;
};
BOOST_DESCRIBE_STRUCT(Tool, (), (kind, tier, level, power, haste, can_be_wielded, wear))

struct Item {
  std::string id;
  /// How many share a slot. With 0 it takes none, as coins do.
  int stack = 1;
  /// What a shop pays for it, if anything.
  std::optional<int> value;
  std::optional<Tool> tool;
};
BOOST_DESCRIBE_STRUCT(Item, (), (id, stack, value, tool))

/// A place's items, and the room that a player has for them.
struct Catalogue {
  int slots = 0;
  int belt_slots = 0;
  int most_of_a_kind = 0;
  std::vector<Item> items;

  /// Null if there is no such item.
  const Item* find(const std::string& id) const;
  std::vector<std::string> ids() const;
};
BOOST_DESCRIBE_STRUCT(Catalogue, (), (slots, belt_slots, most_of_a_kind, items))

}  // namespace lw::craft
