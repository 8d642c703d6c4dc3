// Winning, working and sharing goods.
#include "tests/support/expect.hpp"
#include "tests/support/test_village.hpp"

namespace lw::test {
namespace {

using namespace village;

struct Work : testing::Test, TestVillage {
  int planks_from(const std::string& order, const std::vector<int>& cuts) {
    held(builder, "wood") = 1;
    held(builder, "planks") = 0;
    EXPECT_EQ(act(builder, SawWood{place_of(BuildingKind::workshop), order, cuts}), "ok");
    EXPECT_EQ(held(builder, "wood"), 0);
    return held(builder, "planks");
  }
};

TEST_F(Work, TheEngineRefusesTheWrongRoleAndSaysWhoseJobItIs) {
  const Action fell = make_action(FellTree{tree(TreeStage::grown).at, 4});
  const Verdict refusal = game_of(world)->perform(keeper, fell);
  EXPECT_EQ(outcome(refusal), "not_your_job");
  EXPECT_EQ(refusal->whose, builder);
  EXPECT_EQ(act(builder, SowPlot{plot(PlotStage::bare).at}), "not_your_job");
  EXPECT_EQ(act(Role::cook, fell), "no_such_role");
}

TEST_F(Work, APlayerCannotSendANoticeNorANoticeAnAction) {
  EXPECT_EQ(act(builder, Action("time.away", R"({"from_minute":0,"until_minute":99})")),
            "unknown_action");
  EXPECT_EQ(act(std::nullopt, make_action(TakeStone{world.rocks[0].at})), "unknown_action");
}

TEST_F(Work, AMalformedActionSaysWhatIsWrong) {
  const Verdict refusal =
      game_of(world)->perform(builder, Action("stone.take", R"({"at":{"x":1}})"));
  EXPECT_EQ(outcome(refusal), "malformed");
  EXPECT_EQ(refusal->message, R"(at lacks "y".)");
}

TEST_F(Work, ATreeGivesTwoToFourWoodAndLeavesAStump) {
  for (const auto& [hits, wood] : std::map<int, int>{{0, 2}, {2, 2}, {3, 3}, {4, 4}, {6, 4}}) {
    held(builder, "wood") = 0;
    Tree& felled = tree(TreeStage::grown);
    ASSERT_EQ(act(builder, FellTree{felled.at, hits}), "ok");
    EXPECT_EQ(held(builder, "wood"), wood);
    EXPECT_EQ(felled.stage, TreeStage::stump);
    EXPECT_EQ(act(builder, FellTree{felled.at, hits}), "nothing_there");
  }
  EXPECT_EQ(act(builder, FellTree{tree(TreeStage::grown).at, 7}), "impossible_result");
}

TEST_F(Work, ASaplingGrowsIn150SecondsAndLaterAfterAMistake) {
  Tree& neat = tree(TreeStage::stump);
  ASSERT_EQ(act(keeper, PlantTree{.at = neat.at}), "ok");
  Tree& crooked = tree(TreeStage::stump);
  ASSERT_EQ(act(keeper, PlantTree{.at = crooked.at, .tilt = 20}), "ok");
  run(1499);
  EXPECT_EQ(neat.stage, TreeStage::sapling);
  run(1);
  EXPECT_EQ(neat.stage, TreeStage::grown);
  EXPECT_EQ(crooked.stage, TreeStage::sapling);
  run(rules().forest.mistake_ticks);
  EXPECT_EQ(crooked.stage, TreeStage::grown);
}

TEST_F(Work, OrderedPiecesBecomePlanksAndThereAreAlwaysTwo) {
  EXPECT_EQ(planks_from("3x4", {4, 8}), 3);
  EXPECT_EQ(planks_from("4x3", {3, 6, 9}), 4);
  EXPECT_EQ(planks_from("5+4+3", {3, 8}), 3);
  EXPECT_EQ(planks_from("4x3", {1, 2, 11}), 2);
}

TEST_F(Work, CutsMustRiseInsideTheLog) {
  for (const std::vector<int>& cuts : {std::vector<int>{}, {8, 4}, {4, 4}, {0, 4}, {4, 12}}) {
    EXPECT_EQ(act(builder, SawWood{place_of(BuildingKind::workshop), "3x4", cuts}),
              "impossible_result");
  }
}

TEST_F(Work, ARockGivesItsStonesAndLoosensOneEvery30Seconds) {
  const TakeStone take{world.rocks[0].at};
  for (const Role role : {builder, keeper, keeper}) {
    EXPECT_EQ(act(role, take), "ok");
  }
  run(299);
  EXPECT_EQ(act(keeper, take), "nothing_there");
  run(1);
  EXPECT_EQ(act(keeper, take), "ok");
  EXPECT_EQ(held(keeper, "stone"), 3);
}

TEST_F(Work, WheatGrowsOnlyOnceWateredAndNeverRots) {
  // Rain would water it and speed it up.
  world.ticks_until_event = rules().day.ticks;
  const Tile at = plot(PlotStage::bare).at;
  ASSERT_EQ(act(keeper, SowPlot{at}), "ok");
  run(300);
  ASSERT_EQ(act(keeper, WaterPlot{at}), "ok");
  run(1599);
  EXPECT_EQ(act(keeper, ReapPlot{at}), "nothing_there");
  run(30'000);
  EXPECT_EQ(act(keeper, ReapPlot{at}), "ok");
  EXPECT_EQ(held(keeper, "wheat"), 3);
}

TEST_F(Work, TwoWheatGroundAsAskedGiveThreeBread) {
  const Tile mill = place_of(BuildingKind::mill);
  held(builder, "wheat") = 3;
  EXPECT_EQ(act(builder, BakeBread{mill, 50, 70}), "impossible_result");
  EXPECT_EQ(act(builder, BakeBread{mill, 50, 52}), "ok");
  EXPECT_EQ(held(builder, "bread"), 3);

  const Verdict refusal = game_of(world)->perform(builder, make_action(BakeBread{mill, 50, 50}));
  EXPECT_EQ(encode(refusal.value().missing), R"([{"good":"wheat","have":1,"need":2,"from":null}])");
}

TEST_F(Work, TheBasketTakesFoodUpToItsLimit) {
  const Tile basket = place_of(BuildingKind::basket);
  world.basket = {{"bread", 18}};
  held(keeper, "bread") = 5;
  held(keeper, "stone") = 5;
  EXPECT_EQ(act(keeper, FillBasket{basket, "stone", 1}), "no_such_choice");
  EXPECT_EQ(act(keeper, FillBasket{basket, "bread", 3}), "basket_full");
  EXPECT_EQ(act(keeper, offers(keeper, FillBasket::action_type).at(0).action), "ok");
  EXPECT_EQ(world.basket.at("bread"), 20);
  EXPECT_EQ(held(keeper, "bread"), 3);
}

TEST_F(Work, AGiftReachesAnAbsentPartnerAndCannotTakeFromThem) {
  world.present = {keeper};
  held(keeper, "wheat") = 3;
  EXPECT_EQ(act(keeper, GiveGoods{builder, "wheat", 2}), "ok");
  EXPECT_EQ(held(builder, "wheat"), 2);
  EXPECT_EQ(act(keeper, GiveGoods{builder, "wheat", 2}), "not_enough");
  EXPECT_EQ(act(keeper, GiveGoods{builder, "wheat", -1}), "no_such_choice");
  EXPECT_EQ(act(keeper, GiveGoods{keeper, "wheat", 1}), "no_such_choice");
}

TEST_F(Work, FullHandsLeaveTheTreeStanding) {
  held(builder, "wood") = rules().stock_limit;
  Tree& standing = tree(TreeStage::grown);
  EXPECT_EQ(act(builder, FellTree{standing.at, 4}), "hands_full");
  EXPECT_EQ(standing.stage, TreeStage::grown);
}

}  // namespace
}  // namespace lw::test
