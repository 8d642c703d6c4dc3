// A house is raised, and somebody moves in. If its spot was taken in the meantime, as can happen
// after playing offline, it stands on the nearest free one. Houses can be moved, and in winter
// they want a fire.
#include "village/actions.hpp"
#include "village/book.hpp"
#include "village/content.hpp"
#include "village/ground.hpp"
#include "village/housing.hpp"
#include "village/news.hpp"
#include "village/place.hpp"
#include "village/villagers.hpp"
#include "village/walking.hpp"

namespace lw::village {
namespace {

std::vector<RaiseHouse> each_roof_on_next_site(const World& world, Role /*role*/) {
  std::vector<RaiseHouse> houses;
  if (const std::optional<Tile> site = next_house_site(world)) {
    for (const std::string& roof : rules().house.roofs) {
      houses.push_back({*site, roof});
    }
  }
  return houses;
}

Verdict has_room_for_house(const World& world, const By<RaiseHouse>& raise) {
  if (!contains(rules().house.roofs, raise.roof) || !world.map.contains(raise.at)) {
    return refuse(reason::no_such_choice);
  }
  return refuse_unless(may_have_another_house(world) && house_spot_near(world, raise.at),
                       reason::no_room);
}

Terms planks_and_stone(const World& /*world*/, const By<RaiseHouse>& /*raise*/) {
  return {.costs = rules().house.costs};
}

void raise_house(World& world, const By<RaiseHouse>& raise) {
  const Building house{.kind = BuildingKind::house,
                       .at = *house_spot_near(world, raise.at),
                       .roof = raise.roof,
                       .beds = rules().house.beds};
  world.buildings.push_back(house);
  make_way(world);
  fill_free_beds(world);
  gather_round(world, house.at);
  report(world, raise.role, {{"house", 1}});
  add_page(world, Milestone::house, house.at);
  go_to_work(world, raise.role, house.at);
}

std::vector<MoveHouse> each_house_where_it_is(const World& world, Role /*role*/) {
  std::vector<MoveHouse> moves;
  for (const Building& house : world.buildings) {
    moves.push_back({house.at, house.at});
  }
  return moves;
}

Verdict is_movable(const World& world, const By<MoveHouse>& move) {
  const Building* house = find_by(world.buildings, &Building::at, move.at);
  if (house == nullptr || !is_own_house(world, *house)) {
    return refuse(reason::nothing_there);
  }
  return refuse_unless(world.map.contains(move.to), reason::no_such_choice);
}

void move_with_its_people(World& world, const By<MoveHouse>& move) {
  const Tile spot = new_spot_for_house(world, move.at, move.to);
  find_by(world.buildings, &Building::at, move.at)->at = spot;
  for (Villager& villager : world.villagers) {
    if (villager.home == move.at) {
      villager.home = spot;
    }
  }
  make_way(world);
  go_to_work(world, move.role, spot);
}

std::vector<WarmHouse> every_house(const World& world, Role /*role*/) {
  std::vector<WarmHouse> fires;
  for (const Building& house : world.buildings) {
    fires.push_back({house.at});
  }
  return fires;
}

Verdict wants_a_fire(const World& world, const By<WarmHouse>& warm) {
  const Building* house = find_by(world.buildings, &Building::at, warm.at);
  return refuse_unless(house != nullptr && is_cold(world, *house), reason::nothing_there);
}

HeatingPlan heating_of(const World& world) {
  return scenario_of(world).heating.value_or(HeatingPlan{});
}

Terms firewood(const World& world, const By<WarmHouse>& /*warm*/) {
  return {.costs = heating_of(world).costs};
}

void light_fire(World& world, const By<WarmHouse>& warm) {
  Building& house = *find_by(world.buildings, &Building::at, warm.at);
  house.warm_ticks = heating_of(world).ticks * (has_piece(house, "stove") ? 2 : 1);
  report(world, warm.role, {{"warmed", 1}});
  go_to_work(world, warm.role, warm.at);
}

}  // namespace

void add_house_actions(Actions& actions) {
  actions.add<RaiseHouse>({.who = Skill::building,
                           .candidates = each_roof_on_next_site,
                           .check = has_room_for_house,
                           .terms = planks_and_stone,
                           .apply = raise_house});
  actions.add<MoveHouse>({.who = Skill::anyone,
                          .candidates = each_house_where_it_is,
                          .check = is_movable,
                          .apply = move_with_its_people});
  actions.add<WarmHouse>({.who = Skill::anyone,
                          .candidates = every_house,
                          .check = wants_a_fire,
                          .terms = firewood,
                          .apply = light_fire});
}

}  // namespace lw::village
