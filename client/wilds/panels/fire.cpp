// The campfire, and the choice of what to work with there.
#include "client/wilds/panels.hpp"
#include "wilds/campfire.hpp"
#include "wilds/lore.hpp"

namespace lw::wilds {
namespace {

using namespace ui;

std::string bench_sprite(const World& world, Bench bench) {
  const std::map<Bench, ToolKind> tools{{Bench::cauldron, ToolKind::cauldron},
                                        {Bench::knife, ToolKind::knife},
                                        {Bench::pan, ToolKind::pan},
                                        {Bench::pot, ToolKind::pot},
                                        {Bench::crucible, ToolKind::crucible}};
  return tools.contains(bench) ? sprite_of(world, tools.at(bench)) : icon("craft");
}

/// Nothing while there is only the cauldron.
Node bench_switches(const Sight& sight) {
  std::vector<Node> switches;
  for (const Bench bench : all_values<Bench>()) {
    if (is_revealed(sight.world, bench)) {
      const Line line{bench_sprite(sight.world, bench), sight.say("bench." + name_of(bench))};
      switches.push_back(switch_button(sight, bench, line, bench == sight.model.bench)
                             .add(unseen_mark(sight, name_of(bench))));
    }
  }
  return length(switches) > 1 ? box("switches", switches) : Node{};
}

/// Food that has come along in the pan would only go on frying at the next fire.
Node leftovers_row(const Sight& sight) {
  if (!sight.world.pan.food) {
    return {};
  }
  const std::string dish = id_of(dish_in_pan(sight.world));
  return deed_row(
      sight, sight.offer(ServePan{}),
      {item_picture(dish), sight.say("pan.serve"), {span("tag", name_of_item(sight, dish))}});
}

std::vector<Node> groups_at_bench(const Sight& sight, const Hint& hint) {
  switch (sight.model.bench) {
    case Bench::knife:
      return knife_groups(sight);
    case Bench::pan:
      return pan_groups(sight);
    case Bench::pot:
      return pot_groups(sight);
    case Bench::craft:
      return craft_groups(sight);
    case Bench::crucible:
      return crucible_groups(sight);
    case Bench::cauldron:
      break;
  }
  return cauldron_groups(sight, hint);
}

}  // namespace

Node fire_panel(const Sight& sight, const Hint& hint) {
  if (!sight.world.room().has_fire) {
    const Face face = face_of({icon("fire"), sight.say("deed.light")});
    return box("groups", {deed_row(sight, sight.offer(LightFire{}), face), leftovers_row(sight),
                          remark(sight.say("about.fire"))});
  }
  std::vector<Node> groups = groups_at_bench(sight, hint);
  groups.insert(groups.begin(), bench_switches(sight));
  groups.push_back(deed_row(sight, sight.offer(PutOutFire{}),
                            face_of({icon("put-out"), sight.say("deed.put_out")})));
  return box("groups", groups);
}

std::vector<Node> extract_rows(const Sight& sight, const std::string& raw) {
  std::vector<Node> rows;
  for (const auto& [extract, count] : extracts_of(sight.world, *as<Raw>(raw))) {
    const std::string what =
        as<Ingredient>(extract) ? sight.say("an_ingredient") : listed(sight, {{extract, count}});
    Offer offer = sight.offer(Extract{raw, extract});
    // Every row of the group costs the same thing, which its title shows.
    offer.terms = {};
    rows.push_back(deed_row(sight, offer,
                            {item_picture(extract), sight.say("deed.extract", {{"what", what}})}));
  }
  return rows;
}

std::vector<Node> knife_groups(const Sight& sight) {
  const std::vector<std::string> raws = held_of<Raw>(sight.world);
  std::vector<Node> rows{wear_tag(sight, ToolKind::knife)};
  for (const std::string& raw : raws) {
    Face face = face_of_item(sight, raw);
    for (const auto& [extract, count] : extracts_of(sight.world, *as<Raw>(raw))) {
      face.tags.push_back(item_tag(sight, extract, std::to_string(count)));
    }
    rows.push_back(choice_row(sight, OpenSheet{OpenItem{raw}}, face,
                              span("value", std::to_string(sight.world.held(raw)))));
  }
  rows.push_back(raws.empty() ? remark(sight.say("nothing_to_cut")) : Node{});
  return {group({sprite_of(sight.world, ToolKind::knife), sight.say("bench.knife")}, rows)};
}

}  // namespace lw::wilds
