// The room: what is in it, and the ways out.
#include "client/wilds/panels.hpp"
#include "wilds/lore.hpp"
#include "wilds/party.hpp"
#include "wilds/tools.hpp"

namespace lw::wilds {
namespace {

using namespace ui;

Face face_of_feature(const Sight& sight, const Feature& feature) {
  if (feature.specimen) {
    return face_of_item(sight, id_of(Raw{*feature.specimen}));
  }
  if (feature.is_chest || feature.goods.empty()) {
    return face_of({"wilds-chest", sight.name("chest")});
  }
  const std::string goods = listed(sight, feature.goods);
  return {item_picture(feature.goods.begin()->first),
          feature.lock ? sight.say("lockbox", {{"goods", goods}}) : goods};
}

Face face_of_harvest(const Sight& sight, const Specimen& specimen, ToolKind tool) {
  Face face = face_of({sprite_of(sight.world, tool), sight.say("harvest." + name_of(tool))});
  if (contains(sight.world.notebook.studied, id_of(specimen))) {
    face.tags = yield_tags(sight, specimen, tool);
  }
  if (tool_of(sight.world, tool).durability == 0) {
    face.tags.push_back(wear_tag(sight, tool));
  }
  return face;
}

Face face_of_deed(const Sight& sight, const Feature& feature, const Action& action) {
  if (const std::optional<Harvest> harvest = arguments_of<Harvest>(action)) {
    return face_of_harvest(sight, *feature.specimen, harvest->tool);
  }
  if (action.type() == Sample::action_type) {
    Face face = face_of_ingredient(sight, *feature.specimen);
    face.text = sight.say("deed.sample");
    return face;
  }
  if (action.type() == Loot::action_type) {
    const bool is_shut = feature.is_chest || feature.lock;
    return face_of({icon("hand"), sight.say(is_shut ? "deed.open" : "deed.take")});
  }
  if (kind_of(*feature.specimen).family == Family::insect) {
    return face_of({icon("hand"), sight.say("deed.catch")});
  }
  return face_of({sprite_of(sight.world, ToolKind::bow), sight.say("deed.hunt")});
}

Node picked_group(const Sight& sight, int at) {
  const Feature& feature = nth(sight.world.room().features, at);
  Node rows = box("group-rows");
  for (const Offer& offer : offers_at(sight.world, sight.role, at)) {
    rows.add(deed_row(sight, offer, face_of_deed(sight, feature, offer.action)));
  }
  const Face face = face_of_feature(sight, feature);
  return {"section", "group", {box("group-title", {face.picture, heading(face.text)}), rows}};
}

/// The scene's things once more, for a keyboard and a screen reader.
Node feature_tiles(const Sight& sight) {
  const std::vector<Feature>& features = sight.world.room().features;
  std::vector<Node> tiles;
  for (int at = 0; at < length(features); ++at) {
    if (!nth(features, at).is_gone) {
      const Face face = face_of_feature(sight, nth(features, at));
      tiles.push_back(button("lot", sight.send(PickFeature{at}), {face.picture})
                          .attribute("aria-pressed", sight.model.picked == at ? "true" : "false")
                          .attribute("title", face.text)
                          .label(face.text));
    }
  }
  return tiles.empty() ? Node{} : box("lots", tiles);
}

Face face_of_exit(const Sight& sight, const Exit& exit) {
  const std::string way = exit.door ? "door-" + name_of(*exit.door) : exit.way;
  Face face = face_of({icon(way), sight.name(way)});
  if (exit.promise) {
    face.tags.push_back(
        tag_view({sprite_of_kind(*exit.promise), sight.say("plenty." + *exit.promise)}));
  }
  return face;
}

std::vector<Node> exit_rows(const Sight& sight) {
  const std::vector<Exit>& exits = sight.world.room().exits;
  std::vector<Node> rows;
  for (int exit = 0; are_exits_revealed(sight.world) && exit < length(exits); ++exit) {
    rows.push_back(deed_row(sight, sight.offer(Walk{exit}), face_of_exit(sight, nth(exits, exit))));
  }
  return rows;
}

Node fishing_group(const Sight& sight) {
  const std::map<Quarry, std::string> sprites{{Quarry::fish, sprite_of_kind("perch")},
                                              {Quarry::junk, sprite_of_item("old-boot")},
                                              {Quarry::big_fish, sprite_of_kind("pike")}};
  std::vector<Node> rows;
  bool has_fish = false;
  for (const Offer& offer : sight.offers<Fish>()) {
    const Quarry quarry = arguments_of<Fish>(offer.action)->quarry;
    has_fish = has_fish || quarry == Quarry::big_fish;
    rows.push_back(deed_row(sight, offer,
                            face_of({sprites.at(quarry), sight.say("cast." + name_of(quarry))})));
  }
  rows.push_back(has_fish ? Node{} : remark(sight.say("big_fish_need_fish")));
  return group({sprite_of(sight.world, ToolKind::rod), sight.say("fishing")}, rows);
}

/// The ways on come first, since the scene shows the features too.
Node whereabouts(const Sight& sight) {
  const World& world = sight.world;
  std::vector<Node> rows = exit_rows(sight);
  rows.push_back(feature_tiles(sight));
  if (!world.visit) {
    return group({icon(biome_of(world, world.area).id), name_of_area(sight, world.area)}, rows);
  }
  rows.push_back(leaving_row(sight));
  const std::string kind = name_of(world.visit->site.kind);
  const std::string level = std::to_string(world.visit->level + 1);
  return group({icon(kind), sight.name(kind)}, rows,
               world.is_in(Landmark::cave) ? sight.say("level", {{"n", level}}) : "");
}

}  // namespace

std::vector<Offer> offers_at(const World& world, Role role, int at) {
  std::vector<Offer> offers;
  for (const std::string_view type :
       {Harvest::action_type, Sample::action_type, Catch::action_type, Loot::action_type}) {
    for (const Offer& offer : Place::actions().offers(world, role, {type, RawJson{encode(at)}})) {
      if (!is_kept_back(world, offer.action)) {
        offers.push_back(offer);
      }
    }
  }
  return offers;
}

Node leaving_row(const Sight& sight) {
  Face face = face_of({icon("leave"), sight.say("deed.leave")});
  face.tags.push_back(span("tag", sight.say("gone_for_good")));
  return deed_row(sight, sight.offer(LeaveSite{}), face);
}

Node here_panel(const Sight& sight) {
  const World& world = sight.world;
  if (world.is_in(Landmark::nest)) {
    return battle_panel(sight, *world.visit->battle);
  }
  if (world.is_in(Landmark::lake)) {
    return box("groups", {fishing_group(sight), leaving_row(sight)});
  }
  const Node picked = sight.model.picked ? picked_group(sight, *sight.model.picked) : Node{};
  return box("groups", {box("picked", {picked}), whereabouts(sight)});
}

}  // namespace lw::wilds
