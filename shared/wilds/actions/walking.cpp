// Moving the party: from room to room, into and out of sites, and along routes.
#include "wilds/body.hpp"
#include "wilds/jobs.hpp"
#include "wilds/landmarks.hpp"
#include "wilds/prices.hpp"
#include "wilds/rooms.hpp"

namespace lw::wilds {
namespace {

const std::string torch = "torch";

template <class Arguments>
Labour walking_time(const World& /*world*/, const By<Arguments>& /*act*/) {
  return {.ticks = rules().nature.walk_ticks, .quickened_by = Effect::swiftness};
}

std::vector<Walk> each_exit(const World& world, Role /*role*/) {
  return each_below<Walk>(length(world.room().exits));
}

bool takes_light(const World& world, const Exit& exit) {
  return world.is_in(Landmark::cave) && !exit.door && !is_under(world, Effect::night_sight);
}

Verdict can_walk(const World& world, const By<Walk>& walk) {
  if (walk.exit < 0 || walk.exit >= length(world.room().exits)) {
    return refuse(reason::nothing_there);
  }
  if (world.is_in(Landmark::mansion) && world.travellers.at(walk.role).health == 0) {
    return refuse(reason::no_health);
  }
  const bool has_light = world.torch_tenths > 0 || world.held(torch) > 0;
  return refuse_unless(has_light || !takes_light(world, nth(world.room().exits, walk.exit)),
                       reason::no_light);
}

Terms walking_terms(const World& world, const By<Walk>& walk) {
  const Exit& exit = nth(world.room().exits, walk.exit);
  Terms terms;
  if (exit.door) {
    terms.costs[key_for(*exit.door)] = 1;
  }
  if (exit.is_hole && !is_under(world, Effect::floating)) {
    terms.costs["rope"] = 1;
  }
  return terms;
}

void spring_trap(World& world) {
  const MansionRules& rule = rules().landmarks.mansions;
  if (!world.random.percent(rule.trap_percent)) {
    return;
  }
  const std::string trap = world.random.pick(rule.traps);
  const int by_potions =
      strength_of(world, Effect::frailty) - strength_of(world, Effect::light_step);
  const int damage = raised(rule.trap_damage.draw(world.random), by_potions);
  for (const Role role : world.present) {
    hurt(world, role, damage);
  }
  world.log.note({.what = Happening::trapped, .about = trap, .number = damage});
  leave_if_beaten(world);
}

void go_deeper(World& world, Role role, const Exit& exit) {
  if (takes_light(world, exit)) {
    burn_a_tenth(world, world.torch_tenths, torch);
  }
  if (exit.door) {
    maybe_keep_key(world, role, *exit.door);
  }
  Visit& visit = *world.visit;
  visit.level =
      std::min(visit.level + (exit.is_hole ? 1 : 0), length(rules().landmarks.caves.levels) - 1);
  visit.room = cave_room(world, exit, visit.level);
}

void walk_on(World& world, const By<Walk>& walk) {
  const Exit exit = nth(world.room().exits, walk.exit);
  ++world.rooms_entered;
  if (world.is_in(Landmark::cave)) {
    go_deeper(world, walk.role, exit);
  } else if (world.is_in(Landmark::mansion)) {
    world.visit->room = mansion_room(world);
    spring_trap(world);
  } else {
    world.outdoors = outdoor_room(world, exit);
    look_for_landmark(world);
  }
}

constexpr Work<Walk> walking{.manner = Manner::moving,
                             .candidates = each_exit,
                             .check = can_walk,
                             .terms = walking_terms,
                             .labour = walking_time,
                             .finish = walk_on};

std::vector<EnterSite> each_site(const World& world, Role /*role*/) {
  std::vector<EnterSite> all;
  all.reserve(world.sites.size());
  for (const Site& site : world.sites) {
    all.push_back({site.id});
  }
  return all;
}

Verdict can_enter(const World& world, const By<EnterSite>& act) {
  const Site* site = find_by(world.sites, &Site::id, act.id);
  if (site == nullptr || world.visit) {
    return refuse(site == nullptr ? reason::nothing_there : reason::not_here);
  }
  return refuse_unless(site->kind == Landmark::lake || world.travellers.at(act.role).health > 0,
                       reason::no_health);
}

void go_in(World& world, const By<EnterSite>& act) {
  enter_site(world, act.id);
  if (world.is_in(Landmark::nest)) {
    begin_battle(world, act.role);
  }
}

constexpr Work<EnterSite> entering{.manner = Manner::moving,
                                   .candidates = each_site,
                                   .check = can_enter,
                                   .labour = walking_time,
                                   .finish = go_in};

Verdict is_inside(const World& world, const By<LeaveSite>& /*act*/) {
  return refuse_unless(world.visit.has_value(), reason::not_here);
}

void go_out(World& world, const By<LeaveSite>& /*act*/) {
  leave_site(world);
}

constexpr Work<LeaveSite> leaving{.manner = Manner::moving,
                                  .candidates = just_one<LeaveSite>,
                                  .check = is_inside,
                                  .finish = go_out};

std::vector<TakeRoute> each_route(const World& world, Role /*role*/) {
  std::vector<TakeRoute> all;
  for (const int area : routes_from_here(world)) {
    all.push_back({area});
  }
  return all;
}

Verdict is_route(const World& world, const By<TakeRoute>& act) {
  if (world.visit) {
    return refuse(reason::not_here);
  }
  return refuse_unless(contains(routes_from_here(world), act.area), reason::nothing_there);
}

Terms route_terms(const World& world, const By<TakeRoute>& /*act*/) {
  return {.costs = {{coin, fare_of(world)}}};
}

void change_area(World& world, const By<TakeRoute>& act) {
  world.area = act.area;
  ++world.rooms_entered;
  world.outdoors = outdoor_room(world, {});
}

constexpr Work<TakeRoute> taking_route{.manner = Manner::moving,
                                       .candidates = each_route,
                                       .check = is_route,
                                       .terms = route_terms,
                                       .labour = walking_time,
                                       .finish = change_area};

}  // namespace

void add_walking_actions(Actions& actions) {
  actions.add<Walk, walking>();
  actions.add<EnterSite, entering>();
  actions.add<LeaveSite, leaving>();
  actions.add<TakeRoute, taking_route>();
}

}  // namespace lw::wilds
