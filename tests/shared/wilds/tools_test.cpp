// How tools wear, and how they are repaired.
#include "wilds/tools.hpp"
#include "tests/support/test_wilds.hpp"

namespace lw::wilds {
namespace {

using test::TestWilds;
using test::wilds_by_the_fire;
using testing::IsEmpty;

TEST(WildsTools, ASpentOneGetsSlowerWithEachUseAndZeroHealthMultipliesThat) {
  TestWilds wilds;
  wilds.me().hunger = 50;
  const auto fell = [&] { return wilds.finish(Harvest{wilds.put({"oak"}), ToolKind::axe}); };
  wilds.tool(ToolKind::axe).durability = 1;
  EXPECT_EQ(fell(), 30);
  EXPECT_EQ(fell(), 35);
  EXPECT_EQ(fell(), 40);
  wilds.me().health = 0;
  EXPECT_EQ(fell(), 135);
}

TEST(WildsTools, ASpentOneStopsGettingSlowerAfterFortyUses) {
  TestWilds wilds;
  wilds.tool(ToolKind::axe) = {"ingot:tin", 0, 39};
  for (const int ticks : {230, 235, 235}) {
    EXPECT_EQ(wilds.finish(Harvest{wilds.put({"oak"}), ToolKind::axe}), ticks);
  }
}

TEST(WildsTools, TheKnifeThePotAndTheCauldronTakeNoTimeUntilTheyAreSpent) {
  const Goods goods{{"raw:oak.red.small", 3},
                    {"berry", 3},
                    {"ingredient:oak.red.small", 3},
                    {"ingredient:reed.red.small", 3}};
  TestWilds wilds = wilds_by_the_fire(goods);
  for (const ToolKind kind : {ToolKind::knife, ToolKind::pot, ToolKind::cauldron}) {
    wilds.tool(kind).durability = 1;
  }
  for (const int ticks : {0, 5, 10}) {
    EXPECT_EQ(wilds.finish(Extract{"raw:oak.red.small", "wood"}), ticks);
    EXPECT_EQ(wilds.finish(Brew{{"ingredient:oak.red.small", "ingredient:reed.red.small"}}), ticks);
    wilds.finish(AddToPot{{"berry"}});
    EXPECT_EQ(wilds.finish(CookStew{}), ticks);
  }
}

TEST(WildsTools, AKeenerMetalIsFaster) {
  for (const auto& [ingot, ticks] :
       {std::pair{"ingot:tin", 30}, {"ingot:iron", 24}, {"ingot:titanium", 20}}) {
    TestWilds wilds;
    wilds.tool(ToolKind::axe) = new_tool(ingot);
    EXPECT_EQ(wilds.finish(Harvest{wilds.put({"oak"}), ToolKind::axe}), ticks);
  }
}

TEST(WildsTools, AreRepairedWithMetalByAGrindstoneOrAtTheSmiths) {
  const std::optional<Remedy> with_metal;
  for (const auto& [remedy, durability] :
       {std::pair{with_metal, 20}, {Remedy::grindstone, 55}, {Remedy::smith, 55}}) {
    TestWilds wilds;
    wilds.light_fire();
    wilds.world.shops = {Shop::smith};
    wilds.give({{"metal", 1}, {"grindstone", 1}, {"coin", 21}});
    wilds.tool(ToolKind::axe) = {"ingot:iron", 0, 7};
    remedy ? wilds.finish(Repair{ToolKind::axe, *remedy}) : wilds.finish(Patch{ToolKind::axe});
    EXPECT_EQ(wilds.tool(ToolKind::axe).durability, durability);
    EXPECT_EQ(wilds.tool(ToolKind::axe).overuse, 0);
    EXPECT_EQ(wilds.world.bag.size(), 2);
  }
}

TEST(WildsTools, NoRepairMakesOneBetterThanNew) {
  TestWilds wilds = wilds_by_the_fire({{"metal", 2}, {"grindstone", 1}});
  wilds.tool(ToolKind::axe).durability = 15;
  wilds.finish(Patch{ToolKind::axe});
  EXPECT_EQ(wilds.tool(ToolKind::axe).durability, 20);
  EXPECT_EQ(wilds.begin(Patch{ToolKind::axe}), "no_need");
  EXPECT_EQ(wilds.begin(Repair{ToolKind::axe, Remedy::grindstone}), "no_need");
}

TEST(WildsTools, TheSmithMustBeFoundAndAsksThreeCoinsForEightPoints) {
  TestWilds wilds;
  wilds.give({{"coin", 10}});
  wilds.tool(ToolKind::axe).durability = 12;
  EXPECT_EQ(wilds.begin(Repair{ToolKind::axe, Remedy::smith}), "nothing_there");
  wilds.world.shops = {Shop::smith};
  EXPECT_EQ(wilds.finish(Repair{ToolKind::axe, Remedy::smith}), 0);
  EXPECT_EQ(wilds.world.held("coin"), 7);
}

TEST(WildsTools, ARepairWithMetalIsShelvedWhenTheFireGoesOutAndEndsAtTheNext) {
  TestWilds wilds = wilds_by_the_fire({{"metal", 1}});
  wilds.world.wood_tenths = 0;
  wilds.tool(ToolKind::axe).durability = 0;
  wilds.run_ticks(54);
  wilds.begin(Patch{ToolKind::axe});
  wilds.run_ticks(100);
  EXPECT_FALSE(wilds.me().job);
  EXPECT_EQ(wilds.me().shelved.value().ticks_left, 13 - 5);
  EXPECT_THAT(wilds.world.bag, IsEmpty());

  wilds.finish(Walk{0});
  wilds.give({{"wood", 2}});
  wilds.finish(LightFire{});
  wilds.run_ticks(7);
  EXPECT_EQ(wilds.tool(ToolKind::axe).durability, 0);
  wilds.run_ticks(1);
  EXPECT_EQ(wilds.tool(ToolKind::axe).durability, 20);
}

TEST(WildsTools, ASpareCanBeTakenUpAndKeepsItsOwnWear) {
  TestWilds wilds;
  wilds.world.tools.at(ToolKind::axe).push_back({"ingot:iron", 7});
  wilds.finish(UseTool{{ToolKind::axe, "ingot:iron"}});
  wilds.finish(Harvest{wilds.put({"oak"}), ToolKind::axe});
  EXPECT_EQ(wilds.tool(ToolKind::axe).durability, 6);
  wilds.finish(UseTool{{ToolKind::axe, "ingot:tin"}});
  EXPECT_EQ(wilds.tool(ToolKind::axe).durability, 20);
}

}  // namespace
}  // namespace lw::wilds
