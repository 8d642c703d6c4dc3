// A villager's wish is granted, or they are given their favourite thing.
#include "village/actions.hpp"
#include "village/ground.hpp"
#include "village/news.hpp"
#include "village/place.hpp"
#include "village/villagers.hpp"
#include "village/walking.hpp"
#include "village/wishes.hpp"

namespace lw::village {
namespace {

/// Beside the door, to the left and to the right in turn.
constexpr std::array<Tile, 2> garden_spots{{{-2, 1}, {2, 1}}};

std::vector<GrantWish> every_wish(const World& world, Role /*role*/) {
  std::vector<GrantWish> grants;
  for (const Villager& villager : world.villagers) {
    if (const Recipe* wish = wish_of(world, villager)) {
      grants.push_back({villager.id, wish->id});
    }
  }
  return grants;
}

std::optional<Tile> spot_for_wish(const World& world, const Villager& villager) {
  const std::string& keepsake = wish_of(world, villager)->id;
  if (is_carried(keepsake)) {
    return villager.walker.at;
  }
  const std::map<std::string, Tile>& spots = scenario_of(world).keepsake_spots;
  if (const auto spot = spots.find(keepsake); spot != spots.end()) {
    return garden_spot_near(world, spot->second);
  }
  const Tile home = villager.home.value_or(villager.walker.at);
  const Tile side = nth(garden_spots, length(world.ornaments) % length(garden_spots));
  return garden_spot_near(world, home + side);
}

Verdict is_wished_for(const World& world, const By<GrantWish>& grant) {
  const Villager* villager = find_by(world.villagers, &Villager::id, grant.id);
  const Recipe* wish = villager == nullptr ? nullptr : wish_of(world, *villager);
  if (wish == nullptr || wish->id != grant.keepsake) {
    return refuse(reason::nothing_there);
  }
  return refuse_unless(spot_for_wish(world, *villager).has_value(), reason::no_room);
}

Terms its_materials(const World& /*world*/, const By<GrantWish>& grant) {
  return {.costs = find_ornament(grant.keepsake)->costs};
}

bool is_to_be_built(const Project& project) {
  return !project.is_built && !rules_of(project).is_hidden;
}

void hand_over(World& world, const By<GrantWish>& grant) {
  Villager& villager = *find_by(world.villagers, &Villager::id, grant.id);
  const Tile spot = *spot_for_wish(world, villager);
  if (!is_carried(grant.keepsake)) {
    world.ornaments.push_back({grant.keepsake, spot, true});
  }
  villager.has_wish = false;
  ++villager.wishes_granted;
  send(world, villager, Errand::admire, spot + Tile{0, 1});
  report(world, grant.role, {{"wish", 1}});
  go_to_work(world, grant.role, spot);
  // Wishes take turns with projects, but nobody has to wait for the morning with nothing to make.
  if (!any_in(world.projects, is_to_be_built)) {
    wake_a_wish(world);
  }
}

Verdict had_no_treat_today(const World& world, const By<TreatVillager>& treat) {
  const Villager* villager = find_by(world.villagers, &Villager::id, treat.id);
  if (villager == nullptr || villager->errand == Errand::sleep) {
    return refuse(reason::nothing_there);
  }
  return refuse_unless(villager->treat_day != world.day, reason::already_so);
}

Terms their_favourite(const World& world, const By<TreatVillager>& treat) {
  const Villager& villager = *find_by(world.villagers, &Villager::id, treat.id);
  return {.costs = {{plan_of(world, villager).favourite, 1}}};
}

void delight(World& world, const By<TreatVillager>& treat) {
  Villager& villager = *find_by(world.villagers, &Villager::id, treat.id);
  villager.treat_day = world.day;
  if (contains(rules().foods, plan_of(world, villager).favourite)) {
    villager.ticks_until_hungry = rules().life.meal_ticks;
  }
  send(world, villager, Errand::admire, villager.walker.at);
  go_to_work(world, treat.role, villager.walker.at);
}

}  // namespace

void add_kindness_actions(Actions& actions) {
  actions.add<GrantWish>({.who = Skill::anyone,
                          .candidates = every_wish,
                          .check = is_wished_for,
                          .terms = its_materials,
                          .apply = hand_over});
  actions.add<TreatVillager>({.who = Skill::anyone,
                              .candidates = every_villager,
                              .check = had_no_treat_today,
                              .terms = their_favourite,
                              .apply = delight});
}

}  // namespace lw::village
