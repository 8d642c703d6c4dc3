#include "wilds/party.hpp"

namespace lw::wilds {
namespace {

constexpr int tenths = 10;
constexpr int most_soak_percent = 90;

}  // namespace

bool is_present(const World& world, Role role) {
  return contains(world.present, role);
}

Role partner_of(Role role) {
  return role == Role::builder ? Role::keeper : Role::builder;
}

void add_to_bag(World& world, const Goods& goods) {
  constexpr int most_coins = 1'000'000;
  for (const auto& [item, count] : goods) {
    const int most = item == coin ? most_coins : rules().goods.most_of_a_kind;
    world.bag[item] = std::min(world.held(item) + count, most);
  }
}

void take_from_bag(World& world, const std::string& item, int count) {
  if ((world.bag.at(item) -= count) == 0) {
    world.bag.erase(item);
  }
}

void gain(World& world, Role role, const Goods& goods) {
  if (!goods.empty()) {
    add_to_bag(world, goods);
    world.log.note({.what = Happening::gained, .who = role, .goods = goods});
  }
}

bool burn_a_tenth(World& world, int& tenths_left, const std::string& item) {
  if (tenths_left == 0) {
    if (world.held(item) == 0) {
      return false;
    }
    take_from_bag(world, item, 1);
    tenths_left = tenths;
  }
  --tenths_left;
  return true;
}

void maybe_keep_key(World& world, Role role, Lock lock) {
  if (Decimal(strength_of(world, Effect::lockpicking)).comes_up(world.random)) {
    gain(world, role, {{key_for(lock), 1}});
  }
}

int strength_of(const World& world, Effect effect) {
  return is_under(world, effect) ? rules().work.potions.strengths.at(effect) : 0;
}

bool is_under(const World& world, Effect effect) {
  return world.effects.contains(effect);
}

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
  const NestRules& rule = rules().landmarks.nests;
  const Tool& armour = tool_of(world, ToolKind::armour);
  const int whole =
      std::min(raised(rule.armour_percent, metal_of(armour).keenness), most_soak_percent);
  return std::max(0, whole - armour.overuse * rule.armour_loss_percent);
}

}  // namespace lw::wilds
