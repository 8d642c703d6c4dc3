// The pot and the pan.
#include "tests/support/test_wilds.hpp"
#include "wilds/campfire.hpp"

namespace lw::wilds {
namespace {

using test::TestWilds;
using test::wilds_by_the_fire;
using testing::ElementsAre;
using testing::IsEmpty;

TEST(WildsFood, OneReplacesAllBonusesAndAStewThatFillsTalliesThem) {
  TestWilds wilds = wilds_by_the_fire({{"meat", 3}, {"berry", 2}});
  wilds.me().hunger = 80;
  wilds.finish(Eat{{"meat"}});
  wilds.finish(Eat{{"berry"}});
  EXPECT_EQ(wilds.me().bonuses, (Bonuses{{Bonus::regeneration, 25}}));

  wilds.finish(AddToPot{{"meat"}});
  wilds.finish(AddToPot{{"meat"}});
  EXPECT_EQ(wilds.begin(CookStew{}), "not_now");
  wilds.finish(AddToPot{{"berry"}});
  EXPECT_EQ(wilds.finish(CookStew{}), 0);
  EXPECT_TRUE(wilds.me().hunger == 0);
  EXPECT_EQ(wilds.me().bonuses, (Bonuses{{Bonus::regeneration, 25}, {Bonus::health, 30}}));
  EXPECT_EQ(wilds.tool(ToolKind::pot).durability, 19);
}

TEST(WildsPot, TakesFoodUntilItWouldFillAndGivesItBackUncooked) {
  TestWilds wilds = wilds_by_the_fire({{"nut", 3}, {"wood", 1}});
  wilds.me().hunger = 20;
  EXPECT_EQ(wilds.begin(AddToPot{{"wood"}}), "nothing_there");
  wilds.finish(AddToPot{{"nut"}});
  wilds.finish(AddToPot{{"nut"}});
  EXPECT_EQ(wilds.begin(AddToPot{{"nut"}}), "no_need");
  wilds.finish(TakeFromPot{{"nut"}});
  EXPECT_EQ(wilds.begin(CookStew{}), "not_now");
  wilds.finish(TakeFromPot{{"nut"}});
  EXPECT_EQ(wilds.begin(TakeFromPot{{"nut"}}), "nothing_there");
  EXPECT_EQ(wilds.world.held("nut"), 3);
  EXPECT_EQ(wilds.tool(ToolKind::pot).durability, 20);
}

TEST(WildsPan, HeatsFasterTheNearerItIsToTheFire) {
  TestWilds wilds = wilds_by_the_fire({{"steak", 1}});
  wilds.finish(AddToPan{{"steak"}});
  for (const auto& [nearness, degrees] : {std::pair{0, 0}, {1, 4}, {2, 10}, {3, 20}}) {
    const Decimal before = wilds.world.pan.heat;
    wilds.finish(MovePan{nearness});
    wilds.run_ticks(10);
    EXPECT_TRUE(wilds.world.pan.heat - before == degrees) << nearness;
  }
  EXPECT_EQ(wilds.begin(MovePan{4}), "nothing_there");
}

TEST(WildsPan, ImprovesFoodUpToItsCriticalHeatWhereItGivesJuiceAndThenSpoilsIt) {
  TestWilds wilds = wilds_by_the_fire({{"meat", 1}, {"tuber", 1}, {"oil", 1}});
  wilds.finish(MovePan{3});
  wilds.finish(AddToPan{{"meat"}});
  wilds.run_ticks(80);
  EXPECT_EQ(id_of(dish_in_pan(wilds.world)), "dish:meat.200.dry");
  wilds.run_ticks(50);
  wilds.finish(ServePan{});
  EXPECT_EQ(wilds.world.held("dish:meat.25.dry"), 1);

  wilds.finish(AddToPan{{"oil"}});
  wilds.finish(AddToPan{{"tuber"}});
  wilds.run_ticks(55);
  wilds.finish(ServePan{});
  EXPECT_EQ(wilds.world.held("dish:tuber.200.meat_juice+oil"), 1);
  EXPECT_EQ(meal_of("dish:tuber.200.meat_juice+oil")->bonuses,
            (Bonuses{{Bonus::thrift, 80}, {Bonus::health, 20}}));
}

TEST(WildsPan, EachFoodGivesItsJuiceAtItsOwnHeatAndMeatsNeedMore) {
  const Goods heats{{"berry", 60},  {"fruit", 70},   {"mushroom", 90}, {"nut", 100},
                    {"tuber", 110}, {"fillet", 130}, {"meat", 160},    {"steak", 190}};
  for (const auto& [food, heat] : heats) {
    TestWilds wilds = wilds_by_the_fire({{food, 1}});
    wilds.finish(MovePan{2});
    wilds.finish(AddToPan{{food}});
    wilds.run_ticks(heat - 1);
    EXPECT_THAT(wilds.world.pan.holds, IsEmpty()) << food;
    wilds.run_ticks(1);
    EXPECT_THAT(wilds.world.pan.holds,
                ElementsAre(heat > 110 ? Medium::meat_juice : Medium::plant_juice))
        << food;
  }
}

TEST(WildsPan, AFoodRisesEvenlyToDoubleAndThenLosesThreePercentADegree) {
  TestWilds wilds = wilds_by_the_fire({{"nut", 1}});
  wilds.finish(MovePan{2});
  wilds.finish(AddToPan{{"nut"}});
  for (const int percent : {125, 150, 175, 200, 125, 50, 25, 25}) {
    wilds.run_ticks(25);
    EXPECT_EQ(dish_in_pan(wilds.world).percent, percent);
  }
}

TEST(WildsPan, ADishThatIsPastItsBestIsToldFromOneThatIsNotYetThere) {
  TestWilds wilds = wilds_by_the_fire({{"nut", 1}});
  wilds.finish(MovePan{2});
  wilds.finish(AddToPan{{"nut"}});
  for (const std::string figure : {"125", "150", "175", "200", "125-late", "50"}) {
    wilds.run_ticks(25);
    const std::string dish = "dish:nut." + figure + ".dry";
    EXPECT_EQ(id_of(dish_in_pan(wilds.world)), dish);
    EXPECT_TRUE(item_named(dish).has_value()) << dish;
  }
  for (const std::string figure : {"200-late", "50-late", "125-soon", "-late"}) {
    EXPECT_FALSE(item_named("dish:nut." + figure + ".dry").has_value()) << figure;
  }
}

TEST(WildsPan, JuiceFlavoursTheNextFoodUnlessItIsPouredOff) {
  for (const bool is_drained : {false, true}) {
    TestWilds wilds = wilds_by_the_fire({{"berry", 1}, {"nut", 1}});
    wilds.finish(MovePan{2});
    wilds.finish(AddToPan{{"berry"}});
    EXPECT_EQ(wilds.begin(AddToPan{{"nut"}}), "no_room");
    wilds.run_ticks(60);
    wilds.finish(ServePan{});
    if (is_drained) {
      wilds.finish(DrainPan{});
    }
    wilds.finish(AddToPan{{"nut"}});
    wilds.run_ticks(50);
    wilds.finish(ServePan{});
    EXPECT_EQ(wilds.world.bag,
              (Goods{{"dish:berry.200.dry", 1},
                     {is_drained ? "dish:nut.150.dry" : "dish:nut.150.plant_juice", 1}}));
  }
}

TEST(WildsPan, WhatADishDoesDependsOnTheFoodItsHeatAndWhatItWasFriedIn) {
  using enum Bonus;
  const std::vector<std::tuple<std::string, int, Bonuses>> dishes{
      {"dish:meat.100.dry", 22, {{health, 15}, {working, 10}}},
      {"dish:meat.100.plant_juice", 22, {{health, 15}, {regeneration, 20}}},
      {"dish:meat.100.meat_juice", 22, {{health, 25}}},
      {"dish:meat.100.oil", 22, {{health, 15}}},
      {"dish:meat.200.plant_juice+meat_juice", 44, {{health, 50}, {regeneration, 40}}},
      {"dish:nut.100.oil", 10, {{working, 20}, {walking, 10}}},
      {"dish:tuber.25.dry", 4, {{thrift, 5}}}};
  for (const auto& [dish, fills, bonuses] : dishes) {
    TestWilds wilds;
    wilds.me().hunger = 50;
    wilds.give({{dish, 1}});
    wilds.finish(Eat{{dish}});
    EXPECT_EQ(wilds.hunger(), 50 - fills) << dish;
    EXPECT_EQ(wilds.me().bonuses, bonuses) << dish;
  }
}

TEST(WildsPan, APlantsIngredientIsASpiceWhoseEffectGoodOrBadLastsHalfAMinute) {
  for (const Effect effect : {Effect::might, Effect::sloth}) {
    TestWilds wilds = wilds_by_the_fire({{"nut", 1}, {"ingredient:oak.red.small", 1}});
    while (effects_of(wilds.world, {"reed"}).front() != effect) {
      ++wilds.world.seed;
    }
    wilds.give({{"ingredient:reed.red.small", 1}});
    wilds.finish(AddToPan{{"nut"}});
    EXPECT_EQ(wilds.begin(AddToPan{{"ingredient:oak.red.small"}}), "nothing_there");
    wilds.finish(AddToPan{{"ingredient:reed.red.small"}});
    wilds.finish(ServePan{});
    wilds.finish(Eat{{"dish:nut.100.dry." + name_of(effect)}});
    EXPECT_EQ(wilds.world.effects, (std::map<Effect, int>{{effect, 300}}));
  }
}

TEST(WildsPan, LosesOneDurabilityForEveryFiveSecondsOfFrying) {
  TestWilds wilds = wilds_by_the_fire({{"steak", 1}});
  wilds.run_ticks(200);
  wilds.finish(AddToPan{{"steak"}});
  wilds.run_ticks(149);
  EXPECT_EQ(wilds.tool(ToolKind::pan).durability, 18);
  wilds.run_ticks(1);
  EXPECT_EQ(wilds.tool(ToolKind::pan).durability, 17);
}

TEST(WildsPan, StopsOnceItIsSpent) {
  TestWilds wilds = wilds_by_the_fire({{"steak", 2}});
  wilds.tool(ToolKind::pan).durability = 1;
  wilds.finish(AddToPan{{"steak"}});
  wilds.run_ticks(500);
  EXPECT_TRUE(wilds.world.pan.heat == 20);
  wilds.finish(ServePan{});
  EXPECT_EQ(wilds.begin(AddToPan{{"steak"}}), "worn_out");
}

TEST(WildsPan, KeepsItsFoodAsItIsWhileTheFireIsOut) {
  TestWilds wilds = wilds_by_the_fire({{"steak", 1}, {"wood", 2}});
  wilds.finish(AddToPan{{"steak"}});
  wilds.run_ticks(50);
  wilds.finish(PutOutFire{});
  wilds.run_ticks(200);
  wilds.finish(LightFire{});
  wilds.run_ticks(50);
  EXPECT_TRUE(wilds.world.pan.heat == 40);
}

}  // namespace
}  // namespace lw::wilds
