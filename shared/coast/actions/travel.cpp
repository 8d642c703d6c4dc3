// Walking within a zone, and sailing to the other.
#include "coast/ground.hpp"
#include "coast/place.hpp"
#include "coast/quests.hpp"

namespace lw::coast {
namespace {

std::vector<WalkTo> people_and_stations(const World& world, Role role) {
  std::vector<WalkTo> walks;
  for (const Thing& thing : zone_of(world.players.at(role)).things) {
    if (thing.kind == ThingKind::person || thing.kind == ThingKind::station) {
      walks.push_back({thing.at});
    }
  }
  return walks;
}

Verdict has_a_way(const World& world, const By<WalkTo>& walk) {
  return refuse_unless(destination(world, world.players.at(walk.role), walk.at).has_value(),
                       reason::no_way);
}

void start_walking(World& world, const By<WalkTo>& walk) {
  send_to(world, walk.role, walk.at);
}

std::vector<Sail> every_zone(const World& /*world*/, Role /*role*/) {
  std::vector<Sail> voyages;
  for (const Zone& zone : zones()) {
    voyages.push_back({zone.id});
  }
  return voyages;
}

Verdict can_cast_off(const World& world, const By<Sail>& sail) {
  const Player& player = world.players.at(sail.role);
  if (find_zone(sail.zone) == nullptr || sail.zone == player.zone) {
    return refuse(reason::no_way);
  }
  return has_boat(world) ? is_near(player, jetty) : refuse(reason::no_boat);
}

/// The boat serves both jetties, so nobody can strand their partner.
void cross_the_sea(World& world, const By<Sail>& sail) {
  Player& player = world.players.at(sail.role);
  player.zone = sail.zone;
  player.walker = {.at = zone_of(player).landing};
  player.task.reset();
}

}  // namespace

void add_travel_actions(Actions& actions) {
  actions.add<WalkTo>(
      {.candidates = people_and_stations, .check = has_a_way, .apply = start_walking});
  actions.add<Sail>({.candidates = every_zone, .check = can_cast_off, .apply = cross_the_sea});
}

}  // namespace lw::coast
