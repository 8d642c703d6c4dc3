// Traps, bait and wear.
#include "coast/gathering.hpp"
#include "coast/ground.hpp"
#include "coast/skills.hpp"
#include "places/places.hpp"
#include "tests/support/test_coast.hpp"

namespace lw::coast {
namespace {

using namespace test;

struct Traps : testing::Test, TestCoast {
  Traps() {
    set_level("fishing", 8);
    give({{"prawn-trap", 4}});
  }

  /// Tries every bed on the island.
  int set_as_many_as_allowed() {
    for (const Thing& thing : zone_of(player()).things) {
      if (thing.id == "prawn-bed") {
        player().walker = {.at = destination(world, player(), thing.at).value()};
        act(SetTrap{thing.at});
      }
    }
    return length(world.traps);
  }
};

TEST_F(Traps, FillAfterSixtyBeatsAcrossASaveAndAVoyage) {
  const Tile bed = go_to("prawn-bed").at;
  ASSERT_EQ(outcome(act(SetTrap{bed})), "ok");
  EXPECT_EQ(held("prawn-trap"), 3);
  go_to("kak-yah");
  run(200);
  world = world_of(*lw::load_game(game_of(world)->save()));
  run(159);
  go_to("guru");
  go_to("prawn-bed");
  EXPECT_EQ(outcome(act(HaulTrap{bed})), reason::not_ready);
  run(1);
  EXPECT_EQ(outcome(act(LiftTrap{bed})), reason::haul_first);
  EXPECT_EQ(outcome(act(HaulTrap{bed})), "ok");
  EXPECT_GE(held("prawn"), 1);
  EXPECT_EQ(world.traps.at(0).ticks_left, 360);
  EXPECT_EQ(outcome(act(LiftTrap{bed})), "ok");
  EXPECT_EQ(held("prawn-trap"), 4);
}

TEST_F(Traps, FillWhileEverybodyIsAwayAndHoldOneToThreePrawns) {
  const Tile bed = go_to("prawn-bed").at;
  act(SetTrap{bed});
  std::set<int> catches;
  for (int haul = 0; haul < 40; ++haul) {
    Place::pass_time_away(world, 10);
    ASSERT_EQ(outcome(act(HaulTrap{bed})), "ok");
    catches.insert(held("prawn"));
    give({{"prawn", -held("prawn")}});
  }
  EXPECT_THAT(catches, testing::ElementsAre(1, 2, 3));
}

TEST_F(Traps, AreNeverMoreThanTheLevelAllows) {
  for (const auto& [level, traps] : {std::pair(7, 0), {8, 1}, {9, 1}, {10, 2}, {13, 3}}) {
    set_level("fishing", level);
    EXPECT_EQ(set_as_many_as_allowed(), traps) << "At level " << level;
  }
  set_level("fishing", 20);
  go_to("kak-yah");
  EXPECT_EQ(outcome(act(SetTrap{go_to("prawn-bed").at})), reason::too_many_traps);
}

TEST(Bait, TunaRefusesWithoutMackerelWhichOnlyACatchUsesUp) {
  TestCoast shore;
  shore.set_level("fishing", 15);
  shore.give({{"hand-line", 1}});
  const Refusal refusal = shore.act(Gather{shore.go_to("tuna-deep").at}).value();
  EXPECT_EQ(refusal.reason, reason::not_enough);
  EXPECT_EQ(refusal.missing.at(0).good, "mackerel");
  EXPECT_EQ(refusal.missing.at(0).from, "mackerel-shoal");

  shore.give({{"mackerel", 5}});
  EXPECT_EQ(shore.gather("tuna-deep"), "ok");
  EXPECT_EQ(shore.held("mackerel"), 4);
}

/// Fishes until the tool has turned into something else.
void wear_out(TestCoast& shore, const std::string& tool, const std::string& node) {
  shore.set_level("fishing", 14);
  shore.give({{tool, 1}});
  for (int catches = 0; catches < 1000 && shore.held(tool) > 0; ++catches) {
    shore.world.patches.clear();
    shore.player().kit.pack.clear();
    ASSERT_EQ(shore.gather(node), "ok");
  }
}

TEST(Wear, ATornNetIsSlowerAndMendsAnywhereWithOneRope) {
  for (const auto& [net, mending] : {std::pair("net", "mend-net"), {"big-net", "mend-big-net"}}) {
    TestCoast shore;
    const NodeRules& shoal = *shore.go_to("sardine-shoal").node;
    wear_out(shore, net, shoal.id);
    EXPECT_EQ(shore.player().kit.belt, (Goods{{std::string("torn-") + net, 1}}));
    const int torn = gather_ticks(shore.player(), shoal);
    EXPECT_EQ(outcome(shore.act(Craft{mending})), reason::not_enough);

    shore.give({{"rope", 2}});
    EXPECT_EQ(outcome(shore.act(Craft{mending})), "ok");
    EXPECT_EQ(shore.player().kit.belt, (Goods{{net, 1}}));
    EXPECT_EQ(shore.held("rope"), 1);
    EXPECT_LT(gather_ticks(shore.player(), shoal), torn);
  }
}

TEST(Wear, ASnappedLineCatchesNothingUntilAHookMendsIt) {
  TestCoast shore;
  wear_out(shore, "hand-line", "snapper-reef");
  shore.world.patches.clear();
  EXPECT_EQ(shore.held("snapped-line"), 1);
  EXPECT_EQ(shore.gather("snapper-reef"), reason::needs_tool);
  shore.give({{"hook", 1}});
  EXPECT_EQ(outcome(shore.act(Craft{"mend-line"})), "ok");
  EXPECT_EQ(shore.gather("snapper-reef"), "ok");
}

TEST(NetRack, MakesANetABigNetAndAHandLineOnBothShores) {
  for (const char* neighbour : {"esah", "pak-din"}) {
    for (const char* tool : {"net", "big-net", "hand-line"}) {
      TestCoast shore;
      shore.set_level("fishing", 12);
      shore.give(find_recipe(tool)->costs);
      shore.go_to(neighbour);
      shore.go_to("net-rack");
      EXPECT_EQ(outcome(shore.act(Craft{tool})), "ok");
      EXPECT_EQ(shore.player().kit.everything(), (Goods{{tool, 1}}));
    }
  }
}

}  // namespace
}  // namespace lw::coast
