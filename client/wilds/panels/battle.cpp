// A nest: the party's turns, and the ways to meet the monster's.
#include "client/wilds/panels.hpp"
#include "wilds/landmarks.hpp"
#include "wilds/lore.hpp"
#include "wilds/party.hpp"
#include "wilds/tools.hpp"

namespace lw::wilds {
namespace {

using namespace ui;

Node damage_tag(const Sight& sight, int damage) {
  return tag_view({icon("damage"), sight.say("damage", {{"n", std::to_string(damage)}})});
}

template <class Arguments>
Node weapon_row(const Sight& sight, ToolKind weapon) {
  Face face = face_of({sprite_of(sight.world, weapon), sight.say("attack." + name_of(weapon))});
  face.tags.push_back(damage_tag(sight, damage_with(sight.world, weapon)));
  return deed_row(sight, sight.offer(Arguments{}), face);
}

/// A monster's habits are known once one has been beaten or scanned.
Node marked(const Sight& sight, const Battle& battle, Node choice, bool works) {
  if (works && contains(sight.world.notebook.studied, id_of(battle.monster))) {
    choice.add(Node("span", "done", {picture(icon("done"), "")})
                   .attribute("role", "img")
                   .label(sight.say("works_well")));
  }
  return choice;
}

std::vector<Node> defences(const Sight& sight, const Battle& battle) {
  Node dodges = box("tiles moves");
  for (const Dodge way : all_values<Dodge>()) {
    const Line line{icon(name_of(way)), sight.say("dodge." + name_of(way))};
    dodges.add(marked(sight, battle, deed_tile(sight, sight.offer(Evade{way}), line),
                      way == good_dodge_against(sight.world, battle.monster)));
  }
  std::vector<Node> rows{dodges};
  const std::vector<Feature>& features = sight.world.room().features;
  for (int at = 0; at < length(features); ++at) {
    if (const Feature& cover = nth(features, at); !cover.is_gone && cover.specimen) {
      Face face = face_of_item(sight, id_of(Raw{*cover.specimen}));
      face.tags.push_back(tag_view({icon("cover"), sight.say("take_cover")}));
      rows.push_back(marked(sight, battle, deed_row(sight, sight.offer(TakeCover{at}), face),
                            gives_cover(sight.world, *cover.specimen, battle.monster)));
    }
  }
  return rows;
}

}  // namespace

Node battle_panel(const Sight& sight, const Battle& battle) {
  const int most = kind_of(battle.monster).monster->health;
  const Fact monster{{sprite_of(battle.monster), name_of_specimen(sight, battle.monster)},
                     std::to_string(battle.health) + " / " + std::to_string(most)};
  const int turns = battle.shots_left / rules().landmarks.nests.arrows_per_turn;
  const bool is_defence = is_attacked(sight.world);
  std::vector<Node> rows = is_defence ? defences(sight, battle)
                                      : std::vector{weapon_row<Strike>(sight, ToolKind::sword)};
  rows.push_back(weapon_row<Shoot>(sight, ToolKind::bow));
  const Line title = is_defence ? Line{icon("warning"), sight.say("it_attacks")}
                                : Line{icon("speed"), sight.words.count("wilds.turns_left", turns)};
  return box("groups", {measure_view(monster, gauge_view("health", {battle.health, most})),
                        group(title, rows), leaving_row(sight)});
}

}  // namespace lw::wilds
