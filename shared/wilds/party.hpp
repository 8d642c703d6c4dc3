// What the two travellers share: the bag, the tools, the potions at work and the news.
#pragma once

#include "wilds/items.hpp"
#include "wilds/world.hpp"

namespace lw::wilds {

bool is_present(const World& world, Role role);
Role partner_of(Role role);

/// Beyond the most of a kind, the rest is left behind.
void add_to_bag(World& world, const Goods& goods);
void take_from_bag(World& world, const std::string& item, int count);
/// Adds them, and tells of it.
void gain(World& world, Role role, const Goods& goods);

/// Takes a tenth of what is burning, and if need be lights the next one. False if there is none.
bool burn_a_tenth(World& world, int& tenths_left, const std::string& item);

/// For after a key has been paid, which a potion may spare.
void maybe_keep_key(World& world, Role role, Lock lock);

/// The effect's figure while it lasts, and else 0.
int strength_of(const World& world, Effect effect);
bool is_under(const World& world, Effect effect);

Tool new_tool(const std::string& ingot);
const Tool& tool_of(const World& world, ToolKind kind);
Metal metal_of(const Tool& tool);
/// By one use.
void wear(World& world, ToolKind kind);
void repair(Tool& tool, int durability);
/// A sword's or a bow's. It falls by 1 with each use of a spent one, down to 1.
int damage_with(const World& world, ToolKind weapon);
/// The percent of a hit that the armour soaks up.
int soak_of(const World& world);

}  // namespace lw::wilds
