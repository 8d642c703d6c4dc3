// The three ways to repair a tool.
#include "wilds/jobs.hpp"
#include "wilds/prices.hpp"
#include "wilds/tools.hpp"

namespace lw::wilds {
namespace {

Verdict is_worn(const World& world, ToolKind kind) {
  const Tool& tool = tool_of(world, kind);
  return refuse_unless(tool.durability < metal_of(tool).hardness, reason::no_need);
}

void mend(World& world, Role role, ToolKind kind, int durability) {
  repair(world.tools.at(kind).front(), durability);
  world.log.note({Happening::repaired, role, name_of(kind)});
}

std::vector<Patch> each_tool(const World& /*world*/, Role /*role*/) {
  std::vector<Patch> all;
  for (const ToolKind kind : all_values<ToolKind>()) {
    all.push_back({kind});
  }
  return all;
}

Verdict can_patch(const World& world, const By<Patch>& act) {
  return is_worn(world, act.kind);
}

Terms patching_terms(const World& /*world*/, const By<Patch>& /*act*/) {
  return {.costs = {{plain_metal, 1}}};
}

Labour patching_time(const World& /*world*/, const By<Patch>& /*act*/) {
  return craftwork(rules().work.fire.craft_ticks);
}

void patch_up(World& world, const By<Patch>& act) {
  mend(world, act.role, act.kind, rules().work.tools.repair_per_metal);
}

constexpr Work<Patch> patching{.manner = Manner::at_the_fire,
                               .candidates = each_tool,
                               .check = can_patch,
                               .terms = patching_terms,
                               .labour = patching_time,
                               .finish = patch_up};

std::vector<Repair> each_repair(const World& /*world*/, Role /*role*/) {
  std::vector<Repair> all;
  for (const ToolKind kind : all_values<ToolKind>()) {
    for (const Remedy remedy : all_values<Remedy>()) {
      all.push_back({kind, remedy});
    }
  }
  return all;
}

Verdict can_repair(const World& world, const By<Repair>& act) {
  Verdict refusal = is_worn(world, act.kind);
  if (refusal || act.by == Remedy::grindstone) {
    return refusal;
  }
  return can_visit_town(world, act.role, contains(world.shops, Shop::smith));
}

Terms repair_terms(const World& world, const By<Repair>& act) {
  if (act.by == Remedy::smith) {
    return {.costs = {{coin, price_to_repair(world, tool_of(world, act.kind))}}};
  }
  return {.costs = {{name_of(act.by), 1}}};
}

Labour repair_time(const World& /*world*/, const By<Repair>& act) {
  return act.by == Remedy::smith ? Labour{} : craftwork(rules().work.fire.craft_ticks);
}

void renew(World& world, const By<Repair>& act) {
  mend(world, act.role, act.kind, metal_of(tool_of(world, act.kind)).hardness);
}

constexpr Work<Repair> repairing{.candidates = each_repair,
                                 .check = can_repair,
                                 .terms = repair_terms,
                                 .labour = repair_time,
                                 .finish = renew};

}  // namespace

void add_repairing_actions(Actions& actions) {
  actions.add<Patch, patching>();
  actions.add<Repair, repairing>();
}

}  // namespace lw::wilds
