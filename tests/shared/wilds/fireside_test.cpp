// The campfire, the knife and the recipes.
#include "tests/support/test_wilds.hpp"

namespace lw::wilds {
namespace {

using test::every_specimen;
using test::TestWilds;
using test::wilds_by_the_fire;
using testing::ElementsAre;
using testing::IsEmpty;

TEST(WildsFire, TakesTwoWoodAndThenTenthsAndWorkWaitsWhileItIsOut) {
  TestWilds wilds;
  wilds.give({{"wood", 3}, {"ore:iron", 1}});
  wilds.finish(LightFire{});
  EXPECT_EQ(wilds.world.held("wood"), 1);
  wilds.run_ticks(630);
  wilds.begin(Smelt{{{"ore:iron", 1}}});
  wilds.run_ticks(500);
  EXPECT_FALSE(wilds.world.outdoors.has_fire);
  EXPECT_EQ(wilds.me().shelved.value().ticks_left, 102 - 29);

  wilds.give({{"wood", 3}});
  wilds.finish(LightFire{});
  wilds.run_ticks(73);
  EXPECT_EQ(wilds.world.held("ingot:iron"), 1);
}

TEST(WildsFire, BurnsATenthOfAWoodEverySixSecondsAndCostsTwoToLightAgain) {
  TestWilds wilds;
  wilds.give({{"wood", 4}});
  EXPECT_EQ(wilds.finish(LightFire{}), 10);
  EXPECT_EQ(wilds.begin(LightFire{}), "no_need");
  const auto tenths = [&] { return 10 * wilds.world.held("wood") + wilds.world.wood_tenths; };
  wilds.run_ticks(59);
  EXPECT_EQ(tenths(), 20);
  wilds.run_ticks(1);
  EXPECT_EQ(tenths(), 19);
  wilds.run_ticks(1199);
  EXPECT_TRUE(wilds.world.outdoors.has_fire);
  wilds.run_ticks(1);
  EXPECT_FALSE(wilds.world.outdoors.has_fire);

  wilds.give({{"wood", 1}});
  EXPECT_EQ(wilds.begin(LightFire{}), "not_enough");
}

TEST(WildsFire, IsLitOnlyOutOfDoorsAndStaysBehind) {
  for (const Landmark kind : {Landmark::lake, Landmark::cave, Landmark::mansion, Landmark::nest}) {
    TestWilds wilds = wilds_by_the_fire({{"wood", 2}});
    wilds.enter(kind);
    EXPECT_EQ(wilds.begin(LightFire{}), "not_here");
    wilds.finish(LeaveSite{});
    wilds.finish(LightFire{});
    wilds.finish(Walk{0});
    EXPECT_FALSE(wilds.world.outdoors.has_fire);
  }
}

TEST(WildsFire, NothingIsMadeWithoutOne) {
  TestWilds wilds;
  wilds.me().pot = {{"berry", 1}};
  wilds.world.tools.at(ToolKind::axe) = {{"ingot:tin", 1}, {"ingot:iron", 1}};
  for (const std::string& outcome :
       {wilds.begin(Extract{"raw:oak.red.small", "wood"}), wilds.begin(CookStew{}),
        wilds.begin(AddToPan{{"berry"}}), wilds.begin(Smelt{{{"ore:tin", 1}}}),
        wilds.begin(BreakIngot{{"ingot:tin"}}), wilds.begin(Craft{{"rope"}}),
        wilds.begin(Forge{ToolKind::axe, "ingot:tin"}),
        wilds.begin(MeltTool{{ToolKind::axe, "ingot:iron"}}), wilds.begin(Patch{ToolKind::axe}),
        wilds.begin(Brew{{"ingredient:oak.red.small", "ingredient:reed.red.small"}})}) {
    EXPECT_EQ(outcome, "no_fire");
  }
}

TEST(WildsKnife, GetsOneExtractAndAlwaysTheIngredient) {
  const TestWilds start = wilds_by_the_fire({{"raw:hare.red.small", 1}});
  const auto chance_of = [&](const std::string& extract) {
    return mean_of(start, 300, [&](TestWilds& wilds) {
      EXPECT_EQ(wilds.finish(Extract{"raw:hare.red.small", extract}), 0);
      return total_of(wilds.world.bag);
    });
  };
  EXPECT_EQ(chance_of("ingredient:hare.red.small"), 1);
  EXPECT_NEAR(chance_of("meat"), 0.8, 0.07);
}

TEST(WildsKnife, EachFamilyHasItsOwnExtractsBesidesItsIngredient) {
  const std::map<std::string, Goods> extracts{{"oak", {{"wood", 1}}},
                                              {"sapling", {{"wood", 1}}},
                                              {"bramble", {{"berry", 1}, {"fiber", 1}}},
                                              {"cactus", {{"fruit", 1}, {"fiber", 1}}},
                                              {"reed", {{"tuber", 1}, {"fiber", 1}}},
                                              {"beetle", {{"bait", 1}}},
                                              {"perch", {{"fillet", 1}, {"oil", 1}}},
                                              {"pike", {{"fillet", 3}, {"oil", 3}}},
                                              {"hare", {{"meat", 1}, {"oil", 1}}},
                                              {"bat", {{"meat", 1}, {"oil", 1}}},
                                              {"troll", {{"steak", 1}, {"oil", 1}}},
                                              {"clay", {}}};
  for (auto [kind, expected] : extracts) {
    const std::string raw = "raw:" + kind + ".red.small";
    expected["ingredient:" + kind + ".red.small"] = 1;
    TestWilds start = wilds_by_the_fire({{raw, 1}});
    start.world.effects[Effect::precision] = 1;
    Goods got;
    for (const Offer& offer :
         Place::actions().offers(start.world, Role::builder, {Extract::action_type})) {
      TestWilds wilds = start;
      wilds.finish(decode<Extract>(offer.action.arguments()));
      EXPECT_EQ(wilds.world.bag.size(), 1);
      EXPECT_EQ(wilds.tool(ToolKind::knife).durability, 19);
      got.merge(wilds.world.bag);
    }
    EXPECT_EQ(got, expected);
    EXPECT_EQ(start.begin(Extract{raw, "metal"}), "nothing_there");
  }
}

TEST(WildsKnife, ARocksOreDependsOnTheRockAndOnWhetherItWasDrilled) {
  const std::map<std::string, std::set<std::string>> ores{
      {"granite", {"ore:tin", "ore:copper", "ore:iron"}},
      {"sandstone", {"ore:tin", "ore:copper", "ore:zinc"}},
      {"slate", {"ore:zinc", "ore:iron", "ore:nickel"}},
      {"basalt", {"ore:iron", "ore:nickel", "ore:silver"}},
      {"crystal", {"ore:silver", "ore:cobalt", "ore:titanium"}}};
  const World world = new_world(1);
  int differing = 0;
  for (const auto& [kind, expected] : ores) {
    std::set<std::string> found;
    for (const Specimen& rock : every_specimen(kind)) {
      const std::string picked = extracts_of(world, {rock, false}).rbegin()->first;
      const std::string drilled = extracts_of(world, {rock, true}).rbegin()->first;
      found.insert({picked, drilled});
      differing += picked == drilled ? 0 : 1;
    }
    EXPECT_EQ(found, expected);
  }
  EXPECT_NEAR(differing, 40, 11);
}

TEST(WildsKnife, ThePickaxeAndTheDrillBringItDifferentPiecesOfARock) {
  for (const auto& [tool, form] :
       {std::pair{ToolKind::pickaxe, "raw:slate"}, {ToolKind::drill, "drilled:slate"}}) {
    TestWilds wilds;
    for (const Specimen& slate : every_specimen("slate")) {
      wilds.finish(Harvest{wilds.put(slate), tool});
    }
    EXPECT_THAT(wilds.world.bag, testing::Not(IsEmpty()));
    EXPECT_THAT(wilds.world.bag, testing::Each(testing::Key(testing::StartsWith(form))));
  }
}

TEST(WildsRecipes, MakeATorchARopeAndThreeArrows) {
  TestWilds wilds = wilds_by_the_fire({{"wood", 2}, {"oil", 1}, {"fiber", 4}, {"metal", 1}});
  for (const char* item : {"torch", "rope", "arrow"}) {
    wilds.finish(Craft{{item}});
  }
  EXPECT_EQ(wilds.world.bag, (Goods{{"torch", 1}, {"rope", 1}, {"arrow", 3}}));
}

TEST(WildsRecipes, EachTakesItsOwnGoodsAndAShortWhile) {
  const std::map<std::string, Goods> costs{{"torch", {{"wood", 1}, {"oil", 1}}},
                                           {"rope", {{"fiber", 3}}},
                                           {"arrow", {{"wood", 1}, {"fiber", 1}, {"metal", 1}}}};
  for (const auto& [item, goods] : costs) {
    TestWilds wilds = wilds_by_the_fire(goods);
    EXPECT_EQ(wilds.finish(Craft{{item}}), 13);
    EXPECT_THAT(wilds.world.bag, ElementsAre(testing::Key(item)));
    EXPECT_EQ(wilds.begin(Craft{{item}}), "not_enough");
  }
}

}  // namespace
}  // namespace lw::wilds
