// The party's tools, weapons and armour: their wear, and what they are good for.
#pragma once

#include "wilds/party.hpp"

namespace lw::wilds {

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
