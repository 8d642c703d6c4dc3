// Adds whatever the scenario holds, the village is ready for, and the world lacks. A new world, an
// old save and a village that has just grown are all completed in this one way.
#include "village/book.hpp"
#include "village/goods.hpp"
#include "village/ground.hpp"
#include "village/place.hpp"
#include "village/regions.hpp"
#include "village/walking.hpp"

namespace lw::village {
namespace {

void add_missing_players(World& world, const Scenario& scenario) {
  for (const Role role : world.roles) {
    const Tile spot = scenario.starts.contains(role) ? scenario.starts.at(role) : scenario.centre;
    world.players.try_emplace(
        role, Player{.stock = value_or_zero(scenario.stock, role), .walker = {.at = spot}});
    std::vector<Skill>& skills = world.players.at(role).skills;
    for (const Skill skill : value_or_zero(rules().skills, role)) {
      if (!contains(skills, skill)) {
        skills.push_back(skill);
      }
    }
  }
}

void add_missing_villagers(World& world, const Scenario& scenario) {
  const int count = length(scenario.villagers);
  for (int index = 0; index < count; ++index) {
    const VillagerPlan& plan = nth(scenario.villagers, index);
    if (plan.is_newcomer || find_by(world.villagers, &Villager::id, plan.id) != nullptr) {
      continue;
    }
    const bool has_home = plan.home && is_building(world, *plan.home, BuildingKind::house);
    // They start in different places and get hungry at different times, so they never march.
    const Tile haunt = nth(scenario.haunts, index % length(scenario.haunts));
    world.villagers.push_back(
        {.id = plan.id,
         .walker = {.at = haunt},
         .home = has_home ? plan.home : std::nullopt,
         .ticks_until_hungry = rules().life.meal_ticks * (2 * index + 1) / (2 * count)});
  }
}

void add_missing_sheep(World& world, const Scenario& scenario) {
  for (const SheepPlan& plan : scenario.sheep) {
    if (find_by(world.sheep, &Sheep::id, plan.id) == nullptr) {
      world.sheep.push_back({.id = plan.id,
                             .walker = {.at = plan.at},
                             .busy_ticks = rules().sheep.grazing_ticks.most,
                             .ticks_until_fleece = plan.ticks_until_fleece,
                             .wish = plan.wishes.front()});
    }
  }
}

/// The players may have built on a planned spot before it was planned, or before its time came.
std::optional<Tile> planned_spot(const World& world, Area footprint, Tile plan) {
  const Costs costs = walking_costs(world);
  const bool is_taken = any_in(footprint.moved(plan).tiles(), [&](Tile tile) {
    const bool is_clear = is_open(costs, tile) && costs[tile] != rules().walking.squeezing_cost;
    return !is_clear && !world.map.is(tile, Terrain::water);
  });
  if (!is_taken) {
    return plan;
  }
  const std::optional<Tile> roomy = spot_near(world, footprint, plan, 1);
  return roomy ? roomy : spot_near(world, footprint, plan, 0);
}

void add_missing_kitchen(World& world, const Scenario& scenario) {
  for (Building building : scenario.kitchen) {
    if (find_building(world, building.kind) != nullptr) {
      continue;
    }
    if (const auto spot = planned_spot(world, rules().footprints.at(building.kind), building.at)) {
      building.at = *spot;
      world.buildings.push_back(building);
    }
  }
}

void add_missing_stations(World& world, const Scenario& scenario) {
  std::map<std::string, int> planned;
  for (Station station : scenario.stations) {
    const int standing =
        count_in(world.stations, [&](const Station& each) { return each.kind == station.kind; });
    const bool is_for_cook = rules_of(station).who == Skill::cooking;
    if (is_clouded(world, station.at) || ++planned[station.kind] <= standing ||
        (is_for_cook && !contains(world.roles, Role::cook))) {
      continue;
    }
    if (const std::optional<Tile> spot = planned_spot(world, {}, station.at)) {
      station.at = *spot;
      world.stations.push_back(station);
    }
  }
}

bool is_ready_for(const World& world, const ProjectPlan& plan) {
  const ProjectRules& project = rules_of(Project{plan.id});
  const Project* earlier = find_by(world.projects, &Project::id, plan.after);
  const bool has_goods =
      can_be_had(world, project.costs) &&
      !any_in(project.halves, [&](const auto& half) { return !can_be_had(world, half.second); });
  return has_goods && !is_clouded(world, plan.at) && length(world.villagers) >= plan.people &&
         (plan.after.empty() || (earlier != nullptr && earlier->is_built));
}

void add_missing_projects(World& world, const Scenario& scenario) {
  for (const ProjectPlan& plan : scenario.projects) {
    if (find_by(world.projects, &Project::id, plan.id) != nullptr || !is_ready_for(world, plan)) {
      continue;
    }
    const Area footprint = rules_of(Project{plan.id}).footprint;
    const std::optional<Tile> spot = planned_spot(world, footprint, plan.at);
    if (spot && find_by(world.projects, &Project::at, *spot) == nullptr) {
      world.projects.push_back({plan.id, *spot});
    }
  }
}

int count_what_stands(const World& world) {
  return length(world.buildings) + length(world.stations) + length(world.projects);
}

}  // namespace

void Place::add_new_content(World& world) {
  const Scenario& scenario = scenario_of(world);
  const int standing = count_what_stands(world);
  add_missing_land(world);
  add_missing_players(world, scenario);
  add_missing_villagers(world, scenario);
  add_missing_sheep(world, scenario);
  // Stations come first, so that a kitchen that must give way keeps clear of the cook's hens.
  add_missing_stations(world, scenario);
  if (contains(world.roles, Role::cook)) {
    add_missing_kitchen(world, scenario);
  }
  add_missing_projects(world, scenario);
  if (count_what_stands(world) > standing) {
    make_way(world);
  }
  add_page_once(world, Milestone::beginning, scenario.centre);
  if (const Building* kitchen = find_building(world, BuildingKind::kitchen)) {
    add_page_once(world, Milestone::cook, kitchen->at);
  }
}

}  // namespace lw::village
