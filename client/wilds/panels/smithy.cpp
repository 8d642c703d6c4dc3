// The crucible, the recipes and new tools.
#include "client/wilds/facts.hpp"
#include "client/wilds/panels.hpp"

namespace lw::wilds {
namespace {

using namespace ui;

Node ore_row(const Sight& sight, const std::string& ore) {
  const int chosen = value_or_zero(sight.model.melt, ore);
  const std::string name = name_of_item(sight, ore);
  const auto step = [&](int change, const char* sprite, const char* key) {
    return button("why", sight.send(CountOre{ore, change}), {picture(sprite)})
        .label(sight.say(key, {{"name", name}}));
  };
  const std::string count = std::to_string(chosen) + " / " + std::to_string(sight.world.held(ore));
  return box("line counted",
             {item_picture(ore), sentence("", name), step(-1, "icon-minus", "crucible.less"),
              span("value", count), step(1, "icon-plus", "crucible.more")});
}

Node melting_row(const Sight& sight, bool into_ingots) {
  const Offer offer = sight.offer(Smelt{sight.model.melt, into_ingots});
  if (offer.terms.gives.empty()) {
    return into_ingots ? remark(sight.say("crucible.too_full")) : Node{};
  }
  const std::string what = listed(sight, offer.terms.gives);
  const std::string& made = offer.terms.gives.begin()->first;
  const Node row =
      deed_row(sight, offer, {item_picture(made), sight.say("crucible.melt", {{"what", what}})});
  return into_ingots ? box("group", {row, fact_list(facts_of(sight, alloy_of(*as<Ingot>(made))))})
                     : row;
}

Node forging_group(const Sight& sight) {
  const std::vector<std::string> ingots = held_of<Ingot>(sight.world);
  const Line title{icon("forge"), sight.say("forge")};
  if (ingots.empty()) {
    const std::string count = std::to_string(rules().work.tools.ingots);
    return group(title, {remark(sight.say("no_ingots", {{"n", count}}))});
  }
  const std::string chosen =
      contains(ingots, sight.model.ingot) ? sight.model.ingot : ingots.front();
  Node tiles = box("lots");
  for (const std::string& ingot : ingots) {
    tiles.add(item_tile(sight, ingot, sight.world.held(ingot), PickIngot{ingot})
                  .attribute("aria-pressed", ingot == chosen ? "true" : "false"));
  }
  std::vector<Node> rows{tiles, fact_list(facts_of(sight, alloy_of(*as<Ingot>(chosen))))};
  for (const ToolKind kind : all_values<ToolKind>()) {
    rows.push_back(deed_row(sight, sight.offer(Forge{kind, chosen}),
                            face_of({sprite_of(kind, chosen), name_of_tool(sight, kind, chosen)})));
  }
  return group(title, rows);
}

}  // namespace

std::vector<Node> crucible_groups(const Sight& sight) {
  std::vector<Node> ores;
  for (const std::string& ore : held_of<Ore>(sight.world)) {
    ores.push_back(ore_row(sight, ore));
  }
  if (sight.model.melt.empty()) {
    ores.push_back(remark(sight.say(ores.empty() ? "no_ores" : "crucible.how")));
  } else {
    ores.insert(ores.end(), {melting_row(sight, true), melting_row(sight, false)});
  }
  ores.push_back(wear_tag(sight, ToolKind::crucible));
  return {group({sprite_of(sight.world, ToolKind::crucible), sight.say("bench.crucible")}, ores)};
}

std::vector<Node> craft_groups(const Sight& sight) {
  std::vector<Node> recipes;
  for (const Recipe& recipe : rules().work.recipes) {
    recipes.push_back(
        deed_row(sight, sight.offer(Craft{{recipe.id}}),
                 {item_picture(recipe.id), listed(sight, {{recipe.id, recipe.makes}})}));
  }
  return {group({icon("craft"), sight.say("bench.craft")}, recipes), forging_group(sight)};
}

}  // namespace lw::wilds
