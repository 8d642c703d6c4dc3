// What the Explore tab turns into during a fight. The field itself is in the scene.
#include "client/island/looks.hpp"
#include "client/island/panels.hpp"
#include "client/island/rows.hpp"
#include "island/prowess.hpp"
#include "island/wounds.hpp"

namespace lw::island {
namespace {

using namespace ui;

Node health_row(const Line& who, Decimal health, Decimal most) {
  return box("bar", {picture(who.sprite), span("value", std::to_string(health.ceiling())),
                     gauge_view("health", {health, most})})
      .attribute("role", "img")
      .label(who.text + ": " + std::to_string(health.ceiling()));
}

std::string note_for(const Sight& sight, const Fight& fight, Move move) {
  const Castaway& me = sight.me();
  if (move == Move::attack) {
    return percentage(sight, melee_of(me).accuracy);
  }
  if (const std::optional<Attack> shot = ranged_of(me); shot && move == Move::shoot) {
    return percentage(sight, shot->accuracy) + " ×" +
           std::to_string(me.worn.at(Slot::quiver).count);
  }
  const bool is_at_edge = fight.fighters.at(sight.role).at == 0;
  return move == Move::flee && is_at_edge ? sight.say("fight.way_out") : "";
}

std::string state_of(const Sight& sight, const Fight& fight) {
  const int distance = fight.at - fight.fighters.at(sight.role).at;
  const std::string where = distance == 1
                                ? sight.say("fight.next_to")
                                : sight.say("fight.distance", {{"n", std::to_string(distance)}});
  return where + " " + sight.say(fight.has_seen ? "fight.seen" : "fight.unseen");
}

}  // namespace

Node fight_panel(const Sight& sight, const Fight& fight) {
  Node healths = box("healths");
  for (const auto& [role, fighter] : fight.fighters) {
    const Body& body = sight.world.castaways.at(role).body;
    const std::string id = name_of(role);
    const std::string name = role == sight.role ? sight.say("you") : sight.words("role." + id);
    healths.add(health_row({picture_of(id), name}, health_of(body), full_health(body)));
  }
  healths.add(health_row({picture_of(fight.animal), sight.name(fight.animal)}, fight.health,
                         find_animal(fight.animal)->health));
  Node moves = box("tiles moves");
  for (const Move move :
       {Move::flee, Move::wait, Move::chase, Move::protect, Move::attack, Move::shoot}) {
    moves.add(deed_tile(sight, sight.offer(make_action(TakeTurn{move})),
                        sight.say("do." + name_of(move)), note_for(sight, fight, move)));
  }
  return box("groups fight", {healths, moves, sentence("remark", state_of(sight, fight))});
}

}  // namespace lw::island
