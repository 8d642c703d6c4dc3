#include "tests/support/test_village.hpp"

#include "core/notices.hpp"
#include "village/day.hpp"
#include "village/generate.hpp"
#include "village/ground.hpp"
#include "village/place.hpp"

namespace lw::test {

using namespace village;

namespace {

template <class Thing>
Thing& must_exist(Thing* thing) {
  require(thing != nullptr, "The test village lacks something that the test needs.");
  return *thing;
}

}  // namespace

TestVillage::TestVillage(std::uint32_t seed, const std::string& scenario)
    : world(generate_world(scenario, seed)) {}

std::string TestVillage::act(std::optional<Role> role, const Action& action) {
  const std::unique_ptr<Game> game = game_of(world);
  const Verdict refusal = game->perform(role, action);
  // Assigned in place, so that a test's references to trees and plots stay good.
  world = world_of(*game);
  return refusal ? refusal->reason : "ok";
}

void TestVillage::run(Tick ticks) {
  const std::unique_ptr<Game> game = game_of(world);
  game->run_to(world.tick + ticks);
  world = world_of(*game);
}

bool TestVillage::within_days(int days, const std::function<bool()>& is_so) {
  constexpr int ticks_between_looks = 10;
  for (int ticks = 0; ticks < days * rules().day.ticks; ticks += ticks_between_looks) {
    if (is_day_over(world)) {
      act(Role::builder, BeginDay{world.day + 1});
    }
    run(ticks_between_looks);
    if (is_so()) {
      return true;
    }
  }
  return false;
}

void TestVillage::fill_pockets() {
  for (const std::string& good : rules().goods) {
    for (const Role role : world.roles) {
      held(role, good) = 20;
    }
  }
}

void TestVillage::build(const std::string& project_id) {
  fill_pockets();
  const BuildProject build{project(project_id).at, project_id};
  const ShareProject half{build.at, project_id};
  if (act(Role::builder, half) == "ok" && act(Role::keeper, half) == "ok") {
    return;
  }
  require(act(Role::builder, build) == "ok" || act(Role::keeper, build) == "ok",
          "Nobody could build it.");
}

void TestVillage::build_bridge() {
  fill_pockets();
  const Action build = offers(Role::builder, BuildBridge::action_type).at(0).action;
  require(act(Role::builder, build) == "ok", "The bridge was refused.");
}

void TestVillage::add_cook() {
  const Presence everybody{{Role::builder, Role::keeper, Role::cook}};
  require(act(std::nullopt, as_action(everybody)) == "ok", "The cook was refused.");
}

void TestVillage::grow_to(int people) {
  const Scenario& scenario = scenario_of(world);
  while (length(world.villagers) < people) {
    world.villagers.push_back({.id = nth(scenario.villagers, length(world.villagers)).id,
                               .walker = {.at = scenario.way_in},
                               .ticks_until_hungry = rules().life.meal_ticks});
  }
  Place::add_new_content(world);
}

void TestVillage::open(const std::string& region_id) {
  const RegionPlan& region = must_exist(find_region(world, region_id));
  grow_to(region.people);
  fill_pockets();
  const OpenRegion opening{region.at, region_id};
  require(act(Role::builder, opening) == "ok" || act(Role::keeper, opening) == "ok",
          "Nobody could open it.");
}

void TestVillage::open_every_region() {
  const std::map<std::string, std::vector<std::string>> workshops{
      {"hillside", {"kiln"}},
      {"crag", {"smithy"}},
      {"heath", {"loom", "circus-tent", "paint-shed"}},
      {"dunes", {"glassworks"}}};
  for (const RegionPlan& region : scenario_of(world).regions) {
    open(region.id);
    for (const std::string& workshop : value_or_zero(workshops, region.id)) {
      build(workshop);
    }
  }
}

Station& TestVillage::station(const std::string& kind) {
  return must_exist(find_by(world.stations, &Station::kind, kind));
}

Project& TestVillage::project(const std::string& id) {
  return must_exist(find_by(world.projects, &Project::id, id));
}

std::vector<Offer> TestVillage::offers(Role role, std::string_view type) const {
  std::vector<Offer> offers = game_of(world)->offers(role);
  std::erase_if(offers, [&](const Offer& offer) { return offer.action.type() != type; });
  return offers;
}

Tree& TestVillage::tree(TreeStage stage) {
  return must_exist(find_by(world.trees, &Tree::stage, stage));
}

Plot& TestVillage::plot(PlotStage stage) {
  return must_exist(find_by(world.plots, &Plot::stage, stage));
}

Villager& TestVillage::villager(const std::string& id) {
  return must_exist(find_by(world.villagers, &Villager::id, id));
}

Tile TestVillage::place_of(BuildingKind kind) const {
  return must_exist(find_building(world, kind)).at;
}

}  // namespace lw::test
