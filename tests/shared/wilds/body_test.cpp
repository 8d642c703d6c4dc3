// Health, hunger and food, and the way back from having nothing.
#include "tests/support/test_wilds.hpp"

namespace lw::wilds {
namespace {

using test::TestWilds;
using testing::IsEmpty;

TestWilds wilds_after_eating(const std::string& food) {
  TestWilds wilds;
  wilds.give({{food, 1}});
  wilds.finish(Eat{{food}});
  return wilds;
}

TEST(WildsBody, ZeroHealthBarsTownsFiresAndAllSitesButLakes) {
  TestWilds wilds;
  wilds.me().health = 0;
  wilds.give({{"coin", 50}, {"wood", 5}});
  wilds.world.shops = {Shop::general};
  wilds.world.sites = {
      {Landmark::cave, 0}, {Landmark::nest, 1}, {Landmark::mansion, 2}, {Landmark::lake, 3}};
  for (const int id : {0, 1, 2}) {
    EXPECT_EQ(wilds.begin(EnterSite{id}), "no_health");
  }
  EXPECT_EQ(wilds.begin(Buy{{"wood"}}), "no_health");
  EXPECT_EQ(wilds.begin(LightFire{}), "no_health");
  EXPECT_EQ(wilds.begin(EnterSite{3}), "ok");
}

TEST(WildsBody, ZeroHealthBarsSellingServicesAndTheSmithToo) {
  TestWilds wilds;
  wilds.me().health = 0;
  wilds.give({{"coin", 50}, {"wood", 1}, {"ingredient:oak.red.small", 1}});
  wilds.world.shops = all_values<Shop>();
  wilds.world.services = all_values<Service>();
  wilds.tool(ToolKind::axe).durability = 0;
  EXPECT_EQ(wilds.begin(Sell{{"wood"}}), "no_health");
  EXPECT_EQ(wilds.begin(Analyse{{"ingredient:oak.red.small"}}), "no_health");
  EXPECT_EQ(wilds.begin(Scan{}), "no_health");
  EXPECT_EQ(wilds.begin(Repair{ToolKind::axe, Remedy::smith}), "no_health");
}

TEST(WildsBody, AtZeroHealthWalksRoutesAndFishingTakeThriceAsLongAndEatingASecond) {
  TestWilds wilds;
  wilds.me() = {.health = 0, .hunger = 60};
  wilds.give({{"coin", 12}, {"bait", 1}, {"berry", 1}});
  wilds.world.routes = {{0, 1}};
  EXPECT_EQ(wilds.finish(TakeRoute{1}), 60);
  EXPECT_EQ(wilds.finish(Eat{{"berry"}}), 10);
  EXPECT_EQ(wilds.finish(Walk{0}), 60);
  wilds.world.sites.clear();
  wilds.enter_lake(&Lake::cast_ticks, 50);
  EXPECT_EQ(wilds.finish(Fish{Quarry::fish, "bait"}), 150);
}

TEST(WildsBody, HealthComesBackBelowAFifthOfHungerAndMakesHungry) {
  TestWilds wilds;
  wilds.me().health = 10;
  wilds.me().hunger = 19;
  wilds.run_ticks(1000);
  EXPECT_EQ(wilds.me().health, 14);
  EXPECT_TRUE(wilds.me().hunger == 20);
}

TEST(WildsBody, APointOfHealthTakesTwoSecondsAndAQuarterOfAPercentUpToAHundred) {
  TestWilds wilds;
  wilds.me().health = 90;
  wilds.run_ticks(19);
  EXPECT_EQ(wilds.me().health, 90);
  wilds.run_ticks(1);
  EXPECT_EQ(wilds.me().health, 91);
  wilds.run_ticks(1000);
  EXPECT_EQ(wilds.me().health, 100);
  EXPECT_EQ(wilds.hunger(), 2.5);
}

TEST(WildsBody, AWalkAddsOnePercentOfHungerAJobAQuarterAndWaitingNothing) {
  TestWilds wilds;
  wilds.run_ticks(1000);
  EXPECT_EQ(wilds.hunger(), 0);
  wilds.finish(Walk{0});
  EXPECT_EQ(wilds.hunger(), 1);
  wilds.finish(Harvest{wilds.put({"oak"}), ToolKind::axe});
  EXPECT_EQ(wilds.hunger(), 1.25);

  wilds.me().hunger = 100;
  wilds.finish(Walk{0});
  EXPECT_EQ(wilds.hunger(), 100);
  EXPECT_EQ(wilds.me().health, 100);
}

TEST(WildsFood, EachFillsByItsOwnAmount) {
  const Goods fills{{"berry", 8}, {"fruit", 12}, {"mushroom", 8},
                    {"nut", 10},  {"tuber", 16}, {"fillet", 18},
                    {"meat", 22}, {"steak", 30}, {"raw:reed.red.small", 16}};
  for (const auto& [food, percent] : fills) {
    TestWilds wilds;
    wilds.me().hunger = 50;
    wilds.give({{food, 1}});
    EXPECT_EQ(wilds.finish(Eat{{food}}), 0);
    EXPECT_EQ(wilds.hunger(), 50 - percent) << food;
    EXPECT_THAT(wilds.world.bag, IsEmpty());
  }
}

TEST(WildsFood, IsEatenOnlyOutOfDoors) {
  for (const Landmark kind : {Landmark::lake, Landmark::cave, Landmark::mansion, Landmark::nest}) {
    TestWilds wilds;
    wilds.give({{"berry", 1}, {"wood", 1}});
    EXPECT_EQ(wilds.begin(Eat{{"wood"}}), "nothing_there");
    wilds.enter(kind);
    EXPECT_EQ(wilds.begin(Eat{{"berry"}}), "not_here");
  }
}

TEST(WildsFood, SetsHowFastHealthComesBackAndHowHungryThatMakes) {
  for (const auto& [food, health, hunger] :
       {std::tuple{"nut", 20, 5.0}, {"berry", 25, 6.25}, {"fillet", 28, 7.0}, {"tuber", 20, 4.0}}) {
    TestWilds wilds = wilds_after_eating(food);
    wilds.me().health = 0;
    wilds.run_ticks(400);
    EXPECT_EQ(wilds.me().health, health) << food;
    EXPECT_EQ(wilds.hunger(), hunger) << food;
  }
}

TEST(WildsFood, MeatRaisesTheMostHealthUntilSomethingElseIsEaten) {
  for (const auto& [food, health] : {std::pair{"meat", 115}, {"steak", 125}}) {
    TestWilds wilds = wilds_after_eating(food);
    wilds.run_ticks(1000);
    EXPECT_EQ(wilds.me().health, health);
    wilds.give({{"raw:reed.red.small", 1}});
    wilds.finish(Eat{{"raw:reed.red.small"}});
    EXPECT_EQ(wilds.me().health, 100);
    EXPECT_THAT(wilds.me().bonuses, IsEmpty());
  }
}

TEST(WildsFood, AMushroomLetsHealthComeBackUpToTwentySixPercentOfHunger) {
  TestWilds wilds = wilds_after_eating("mushroom");
  wilds.me().health = 10;
  wilds.me().hunger = 24;
  wilds.run_ticks(1000);
  EXPECT_EQ(wilds.me().health, 18);
  EXPECT_EQ(wilds.hunger(), 26);
}

TEST(WildsFood, FruitSparesAFifthOfAWalksHungerAndANutOfAJobs) {
  for (const auto& [food, after_walk, after_job] :
       {std::tuple{"fruit", 0.8, 1.05}, {"nut", 1.0, 1.2}}) {
    TestWilds wilds = wilds_after_eating(food);
    wilds.finish(Walk{0});
    EXPECT_EQ(wilds.hunger(), after_walk);
    wilds.finish(Harvest{wilds.put({"oak"}), ToolKind::axe});
    EXPECT_EQ(wilds.hunger(), after_job);
  }
}

TEST(WildsFood, NoBonusSparesMoreThanFourFifths) {
  TestWilds wilds;
  wilds.me().bonuses = {{Bonus::walking, 140}};
  wilds.finish(Walk{0});
  EXPECT_EQ(wilds.hunger(), 0.2);
}

}  // namespace
}  // namespace lw::wilds
