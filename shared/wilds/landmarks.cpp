#include "wilds/landmarks.hpp"

#include "wilds/body.hpp"
#include "wilds/jobs.hpp"
#include "wilds/lore.hpp"
#include "wilds/rooms.hpp"

namespace lw::wilds {
namespace {

template <class Value>
std::vector<Value> missing_from(const std::vector<Value>& found) {
  std::vector<Value> missing = all_values<Value>();
  std::erase_if(missing, [&](Value value) { return contains(found, value); });
  return missing;
}

std::vector<int> unknown_routes(const World& world) {
  const std::vector<int> known = routes_from_here(world);
  const int longest = rules().landmarks.routes.longest;
  std::vector<int> unknown;
  for (int area = world.area - longest; area <= world.area + longest; ++area) {
    if (are_linked(world, world.area, area) && !contains(known, area)) {
      unknown.push_back(area);
    }
  }
  return unknown;
}

/// Each town has one shop or one service that the party lacks.
std::optional<std::string> find_town(World& world) {
  const std::vector<Shop> shops = missing_from(world.shops);
  const std::vector<Service> services = missing_from(world.services);
  if (shops.empty() && services.empty()) {
    return std::nullopt;
  }
  const int drawn = world.random.between(0, length(shops) + length(services) - 1);
  if (drawn < length(shops)) {
    return name_of(world.shops.emplace_back(nth(shops, drawn)));
  }
  return name_of(world.services.emplace_back(nth(services, drawn - length(shops))));
}

bool find_route(World& world) {
  const std::vector<int> unknown = unknown_routes(world);
  if (unknown.empty()) {
    return false;
  }
  const int goal = world.random.pick(unknown);
  world.routes.push_back({std::min(world.area, goal), std::max(world.area, goal)});
  return true;
}

bool find_site(World& world, Landmark kind) {
  const int kept = count_in(world.sites, [&](const Site& site) { return site.kind == kind; });
  if (kept >= value_or_zero(rules().landmarks.most_kept, kind)) {
    return false;
  }
  world.sites.push_back({kind, world.landmarks_found, world.area});
  return true;
}

/// The id of what was found. A town goes by its shop or its service.
std::optional<std::string> find_landmark(World& world, Landmark kind) {
  if (kind == Landmark::town) {
    return find_town(world);
  }
  const bool is_found = kind == Landmark::route ? find_route(world) : find_site(world, kind);
  return is_found ? std::optional(name_of(kind)) : std::nullopt;
}

}  // namespace

void look_for_landmark(World& world) {
  const Biome& biome = biome_of(world, world.area);
  if (!world.random.percent(raised(biome.landmark_percent, strength_of(world, Effect::scouting)))) {
    return;
  }
  if (const auto found = find_landmark(world, draw_from(world.random, biome.landmarks))) {
    ++world.landmarks_found;
    world.log.note({.what = Happening::discovered, .about = *found});
  }
}

std::vector<int> routes_from_here(const World& world) {
  std::vector<int> areas;
  for (const Range route : world.routes) {
    if (route.least == world.area || route.most == world.area) {
      areas.push_back(route.least + route.most - world.area);
    }
  }
  return areas;
}

void enter_site(World& world, int id) {
  const Site site = *find_by(world.sites, &Site::id, id);
  std::erase_if(world.sites, [&](const Site& each) { return each.id == id; });
  world.outdoors.has_fire = false;
  world.visit = Visit{site};
  world.visited = joined(std::move(world.visited), {site.kind});
  if (site.kind == Landmark::cave) {
    world.visit->room = cave_room(world, {}, 0);
  } else if (site.kind == Landmark::mansion) {
    world.visit->room = mansion_room(world);
  } else if (site.kind == Landmark::nest) {
    world.visit->room = nest_room(world, site);
  }
}

void leave_site(World& world) {
  world.visit.reset();
}

void leave_if_beaten(World& world) {
  const bool is_in_danger = world.is_in(Landmark::mansion) || world.is_in(Landmark::nest);
  const bool is_beaten = !any_in(world.present, [&](Role role) { return is_fit(world, role); });
  if (is_in_danger && is_beaten) {
    world.log.note({.what = Happening::forced_out, .about = name_of(world.visit->site.kind)});
    leave_site(world);
    // They were about the room that has gone.
    for (auto& [role, traveller] : world.travellers) {
      drop_job(world, traveller.job);
    }
  }
}

void begin_battle(World& world, Role first) {
  const Specimen monster = monster_at(world, world.visit->site);
  world.visit->battle = Battle{.monster = monster,
                               .health = kind_of(monster).monster->health,
                               .up = first,
                               .defender = first};
  world.visit->battle->shots_left = shots_in_a_round(world);
}

bool is_attacked(const World& world) {
  return world.visit->battle->shots_left < rules().landmarks.nests.arrows_per_turn;
}

int shots_in_a_round(const World& world) {
  const NestRules& rule = rules().landmarks.nests;
  const int speed = kind_of(world.visit->battle->monster).monster->speed;
  const int turns = std::max(1, rule.turns_at_no_speed - speed) + strength_of(world, Effect::haste);
  return turns * rule.arrows_per_turn;
}

}  // namespace lw::wilds
