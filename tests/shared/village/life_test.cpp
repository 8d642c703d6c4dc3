// Houses and the people who live in them.
#include <set>

#include "core/notices.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/test_village.hpp"
#include "village/ground.hpp"
#include "village/villagers.hpp"
#include "village/walking.hpp"

namespace lw::test {
namespace {

using namespace village;

struct Life : testing::Test, TestVillage {
  const Building& raise_house(Tile at) {
    world.players.at(Role::builder).stock = rules().house.costs;
    EXPECT_EQ(act(Role::builder, RaiseHouse{at, "blue"}), "ok");
    return world.buildings.back();
  }
};

TEST_F(Life, TheVillagerWithoutABedWalksToANewHouseAndMovesIn) {
  ASSERT_FALSE(villager("otto").home);
  const Building house = raise_house(next_house_site(world).value());
  EXPECT_EQ(held(Role::builder, "planks"), 0);
  EXPECT_EQ(villager("otto").home, house.at);
  for (int tick = 0; tick < 600 && !villager("otto").has_arrived; ++tick) {
    run(1);
  }
  EXPECT_TRUE(villager("otto").is_doing(Errand::move_in));
  EXPECT_EQ(villager("otto").walker.at, house.door());
}

TEST_F(Life, ThoseWhoAreBoundForOneSpotStandSideBySide) {
  const Tile lawn{17, 19};
  std::set<std::string> goals;
  for (Villager& each : world.villagers) {
    send(world, each, Errand::stroll, lawn);
    EXPECT_LE(steps_between(each.walker.goal(), lawn), 2);
    goals.insert(encode(each.walker.goal()));
  }
  EXPECT_EQ(goals.size(), world.villagers.size());
}

TEST_F(Life, AHouseWhoseSpotIsTakenStandsOnTheNearestFreeOne) {
  const Tile site = next_house_site(world).value();
  raise_house(site);
  const Tile second = raise_house(site).at;
  EXPECT_GT(steps_between(site, second), 1);
  EXPECT_LT(steps_between(site, second), 8);
}

TEST_F(Life, HungryVillagersEatFromTheBasket) {
  world.basket = {{"bread", 20}};
  for (Villager& each : world.villagers) {
    each.ticks_until_hungry = 0;
  }
  run(600);
  EXPECT_EQ(world.basket.at("bread"), 20 - length(world.villagers));
  EXPECT_FALSE(villager("mia").is_hungry());
}

TEST_F(Life, AtNightEverybodySleepsAndThoseWithABedDoSoAtHome) {
  run(rules().day.ticks - 1);
  for (const Villager& each : world.villagers) {
    EXPECT_TRUE(each.is_doing(Errand::sleep)) << each.id;
    EXPECT_TRUE(!each.home || each.walker.at == Building{.at = *each.home}.door()) << each.id;
  }
}

TEST_F(Life, NobodyWalksThroughWaterOrWalls) {
  raise_house(scenario_of(world).centre);
  const Costs costs = walking_costs(world);
  for (int step = 0; step < 1000; ++step) {
    run(3);
    for (const Villager& each : world.villagers) {
      ASSERT_NE(costs[each.walker.at], impassable) << each.id << " at tick " << world.tick;
    }
  }
}

TEST(Walking, Covers22TilesOfRoadInTenSeconds) {
  const TileMap road(30, 1, Terrain::road);
  Walker walker;
  ASSERT_TRUE(set_out(Costs(30, 1, cheapest_cost), walker, {29, 0}));
  for (int tick = 0; tick < 100; ++tick) {
    walk(road, walker, rules().walking.effort_per_tick);
  }
  EXPECT_EQ(walker.at.x, 22);
}

TEST_F(Life, TheSameTimeAwayIsGrantedOnce) {
  Plot& wheat = plot(PlotStage::growing);
  wheat.ticks_left = 1600;
  for (int device = 0; device < 2; ++device) {
    EXPECT_EQ(act(std::nullopt, as_action(TimeAway{100, 110})), "ok");
    EXPECT_EQ(wheat.ticks_left, 1100);
  }
}

}  // namespace
}  // namespace lw::test
