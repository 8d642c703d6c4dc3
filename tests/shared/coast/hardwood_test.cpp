// Hardwood and the forge.
#include "coast/ground.hpp"
#include "tests/support/test_coast.hpp"

namespace lw::coast {
namespace {

using namespace test;

TEST(Hardwood, RefusesASofterHatchetAndNamesTheOneThatItTakes) {
  TestCoast shore;
  shore.set_level("woodwork", 13);
  shore.give({{"old-hatchet", 1}});
  Refusal refusal = shore.act(Gather{shore.go_to("meranti-tree").at}).value();
  EXPECT_EQ(refusal.reason, reason::too_soft);
  EXPECT_EQ(refusal.missing.at(0).good, "iron-hatchet");

  shore.give({{"iron-hatchet", 1}});
  EXPECT_EQ(shore.gather("meranti-tree"), "ok");
  refusal = shore.act(Gather{shore.go_to("cengal-tree").at}).value();
  EXPECT_EQ(refusal.reason, reason::too_soft);
  EXPECT_EQ(refusal.missing.at(0).good, "steel-hatchet");
  EXPECT_EQ(refusal.missing.at(0).from, "forge");

  shore.give({{"steel-hatchet", 1}});
  EXPECT_EQ(shore.gather("cengal-tree"), "ok");
}

TEST(Hardwood, TakesALevelEvenWithTheRightHatchet) {
  TestCoast shore;
  shore.give({{"old-hatchet", 1}, {"iron-hatchet", 1}});
  const Refusal refusal = shore.act(Gather{shore.go_to("meranti-tree").at}).value();
  EXPECT_EQ(refusal.reason, reason::level_too_low);
  EXPECT_EQ(refusal.missing.at(0).good, "woodwork");
  EXPECT_EQ(refusal.missing.at(0).need, 9);
}

TEST(Forge, TakesAHandleAndCoinsForASteelHatchetOrNothingAtAll) {
  TestCoast shore;
  const Craft job{"steel-hatchet"};
  shore.give({{"meranti-handle", 1}, {coin, 79}});
  shore.go_to("forge");
  EXPECT_EQ(outcome(shore.act(job)), reason::level_too_low);
  shore.set_level("woodwork", 11);
  const Refusal refusal = shore.act(job).value();
  EXPECT_EQ(refusal.missing.at(0).good, coin);
  EXPECT_EQ(refusal.missing.at(0).from, "kak-yah");
  EXPECT_EQ(shore.held("meranti-handle"), 1);

  shore.give({{coin, 1}});
  shore.go_to("kak-yah");
  EXPECT_EQ(outcome(shore.act(job)), reason::too_far);
  shore.go_to("forge");
  EXPECT_EQ(outcome(shore.act(job)), "ok");
  EXPECT_EQ(shore.player().kit.everything(), (Goods{{"steel-hatchet", 1}}));
}

struct Parang : testing::Test, TestCoast {
  Parang() {
    set_level("woodwork", 8);
    give({{"parang", 1}});
  }
  void wield() { ASSERT_EQ(outcome(act(MoveItem{"parang", craft::Pocket::hand})), "ok"); }
};

TEST_F(Parang, StillCutsBambooWhenWielded) {
  wield();
  EXPECT_EQ(gather("bamboo-clump"), "ok");
  EXPECT_EQ(held("bamboo"), 1);
}

TEST_F(Parang, ClearsAThicketForGoodAndOnlyWhenWielded) {
  const WalkTo to_cengal{zone_of(player()).find("cengal-tree")->at};
  EXPECT_EQ(outcome(act(to_cengal)), reason::no_way);
  EXPECT_EQ(gather("thicket"), reason::needs_wielding);
  wield();
  EXPECT_EQ(gather("thicket"), "ok");
  Place::pass_time_away(world, 100'000);
  go_to("guru");
  EXPECT_EQ(outcome(act(to_cengal)), "ok");
}

TEST_F(Parang, ShoosTheMonkeyFromItsRattanForAWhile) {
  const Thing& monkey = go_to("monkey");
  const Gather cut{
      nearest_to(player(), [](const Thing& thing) { return thing.id == "rattan-vine"; })->at};
  EXPECT_EQ(outcome(act(cut)), reason::guarded);
  EXPECT_EQ(gather("monkey"), reason::needs_wielding);
  wield();
  EXPECT_EQ(gather("monkey"), "ok");
  EXPECT_EQ(outcome(act(cut)), "ok");
  run(monkey.node->supply.regrow_ticks);
  EXPECT_EQ(outcome(act(cut)), reason::guarded);
}

}  // namespace
}  // namespace lw::coast
