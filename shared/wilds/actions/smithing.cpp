// The crucible, and making and melting tools.
#include <algorithm>

#include "wilds/jobs.hpp"
#include "wilds/tools.hpp"

namespace lw::wilds {
namespace {

/// One ore, and one of each of two. Any other mixture can be asked for too.
std::vector<Smelt> each_small_melt(const World& world, Role /*role*/) {
  std::vector<Smelt> all;
  std::vector<std::string> earlier;
  for (const auto& [item, count] : world.bag) {
    if (as<Ore>(item)) {
      all.insert(all.end(), {{{{item, 1}}, true}, {{{item, 1}}, false}});
      for (const std::string& other : earlier) {
        all.push_back({{{other, 1}, {item, 1}}, true});
      }
      earlier.push_back(item);
    }
  }
  return all;
}

Verdict is_melt(const World& /*world*/, const By<Smelt>& act) {
  const CrucibleRules& rule = rules().work.crucible;
  const auto is_no_ore = [&](const auto& ore) {
    return !as<Ore>(ore.first) || ore.second < 1 || ore.second > rule.most_ores;
  };
  if (act.ores.empty() || any_in(act.ores, is_no_ore)) {
    return refuse(reason::nothing_there);
  }
  return refuse_unless(length(act.ores) <= rule.most_metals && total_of(act.ores) <= rule.most_ores,
                       reason::no_room);
}

Ingot ingot_from(const Goods& ores) {
  Ingot ingot;
  for (const auto& [ore, count] : ores) {
    ingot.metals.push_back(as<Ore>(ore)->metal);
  }
  return ingot;
}

Terms smelting_terms(const World& /*world*/, const By<Smelt>& act) {
  const int half_rounded_up = (total_of(act.ores) + 1) / 2;
  return {
      .costs = act.ores,
      .gives = {{act.into_ingots ? id_of(ingot_from(act.ores)) : plain_metal, half_rounded_up}}};
}

Labour smelting_time(const World& /*world*/, const By<Smelt>& act) {
  const int melting_point = alloy_of(ingot_from(act.ores)).melting_point;
  return {melting_point / rules().work.crucible.degrees_per_tick, ToolKind::crucible,
          Trade::smelting, Effect::furnace};
}

constexpr Work<Smelt> smelting{.manner = Manner::at_the_fire,
                               .candidates = each_small_melt,
                               .check = is_melt,
                               .terms = smelting_terms,
                               .labour = smelting_time};

template <class Arguments>
Labour short_craftwork(const World& /*world*/, const By<Arguments>& /*act*/) {
  return craftwork(rules().work.fire.craft_ticks);
}

Verdict is_ingot(const World& /*world*/, const By<BreakIngot>& act) {
  return refuse_unless(as<Ingot>(act.item).has_value(), reason::nothing_there);
}

Terms breaking_terms(const World& /*world*/, const By<BreakIngot>& act) {
  return {.costs = {{act.item, 1}}, .gives = {{plain_metal, 1}}};
}

constexpr Work<BreakIngot> breaking{.manner = Manner::at_the_fire,
                                    .candidates = each_item_in_bag<BreakIngot>,
                                    .check = is_ingot,
                                    .terms = breaking_terms,
                                    .labour = short_craftwork};

std::vector<Forge> each_tool_of_each_ingot(const World& world, Role /*role*/) {
  std::vector<Forge> all;
  for (const auto& [item, count] : world.bag) {
    if (as<Ingot>(item)) {
      for (const ToolKind kind : all_values<ToolKind>()) {
        all.push_back({kind, item});
      }
    }
  }
  return all;
}

Verdict can_forge(const World& world, const By<Forge>& act) {
  if (!as<Ingot>(act.ingot)) {
    return refuse(reason::nothing_there);
  }
  return refuse_unless(length(world.tools.at(act.kind)) < rules().work.tools.most_of_a_kind,
                       reason::no_room);
}

Terms forging_terms(const World& /*world*/, const By<Forge>& act) {
  return {.costs = {{act.ingot, rules().work.tools.ingots}}};
}

Labour forging_time(const World& /*world*/, const By<Forge>& /*act*/) {
  return craftwork(rules().work.tools.forge_ticks);
}

void take_up_new_tool(World& world, const By<Forge>& act) {
  std::vector<Tool>& tools = world.tools.at(act.kind);
  tools.insert(tools.begin(), new_tool(act.ingot));
  world.log.note({Happening::forged, act.role, name_of(act.kind)});
}

constexpr Work<Forge> forging{.manner = Manner::at_the_fire,
                              .candidates = each_tool_of_each_ingot,
                              .check = can_forge,
                              .terms = forging_terms,
                              .labour = forging_time,
                              .finish = take_up_new_tool};

template <class Arguments>
std::vector<Arguments> each_spare_tool(const World& world, Role /*role*/) {
  std::vector<Arguments> all;
  for (const auto& [kind, tools] : world.tools) {
    for (int index = 1; index < length(tools); ++index) {
      all.push_back({{kind, nth(tools, index).ingot}});
    }
  }
  return all;
}

/// The last of a kind is always the one in use, and so is never melted.
template <class Tools>
auto find_spare(Tools& tools, const SpareTool& wanted) {
  return std::find_if(tools.begin() + 1, tools.end(),
                      [&](const Tool& tool) { return tool.ingot == wanted.ingot; });
}

template <class Arguments>
Verdict is_spare(const World& world, const By<Arguments>& act) {
  const std::vector<Tool>& tools = world.tools.at(act.kind);
  return refuse_unless(find_spare(tools, act) != tools.end(), reason::nothing_there);
}

/// The one that was in use goes last, so that each of several alike gets its turn.
void swap_tools(World& world, const By<UseTool>& act) {
  std::vector<Tool>& tools = world.tools.at(act.kind);
  const auto spare = find_spare(tools, act);
  std::iter_swap(tools.begin(), spare);
  std::rotate(spare, spare + 1, tools.end());
}

constexpr Work<UseTool> changing_tool{
    .candidates = each_spare_tool<UseTool>, .check = is_spare, .finish = swap_tools};

void melt_down(World& world, const By<MeltTool>& act) {
  std::vector<Tool>& tools = world.tools.at(act.kind);
  tools.erase(find_spare(tools, act));
  gain(world, act.role, {{act.ingot, rules().work.tools.ingots_back}});
}

constexpr Work<MeltTool> melting{.manner = Manner::at_the_fire,
                                 .candidates = each_spare_tool<MeltTool>,
                                 .check = is_spare,
                                 .labour = short_craftwork,
                                 .finish = melt_down};

}  // namespace

void add_smithing_actions(Actions& actions) {
  actions.add<Smelt, smelting>();
  actions.add<BreakIngot, breaking>();
  actions.add<Forge, forging>();
  actions.add<UseTool, changing_tool>();
  actions.add<MeltTool, melting>();
}

}  // namespace lw::wilds
