// However badly things stand, there is a way on.
#include "tests/support/test_wilds.hpp"

namespace lw::wilds {
namespace {

using test::TestWilds;
using test::wilds_by_the_fire;

/// Starving and beaten, with an empty bag and every tool as spent as it can be.
TestWilds ruined_wilds(std::uint32_t seed) {
  TestWilds wilds(seed);
  wilds.me() = {.health = 0, .hunger = 100};
  for (const ToolKind kind : all_values<ToolKind>()) {
    wilds.tool(kind) = {"ingot:tin", 0, 40};
  }
  return wilds;
}

/// Harvests with one tool, eats what it can and walks on, for up to 300 rooms.
bool forages_until(TestWilds& wilds, ToolKind tool, const std::function<bool()>& is_done) {
  for (int room = 0; room < 300 && !is_done(); ++room) {
    for (int at = 0; at < length(wilds.world.room().features); ++at) {
      wilds.begin(Harvest{at, tool});
      wilds.wait_for(Role::builder);
    }
    while (const auto* food =
               first_in(wilds.world.bag, [](const auto& item) { return meal_of(item.first); })) {
      wilds.finish(Eat{{food->first}});
    }
    wilds.finish(Walk{0});
  }
  return is_done();
}

TEST(WildsDeadEnds, HealthAFireAndCoinsCanBeHadFromNothingInEveryBiome) {
  for (std::uint32_t seed = 1; seed <= 5; ++seed) {
    for (int area = 0; area < 4; ++area) {
      SCOPED_TRACE(testing::Message() << "Seed " << seed << ", area " << area);
      TestWilds wilds = ruined_wilds(seed);
      World& world = wilds.world;
      world.area = area;
      ASSERT_TRUE(forages_until(wilds, ToolKind::scythe, [&] { return wilds.me().health > 0; }));
      ASSERT_TRUE(forages_until(wilds, ToolKind::axe, [&] { return world.held("wood") >= 3; }));
      wilds.finish(LightFire{});
      EXPECT_TRUE(world.outdoors.has_fire);
      const auto has_sold = [&] {
        return any_in(Goods(world.bag),
                      [&](const auto& item) { return wilds.begin(Sell{{item.first}}) == "ok"; }) ||
               world.held("coin") > 0;
      };
      EXPECT_TRUE(forages_until(wilds, ToolKind::axe, has_sold));
    }
  }
}

TEST(WildsDeadEnds, EverySiteCanBeLeftWithNothing) {
  for (const Landmark kind : {Landmark::lake, Landmark::cave, Landmark::mansion, Landmark::nest}) {
    TestWilds wilds = ruined_wilds(1);
    wilds.enter(kind);
    EXPECT_EQ(wilds.finish(LeaveSite{}), 10);
    EXPECT_FALSE(wilds.world.visit);
  }
}

TEST(WildsDeadEnds, SpentToolsStillMakeTheMetalThatRepairsThem) {
  TestWilds wilds = ruined_wilds(1);
  wilds.me().health = 1;
  wilds.light_fire();
  wilds.give({{"raw:granite.red.small", 10}});
  const std::string ore = extracts_of(wilds.world, {{"granite"}}).rbegin()->first;
  for (int rock = 0; rock < 10 && wilds.world.held(ore) == 0; ++rock) {
    wilds.finish(Extract{"raw:granite.red.small", ore});
  }
  wilds.finish(Smelt{{{ore, 1}}, false});
  wilds.finish(Patch{ToolKind::pan});
  EXPECT_EQ(wilds.tool(ToolKind::pan).durability, 20);
}

TEST(WildsDeadEnds, AFullBagCanBeEmptiedButNotOfItsCoins) {
  TestWilds wilds;
  wilds.world.shops = {Shop::general};
  wilds.give({{"wood", 9999}, {"coin", 3}});
  EXPECT_EQ(wilds.begin(Buy{{"wood"}}), "hands_full");
  wilds.finish(Sell{{"wood"}});
  wilds.finish(Discard{{"wood"}});
  EXPECT_EQ(wilds.begin(Discard{{"coin"}}), "nothing_there");
  EXPECT_EQ(wilds.world.bag, (Goods{{"coin", 4}}));
}

TEST(WildsDeadEnds, ShelvedWorkCanBeGivenUpForWhatItCost) {
  TestWilds wilds = wilds_by_the_fire({{"ore:iron", 2}});
  wilds.begin(Smelt{{{"ore:iron", 2}}});
  wilds.world.outdoors.has_fire = false;
  wilds.run_ticks(1);
  wilds.finish(StopJob{});
  EXPECT_FALSE(wilds.me().shelved);
  EXPECT_EQ(wilds.world.bag, (Goods{{"ore:iron", 2}}));
}

}  // namespace
}  // namespace lw::wilds
