#include "wilds/tools.hpp"

namespace lw::wilds {

Tool new_tool(const std::string& ingot) {
  return {ingot, alloy_of(*as<Ingot>(ingot)).hardness};
}

const Tool& tool_of(const World& world, ToolKind kind) {
  return world.tools.at(kind).front();
}

Metal metal_of(const Tool& tool) {
  return alloy_of(*as<Ingot>(tool.ingot));
}

void wear(World& world, ToolKind kind) {
  Tool& tool = world.tools.at(kind).front();
  if (is_under(world, Effect::toughness)) {
    return;
  }
  if (tool.durability > 0) {
    --tool.durability;
  } else {
    tool.overuse = std::min(tool.overuse + 1, rules().work.tools.most_overuse);
  }
}

void repair(Tool& tool, int durability) {
  tool.durability = std::min(tool.durability + durability, metal_of(tool).hardness);
  tool.overuse = 0;
}

int damage_with(const World& world, ToolKind weapon) {
  const NestRules& rule = rules().landmarks.nests;
  const bool is_sword = weapon == ToolKind::sword;
  const Tool& tool = tool_of(world, weapon);
  const int keen = raised(is_sword ? rule.sword_damage : rule.bow_damage, metal_of(tool).keenness);
  return raised(std::max(1, keen - tool.overuse),
                strength_of(world, is_sword ? Effect::might : Effect::marksman));
}

int soak_of(const World& world) {
  constexpr int most_soak_percent = 90;
  const NestRules& rule = rules().landmarks.nests;
  const Tool& armour = tool_of(world, ToolKind::armour);
  const int whole =
      std::min(raised(rule.armour_percent, metal_of(armour).keenness), most_soak_percent);
  return std::max(0, whole - armour.overuse * rule.armour_loss_percent);
}

}  // namespace lw::wilds
