// The tools, their repair and their spares.
#include "wilds/tools.hpp"
#include "client/wilds/facts.hpp"
#include "client/wilds/panels.hpp"

namespace lw::wilds {
namespace {

using namespace ui;

Node wear_gauge(const Tool& tool) {
  return gauge_view("wear", {tool.durability, metal_of(tool).hardness});
}

std::vector<Node> repair_rows(const Sight& sight, ToolKind kind) {
  const Offer patch = sight.offer(Patch{kind});
  if (patch.refusal && patch.refusal->reason == reason::no_need) {
    return {};
  }
  std::vector<Node> rows{
      deed_row(sight, patch, face_of({sprite_of_item(plain_metal), sight.say("repair.metal")})),
      deed_row(sight, sight.offer(Repair{kind, Remedy::grindstone}),
               face_of({sprite_of_item("grindstone"), sight.say("repair.grindstone")}))};
  if (contains(sight.world.shops, Shop::smith)) {
    rows.push_back(deed_row(sight, sight.offer(Repair{kind, Remedy::smith}),
                            face_of({icon("smith"), sight.say("repair.smith")})));
  }
  return rows;
}

Node spare_group(const Sight& sight, ToolKind kind, const Tool& spare) {
  const SpareTool which{kind, spare.ingot};
  Face melt = face_of({icon("melt"), sight.say("deed.melt_tool")});
  melt.tags.push_back(
      item_tag(sight, spare.ingot, "+" + std::to_string(rules().work.tools.ingots_back)));
  return group(
      {sprite_of(kind, spare.ingot), name_of_tool(sight, kind, spare.ingot)},
      {wear_gauge(spare),
       deed_row(sight, sight.offer(UseTool{which}), face_of({icon("swap"), sight.say("deed.use")})),
       deed_row(sight, sight.offer(MeltTool{which}), melt)});
}

}  // namespace

std::vector<Node> tool_rows(const Sight& sight) {
  std::vector<Node> rows;
  for (const auto& [kind, tools] : sight.world.tools) {
    const Tool& tool = tools.front();
    Face face = face_of({sprite_of(kind, tool.ingot), name_of_tool(sight, kind, tool.ingot)});
    face.tags = {wear_tag(sight, kind)};
    rows.push_back(choice_row(sight, OpenSheet{kind}, face, wear_gauge(tool)));
  }
  return rows;
}

Node tool_sheet(const Sight& sight, ToolKind kind) {
  const std::vector<Tool>& tools = sight.world.tools.at(kind);
  const Tool& tool = tools.front();
  const Node words = box("group", {remark(sight.say("about." + name_of(kind))), wear_gauge(tool),
                                   wear_tag(sight, kind)});
  const Node about_it =
      box("groups", {box("about-it", {picture(sprite_of(kind, tool.ingot), "large"), words}),
                     box("inset", {fact_list(facts_of(sight, metal_of(tool)))})});
  Node deeds = box("groups", {box("group-rows", repair_rows(sight, kind))});
  for (int index = 1; index < length(tools); ++index) {
    deeds.add(spare_group(sight, kind, nth(tools, index)));
  }
  return sheet(sight.words, name_of_tool(sight, kind, tool.ingot), sight.send(OpenSheet{}),
               {about_it, deeds});
}

}  // namespace lw::wilds
