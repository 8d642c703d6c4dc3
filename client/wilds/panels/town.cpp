// At the counter of a shop or a service.
#include "client/wilds/panels.hpp"
#include "wilds/landmarks.hpp"
#include "wilds/lore.hpp"
#include "wilds/prices.hpp"

namespace lw::wilds {
namespace {

using namespace ui;

Node held_count(const Sight& sight, const std::string& item) {
  const int count = sight.world.held(item);
  return count == 0 ? Node{} : span("value", std::to_string(count));
}

Node repairs_group(const Sight& sight) {
  std::vector<Node> rows;
  for (const auto& [kind, tools] : sight.world.tools) {
    if (const Offer offer = sight.offer(Repair{kind, Remedy::smith}); is_offered(offer)) {
      const std::string& ingot = tools.front().ingot;
      Face face = face_of({sprite_of(kind, ingot), name_of_tool(sight, kind, ingot)});
      face.tags.push_back(wear_tag(sight, kind));
      rows.push_back(deed_row(sight, offer, face));
    }
  }
  return group({icon("repair"), sight.say("repairs")}, rows);
}

std::vector<Node> shop_groups(const Sight& sight, Shop shop) {
  std::vector<Node> wares;
  for (const std::string& item : stock_of(sight.world, shop)) {
    wares.push_back(deed_row(sight, sight.offer(Buy{{item}}), face_of_item(sight, item))
                        .add(held_count(sight, item)));
  }
  std::vector<Node> wanted;
  for (const auto& [id, count] : sight.world.bag) {
    if (const Item item = *item_named(id); worth_of(item).shop == shop) {
      Face face = face_of_item(sight, id);
      face.tags.push_back(
          item_tag(sight, coin, "+" + std::to_string(price_to_sell(sight.world, item))));
      Offer offer = sight.offer(Sell{{id}});
      // The row is the thing that it costs.
      offer.terms = {};
      wanted.push_back(deed_row(sight, offer, face).add(held_count(sight, id)));
    }
  }
  wanted.push_back(wanted.empty() ? remark(sight.say("nothing_to_sell")) : Node{});
  return {group({icon("buy"), sight.say("deed.buy")}, wares),
          shop == Shop::smith ? repairs_group(sight) : Node{},
          group({icon("sell"), sight.say("deed.sell")}, wanted)};
}

/// What is known of the fixtures here, and of the monsters in the nests that have been found.
std::vector<Node> findings(const Sight& sight) {
  const World& world = sight.world;
  const auto is_known = [&](const Specimen& specimen) {
    return contains(world.notebook.studied, id_of(specimen));
  };
  std::vector<Node> rows;
  for (int at = 0; at < length(world.room().features); ++at) {
    const Feature& feature = nth(world.room().features, at);
    if (feature.is_gone || !feature.specimen || !is_known(*feature.specimen)) {
      continue;
    }
    for (const ToolKind tool : family_of(*feature.specimen).tools) {
      Face face = face_of_item(sight, id_of(Raw{*feature.specimen}));
      face.tags = yield_tags(sight, *feature.specimen, tool);
      rows.push_back(choice_row(sight, PickFeature{at}, face, picture(sprite_of(world, tool))));
    }
  }
  for (const Site& site : world.sites) {
    if (site.kind == Landmark::nest && is_known(monster_at(world, site))) {
      const Specimen monster = monster_at(world, site);
      const std::string dodge = name_of(good_dodge_against(world, monster));
      Face face = face_of_item(sight, id_of(Raw{monster}));
      face.tags = {tag_view({icon(dodge), sight.say("dodge." + dodge)})};
      rows.push_back(choice_row(sight, Counter{}, face));
    }
  }
  return rows;
}

std::vector<Node> service_groups(const Sight& sight, Service service) {
  std::vector<Node> rows;
  if (service == Service::scanning) {
    const Face face = face_of({icon("scanning"), sight.say("deed.scan")});
    rows = findings(sight);
    rows.insert(rows.begin(), deed_row(sight, sight.offer(Scan{}), face));
  } else {
    for (const std::string& item : held_of<Ingredient>(sight.world)) {
      rows.push_back(deed_row(sight, sight.offer(Analyse{{item}}), face_of_item(sight, item)));
    }
  }
  return {remark(sight.say("about." + name_of(service))), box("group-rows", rows)};
}

}  // namespace

Node counter_panel(const Sight& sight) {
  const auto* shop = std::get_if<Shop>(&sight.model.counter);
  const auto* service = std::get_if<Service>(&sight.model.counter);
  const std::string id = shop != nullptr ? name_of(*shop) : name_of(*service);
  std::vector<Node> groups =
      shop != nullptr ? shop_groups(sight, *shop) : service_groups(sight, *service);
  const Node back = button("why", sight.send(Counter{}), {picture("icon-back")})
                        .label(sight.say("back_to_places"));
  groups.insert(groups.begin(),
                box("group-title", {back, picture(icon(id)), heading(sight.name(id))}));
  return box("groups", groups);
}

}  // namespace lw::wilds
