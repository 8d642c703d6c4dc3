#include "tests/support/test_island.hpp"

#include "island/bag.hpp"
#include "island/clock.hpp"
#include "island/wounds.hpp"

namespace lw::test {

TestIsland::TestIsland(std::uint32_t seed)
    : world(island::new_world(seed, island::Training::none)) {
  world.present = {Role::builder};
  world.weather = island::Weather::cloudy;
  world.weather_minutes_left = 100'000;
  for (auto& [role, each] : world.castaways) {
    each.worn.clear();
    each.log = {};
    each.body.thirst = 0;
    each.body.hunger = 0;
    each.body.energy = 100;
    for (auto& [part, state] : each.body.parts) {
      state = {.health = full_health(each.body, part)};
    }
  }
}

int TestIsland::held(const std::string& item, Role role) {
  return count_of(castaway(role).bag, item);
}

const island::Event* TestIsland::told(island::Happening what, Role role) {
  const island::Event* newest = nullptr;
  for (const island::Event& event : castaway(role).log.events) {
    newest = event.what == what ? &event : newest;
  }
  return newest;
}

void TestIsland::go_to(const std::string& location) {
  for (auto& [role, each] : world.castaways) {
    each.location = location;
  }
}

void TestIsland::give(const Goods& goods, Role role) {
  add_to_bag(world, role, goods);
}

craft::Lot& TestIsland::wear(const std::string& item, int count) {
  give({{item, count}});
  const craft::Lot lot = castaway().bag.back();
  castaway().bag.pop_back();
  return castaway().worn[island::find_item(item)->slots.front()] = lot;
}

void TestIsland::build(const std::string& building) {
  site().built[island::find_building(building)->plot] = {building};
}

void TestIsland::pass(int minutes) {
  for (const Role role : world.present) {
    begin_task(world, role, {make_action(island::Rest{}), {.minutes = minutes}});
  }
  advance(world);
}

void TestIsland::run_ticks(int ticks) {
  for (int tick = 0; tick < ticks; ++tick) {
    island::Place::tick(world);
  }
}

std::string TestIsland::words_for(const island::Effort& effort) {
  std::string words =
      std::to_string(effort.minutes) + " min, " + std::to_string(effort.energy) + " energy";
  for (const auto& [attribute, points] : effort.trains) {
    words += std::string(", ") + "SEPA"[static_cast<int>(attribute)] + std::to_string(points);
  }
  for (const auto& [skill, points] : effort.practice) {
    words += ", " + name_of(skill) + " " + std::to_string(points);
  }
  return words;
}

double mean_of(const TestIsland& start, int trials,
               const std::function<double(TestIsland&)>& trial) {
  double sum = 0;
  for (int seed = 0; seed < trials; ++seed) {
    TestIsland copy = start;
    copy.world.random = Random::seeded(static_cast<std::uint32_t>(seed));
    sum += trial(copy);
  }
  return sum / trials;
}

double percent_of(const TestIsland& start, int trials,
                  const std::function<bool(TestIsland&)>& trial) {
  return mean_of(start, trials, [&](TestIsland& copy) { return trial(copy) ? 100 : 0; });
}

std::unique_ptr<Game> new_island(std::uint32_t seed) {
  return game_of(island::new_world(seed));
}

std::unique_ptr<Game> settled_island(std::uint32_t seed) {
  TestIsland isle;
  isle.world = island::new_world(seed);
  isle.set_time(15, 22);
  isle.go_to("forest");
  isle.build("snare");
  isle.go_to("camp");
  for (const char* building :
       {"shelter", "campfire", "basic-workbench", "small-storage", "rain-collector", "garden"}) {
    isle.build(building);
  }
  isle.site().fuel = 2;
  isle.site().rainwater = 1;
  isle.site().crops["mushroom"] = 0;
  isle.site().built.at(island::Plot::house).is_damaged = true;
  for (const Role role : isle.world.roles) {
    isle.give({{"stick", 12}, {"vine", 5}, {"flint", 2}, {"bandage", 2}, {"bird-egg", 6}}, role);
    isle.give({{"wild-berries", 6}, {"bow", 1}, {"wooden-arrow", 9}, {"torch", 1}}, role);
  }
  inflict(isle.castaway(), island::Part::left_leg, island::Wound::fractured);
  return game_of(isle.world);
}

}  // namespace lw::test
