#include "tests/support/test_wilds.hpp"

#include "wilds/landmarks.hpp"

namespace lw::test {

TestWilds::TestWilds(std::uint32_t seed) : world(wilds::new_world(seed)) {
  world.present = {Role::builder};
  world.bag.clear();
  world.outdoors.features.clear();
  me().hunger = 0;
}

int TestWilds::put(const wilds::Specimen& specimen) {
  world.room().features.push_back({specimen});
  return length(world.room().features) - 1;
}

void TestWilds::light_fire() {
  world.outdoors.has_fire = true;
  world.wood_tenths = 1000;
}

void TestWilds::enter(wilds::Landmark kind) {
  world.sites.push_back({kind});
  enter_site(world, 0);
  if (kind == wilds::Landmark::nest) {
    begin_battle(world, Role::builder);
  }
}

void TestWilds::enter_lake(int wilds::Lake::*figure, int value) {
  constexpr int most_lakes = 10'000;
  enter(wilds::Landmark::lake);
  wilds::Site& site = world.visit->site;
  while (lake_at(world, site).*figure != value) {
    ASSERT_LT(++site.id, most_lakes);
  }
}

wilds::Battle& TestWilds::fight(const wilds::Specimen& monster) {
  enter(wilds::Landmark::nest);
  wilds::Battle& battle = *world.visit->battle;
  battle = {.monster = monster, .health = kind_of(monster).monster->health};
  battle.shots_left = shots_in_a_round(world);
  return battle;
}

int TestWilds::take_a_hit() {
  const int before = me().health;
  do {
    world.visit->battle->shots_left = 0;
    finish(wilds::Evade{});
  } while (world.log.events.back().what == wilds::Happening::avoided &&
           !testing::Test::HasFailure());
  return before - me().health;
}

void TestWilds::run_ticks(int ticks) {
  for (int tick = 0; tick < ticks; ++tick) {
    wilds::Place::tick(world);
  }
}

int TestWilds::wait_for(Role role) {
  constexpr int longest = 10'000;
  int ticks = 0;
  for (; me(role).job && ticks < longest; ++ticks) {
    run_ticks(1);
  }
  return ticks;
}

TestWilds wilds_by_the_fire(const Goods& goods) {
  TestWilds wilds;
  wilds.light_fire();
  wilds.give(goods);
  return wilds;
}

TestWilds wilds_for_two() {
  TestWilds wilds;
  wilds.world.present = wilds.world.roles;
  wilds.me(Role::keeper).hunger = 0;
  return wilds;
}

std::unique_ptr<Game> load_wilds(std::string_view save) {
  return wilds::load_game(OpenedSave(save));
}

std::unique_ptr<Game> well_stocked_wilds(std::uint32_t seed) {
  wilds::World world = wilds::new_world(seed);
  for (int room = 0; room < 500; ++room) {
    look_for_landmark(world);
  }
  for (const char* item :
       {"coin", "wood", "bait", "torch", "arrow", "rope", "oil", "meat", "metal", "old-boot",
        "ore:tin", "ore:iron", "ingot:zinc", "raw:perch.red.small", "ingredient:reed.red.small",
        "ingredient:oak.blue.large", "potion:might.0"}) {
    add_to_bag(world, {{item, 60}});
  }
  return game_of(std::move(world));
}

std::vector<wilds::Specimen> every_specimen(const std::string& kind) {
  std::vector<wilds::Specimen> all;
  for (const wilds::Colour colour : all_values<wilds::Colour>()) {
    for (const wilds::Size size : all_values<wilds::Size>()) {
      all.push_back({kind, colour, size});
    }
  }
  return all;
}

std::vector<wilds::Specimen> every_specimen() {
  std::vector<wilds::Specimen> all;
  for (const wilds::Kind& kind : wilds::rules().nature.kinds) {
    const std::vector<wilds::Specimen> more = every_specimen(kind.id);
    all.insert(all.end(), more.begin(), more.end());
  }
  return all;
}

double mean_of(const TestWilds& start, int trials, const std::function<double(TestWilds&)>& trial) {
  double sum = 0;
  for (int seed = 0; seed < trials; ++seed) {
    TestWilds copy = start;
    copy.world.random = Random::seeded(static_cast<std::uint32_t>(seed));
    sum += trial(copy);
  }
  return sum / trials;
}

double rate_of(const TestWilds& start, const std::function<double(TestWilds&)>& trial) {
  constexpr int trials = 2000;
  return mean_of(start, trials, trial);
}

}  // namespace lw::test
