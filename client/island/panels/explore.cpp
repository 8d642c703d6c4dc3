// The Explore tab: the ways on, and all that can be done where the castaway is.
#include "client/island/looks.hpp"
#include "client/island/panels.hpp"
#include "client/island/rows.hpp"
#include "island/company.hpp"

namespace lw::island {
namespace {

using namespace ui;

Node ways_on(const Sight& sight) {
  const std::string here = shown_as(sight.world, sight.me().location);
  const Line title{picture_of(here), sight.name(here)};
  const std::vector<Offer> ways = sight.offers<Travel>();
  if (ways.size() == 1) {
    return group(title, deed_rows(sight, ways));
  }
  Node tiles = box("tiles ways");
  for (const Offer& way : ways) {
    const std::string goal = shown_as(sight.world, arguments_of<Travel>(way.action)->to);
    const Effort effort = *effort_of(sight.world, sight.role, way.action);
    tiles.add(deed_tile(sight, way, sight.name(goal), duration(sight, effort.minutes),
                        way.refusal
                            ? tag_view({picture_of("weight"), ""}, "short")
                            : tag_view({picture_of("energy"), std::to_string(effort.energy)})));
  }
  return group(title, {tiles}, sight.say("go_to"));
}

Node object_group(const Sight& sight, const Object& object) {
  std::vector<Node> rows;
  for (const std::string& id : object.offers) {
    const Offer offer = sight.offer(find_gathering(id) != nullptr ? make_action(Gather{id})
                                                                  : make_action(TakeComfort{id}));
    if (is_offered(offer)) {
      rows.push_back(deed_row(sight, offer));
    }
  }
  return group({picture_of(object.id), sight.name(object.id)}, rows);
}

Node spot_group(const Sight& sight, Spot spot) {
  const Pile& pile = sight.site().piles.at(spot);
  if (pile.empty()) {
    return {};
  }
  return group({picture_of(spot == Spot::ground ? "drop" : "bag"), sight.name(name_of(spot))},
               {pile_view(sight, pile, spot)});
}

Node pause_group(const Sight& sight) {
  std::vector<Node> rows = deed_rows(sight, sight.offers<Rest>());
  for (const Offer& offer : sight.offers<Sleep>()) {
    rows.push_back(deed_row(sight, offer));
  }
  return group({picture_of("rest"), sight.say("pause")}, rows);
}

Node partner_group(const Sight& sight) {
  const std::string partner = name_of(partner_of(sight.role));
  return group({picture_of(partner), sight.words("role." + partner)},
               deed_rows(sight, sight.offers<Teach>()));
}

Node buildings_to_begin(const Sight& sight) {
  std::vector<Offer> offers = sight.offers<Build>();
  std::erase_if(offers, [&](const Offer& offer) {
    return sight.site().unfinished.contains(
        find_building(arguments_of<Build>(offer.action)->id)->plot);
  });
  if (offers.empty()) {
    return {};
  }
  const Node opener =
      switch_row(sight, {picture_of("building"), sight.say("build_here")}, &Model::shows_buildings);
  const Node rows =
      sight.model.shows_buildings ? box("group-rows", deed_rows(sight, offers)) : Node{};
  return Node("section", "group", {opener, rows});
}

/// By the id under which the scene knows each.
std::vector<std::pair<std::string, Node>> groups_here(const Sight& sight) {
  std::vector<std::pair<std::string, Node>> groups;
  for (const Object& object : objects()) {
    groups.emplace_back(object.id, object_group(sight, object));
  }
  // The fire comes before the house, because there is most to do at it.
  for (const Plot plot : joined({Plot::fire}, all_values<Plot>())) {
    groups.emplace_back(name_of(plot), plot_group(sight, plot));
  }
  for (const Spot spot : {Spot::ground, Spot::remains}) {
    groups.emplace_back(name_of(spot), spot_group(sight, spot));
  }
  return groups;
}

}  // namespace

Node explore_panel(const Sight& sight) {
  if (const Fight* fight = fight_of(sight.world, sight.role)) {
    return fight_panel(sight, *fight);
  }
  const std::optional<Task>& task = sight.actual.castaways.at(sight.role).task;
  if (const auto journey = task ? arguments_of<Travel>(task->action) : std::nullopt) {
    const std::string goal = shown_as(sight.world, journey->to);
    return group({picture_of(on_the_way), sight.name(on_the_way)},
                 {line_view({picture_of(goal), sight.say("about." + goal)})});
  }
  Node picked = box("picked");
  Node others = box("groups");
  for (auto& [id, rows] : groups_here(sight)) {
    (id == sight.model.picked ? picked : others).add(std::move(rows));
  }
  others.add(buildings_to_begin(sight)).add(partner_group(sight)).add(pause_group(sight));
  return box("groups", {picked, ways_on(sight), others});
}

}  // namespace lw::island
