// What a loaded village must satisfy before any rule may touch it.
#include <set>

#include "village/book.hpp"
#include "village/content.hpp"
#include "village/ground.hpp"
#include "village/news.hpp"
#include "village/place.hpp"
#include "village/sheep.hpp"
#include "village/wishes.hpp"

namespace lw::village {
namespace {

// Limits that keep arithmetic and memory safe. They are far wider than today's rules, so that
// tuning a figure never turns an older save away.
constexpr int max_count = 1'000'000;
constexpr int max_day = 1'000'000'000;
constexpr std::size_t max_things = 5'000;

void check_count(int count, const std::string& list) {
  require(count >= 0 && count <= max_count, list + " holds a number that is out of range.");
}

void check_on_map(const World& world, Tile tile, const std::string& list) {
  require(world.map.contains(tile), list + " holds a tile that is off the map.");
}

void check_goods(const Goods& goods, const std::string& list) {
  for (const auto& [good, count] : goods) {
    require(contains(rules().goods, good),
            list + " holds an unknown good " + json_quote(good) + ".");
    check_count(count, list);
  }
}

void check_walker(const World& world, const Walker& walker, const std::string& list) {
  check_on_map(world, walker.at, list);
  check_count(walker.effort, list);
  for (const Tile tile : walker.path) {
    check_on_map(world, tile, list);
  }
}

/// Actions name things by their tile, so no two of a kind may share one.
template <class Thing>
void check_places(const World& world, const std::vector<Thing>& things, const std::string& list) {
  require(things.size() <= max_things, list + " is too long.");
  std::set<std::pair<int, int>> taken;
  for (const Thing& thing : things) {
    check_on_map(world, thing.at, list);
    require(taken.emplace(thing.at.x, thing.at.y).second, list + " holds one tile twice.");
  }
}

void check_growing_things(const World& world) {
  check_places(world, world.trees, "trees");
  check_places(world, world.rocks, "rocks");
  check_places(world, world.plots, "plots");
  for (const Tree& tree : world.trees) {
    require(contains(rules().forest.kinds, tree.kind), "trees holds an unknown kind.");
    check_count(tree.ticks_left, "trees");
  }
  for (const Rock& rock : world.rocks) {
    check_count(rock.stones, "rocks");
    check_count(rock.ticks_left, "rocks");
  }
  for (const Plot& plot : world.plots) {
    check_count(plot.ticks_left, "plots");
  }
}

void check_news(const News& news, const std::string& list) {
  const std::vector<std::string> topics = news_topics();
  for (const auto& [who, tally] : news) {
    const bool is_known = value_named<Role>(who) || who == source::villagers ||
                          who == source::nature || who == source::gifts;
    require(is_known, list + " holds news of somebody unknown.");
    for (const auto& [topic, count] : tally) {
      require(contains(topics, topic), list + " holds an unknown topic.");
      check_count(count, list);
    }
  }
}

void check_furniture(const Building& house) {
  for (const Furnishing& each : house.furniture) {
    require(find_furniture(each.piece) != nullptr &&
                find_by(house.furniture, &Furnishing::piece, each.piece) == &each,
            "furniture holds an unknown or repeated piece.");
    require(each.spot >= 0 && each.spot < Furnishing::spots, "furniture holds an unknown spot.");
  }
}

void check_projects(const World& world, const Scenario& scenario) {
  check_on_map(world, world.bridge.at, "bridge");
  check_places(world, world.projects, "projects");
  for (const Project& project : world.projects) {
    require(find_by(scenario.projects, &ProjectPlan::id, project.id) != nullptr &&
                find_by(world.projects, &Project::id, project.id) == &project,
            "projects holds an unknown or repeated id.");
    check_on_map(world, footprint(project).first, "projects");
    check_on_map(world, footprint(project).last, "projects");
    for (const auto& [role, pulls] : project.pulls) {
      check_count(pulls, "projects");
    }
  }
}

void check_regions_and_stations(const World& world) {
  for (const std::string& id : world.regions) {
    const RegionPlan* region = find_region(world, id);
    require(region != nullptr && std::count(world.regions.begin(), world.regions.end(), id) == 1,
            "regions holds an unknown or repeated id.");
    check_on_map(world, region->area().last, "regions");
  }
  check_places(world, world.stations, "stations");
  for (const Station& station : world.stations) {
    require(find_by(rules().stations, &StationRules::id, station.kind) != nullptr,
            "stations holds an unknown kind.");
    check_count(station.ticks_left, "stations");
  }
}

void check_dishes(const std::vector<std::string>& dishes, const std::string& list) {
  require(dishes.size() <= max_things, list + " is too long.");
  for (const std::string& dish : dishes) {
    require(find_by(rules().kitchen.dishes, &Recipe::id, dish) != nullptr,
            list + " holds an unknown dish.");
  }
}

void check_buildings(const World& world, const Scenario& scenario) {
  check_places(world, world.buildings, "buildings");
  check_places(world, world.ornaments, "ornaments");
  for (const Building& building : world.buildings) {
    check_on_map(world, footprint(building).first, "buildings");
    check_on_map(world, footprint(building).last, "buildings");
    check_on_map(world, building.door(), "buildings");
    check_count(building.beds, "buildings");
    check_count(building.warm_ticks, "buildings");
    require(contains(rules().house.roofs, building.roof) ||
                find_by(scenario.buildings, &Building::roof, building.roof) != nullptr,
            "buildings holds an unknown roof.");
  }
  for (const Building& building : world.buildings) {
    check_furniture(building);
  }
  for (const Ornament& ornament : world.ornaments) {
    require(!ornament.is_placed ||
                (find_ornament(ornament.kind) != nullptr && !is_carried(ornament.kind)),
            "ornaments holds an unknown kind.");
  }
  for (const Building& planned : scenario.buildings) {
    require(find_building(world, planned.kind) != nullptr,
            "buildings lacks a " + name_of(planned.kind) + ".");
  }
}

void check_inhabitants(const World& world, const Scenario& scenario) {
  for (const auto& [role, player] : world.players) {
    require(contains(world.roles, role), "players holds a role that this world lacks.");
    check_goods(player.stock, "players");
    check_walker(world, player.walker, "players");
    check_count(player.task_ticks, "players");
    check_news(player.missed, "players");
    require(player.task.empty() || contains(Place::actions().types(), player.task),
            "players holds an unknown task.");
  }
  require(world.players.size() == world.roles.size(), "players lacks a role.");
  for (const Villager& villager : world.villagers) {
    require(find_by(scenario.villagers, &VillagerPlan::id, villager.id) != nullptr &&
                find_by(world.villagers, &Villager::id, villager.id) == &villager,
            "villagers holds an unknown or repeated id.");
    require(!villager.home || is_building(world, *villager.home, BuildingKind::house),
            "villagers holds a home that is not a house.");
    check_walker(world, villager.walker, "villagers");
    check_count(villager.busy_ticks, "villagers");
    check_count(villager.ticks_until_hungry, "villagers");
    check_count(villager.ticks_until_work, "villagers");
    check_on_map(world, villager.shift.at, "villagers");
    check_goods(villager.arms, "villagers");
    check_count(villager.wishes_granted, "villagers");
  }
}

void check_animals(const World& world, const Scenario& scenario) {
  if (world.deer) {
    check_walker(world, world.deer->walker, "deer");
    check_count(world.deer->ticks_left, "deer");
  }
  for (const Sheep& sheep : world.sheep) {
    require(find_by(scenario.sheep, &SheepPlan::id, sheep.id) != nullptr &&
                find_by(world.sheep, &Sheep::id, sheep.id) == &sheep,
            "sheep holds an unknown or repeated id.");
    check_walker(world, sheep.walker, "sheep");
    check_count(sheep.busy_ticks, "sheep");
    check_count(sheep.ticks_until_fleece, "sheep");
    check_count(sheep.ticks_until_wish, "sheep");
    check_on_map(world, sheep.pasture.value_or(sheep.walker.at), "sheep");
  }
  for (const auto& [animal, name] : world.animal_names) {
    require(contains(animals_of(world), animal) && contains(rules().animal_names, name),
            "animal_names holds an unknown animal or name.");
  }
}

}  // namespace

void Place::validate(const World& world) {
  const Scenario& scenario = scenario_of(world);
  require(world.map.contains(scenario.layout.area().last), "map is smaller than its scenario's.");
  require(world.day >= 1 && world.day <= max_day, "day is out of range.");
  check_count(world.time_of_day, "time_of_day");
  check_count(world.weather_ticks, "weather_ticks");
  check_count(world.ticks_until_event, "ticks_until_event");
  check_news(world.today, "today");
  check_goods(world.basket, "basket");
  check_goods(world.pile, "pile");
  check_growing_things(world);
  check_buildings(world, scenario);
  check_projects(world, scenario);
  check_regions_and_stations(world);
  check_inhabitants(world, scenario);
  check_animals(world, scenario);
  check_dishes(world.dishes, "dishes");
  check_dishes(world.served, "served");
  validate_book(world);
}

}  // namespace lw::village
