// Two players, two packs and one world: nothing is lost, and nothing is had twice.
#include "coast/ground.hpp"
#include "coast/quests.hpp"
#include "core/fields.hpp"
#include "tests/support/test_coast.hpp"

namespace lw::coast {
namespace {

using namespace test;

constexpr int a_full_pack = 120;

TEST(Sharing, TwoWhoReachForTheLastLogGetItOnce) {
  TestCoast shore;
  const Thing& tree = shore.go_to("casuarina");
  shore.world.patches.push_back({"perhentian", tree.at, {tree.node->supply.yields - 1, 10'000}});
  shore.give({{"old-hatchet", 1}});
  // The same luck in the same place makes both succeed in the same tick.
  shore.player(Role::keeper) = shore.player();
  for (const Role role : shore.world.roles) {
    ASSERT_EQ(outcome(shore.act(Gather{tree.at}, role)), "ok");
  }
  shore.run(800);
  EXPECT_EQ(shore.held("timber") + shore.held("timber", Role::keeper), 1);
  EXPECT_FALSE(shore.player().task || shore.player(Role::keeper).task);
}

TEST(Sharing, ACatchDependsNeitherOnThePartnerNorOnWhenItBegins) {
  const auto ticks_to_fell = [](int delay, bool has_company) {
    TestCoast shore;
    shore.give({{"old-hatchet", 1}});
    shore.give({{"old-net", 1}}, Role::keeper);
    if (has_company) {
      shore.act(Gather{shore.go_to("sardine-shoal", Role::keeper).at}, Role::keeper);
    }
    shore.run(delay);
    shore.act(Gather{shore.go_to("casuarina").at});
    while (shore.player().task) {
      shore.run(1);
    }
    return shore.world.tick - delay;
  };
  EXPECT_EQ(ticks_to_fell(0, false), ticks_to_fell(77, true));
}

TEST(Sharing, TwoWhoGoToOnePersonStandApart) {
  TestCoast shore;
  for (const Role role : shore.world.roles) {
    shore.act(WalkTo{zone_of(shore.player()).find("guru")->at}, role);
  }
  EXPECT_NE(shore.player().walker.goal(), shore.player(Role::keeper).walker.goal());
}

TEST(Sharing, ASpentTreeGrowsBack) {
  TestCoast shore;
  shore.give({{"old-hatchet", 1}});
  const craft::Supply supply = shore.go_to("casuarina").node->supply;
  for (int log = 0; log < supply.yields; ++log) {
    ASSERT_EQ(shore.gather("casuarina"), "ok");
  }
  shore.run(supply.regrow_ticks - 1);
  EXPECT_EQ(shore.gather("casuarina"), reason::nothing_there);
  shore.run(1);
  EXPECT_EQ(shore.gather("casuarina"), "ok");
}

TEST(FullPack, StopsTheWorkAndLeavesTheRestOnTheTree) {
  TestCoast shore;
  shore.give({{"old-hatchet", 1}, {"timber", a_full_pack - 1}});
  shore.act(Gather{shore.go_to("casuarina").at});
  shore.run(500);
  EXPECT_EQ(shore.held("timber"), a_full_pack);
  EXPECT_EQ(shore.world.patches.at(0).depletion.taken, 1);
  EXPECT_EQ(shore.gather("casuarina"), reason::hands_full);
}

TEST(FullPack, RefusesWhatWouldNotFitAndTakesNoPayment) {
  TestCoast shore;
  shore.set_level("fishing", 8);
  shore.give({{"timber", a_full_pack}, {coin, 50}});
  shore.give({{"shell", 1}}, Role::keeper);
  shore.world.chest = {{"shell", 1}};
  const Tile bed = shore.go_to("prawn-bed").at;
  shore.world.traps.push_back({"perhentian", bed});
  const Goods before = shore.player().kit.everything();

  EXPECT_EQ(outcome(shore.act(HaulTrap{bed})), reason::hands_full);
  EXPECT_EQ(outcome(shore.act(GiveItem{"shell"}, Role::keeper)), reason::no_room_there);
  shore.go_to("chest");
  EXPECT_EQ(outcome(shore.act(TakeFromChest{"shell"})), reason::hands_full);
  shore.go_to("uncle-lim");
  EXPECT_EQ(outcome(shore.act(Buy{"uncle-lim", "rope"})), reason::hands_full);
  shore.go_to("workbench");
  EXPECT_EQ(outcome(shore.act(Craft{"plank"})), reason::hands_full);
  EXPECT_EQ(shore.player().kit.everything(), before);
  EXPECT_EQ(shore.held("shell", Role::keeper) + shore.world.chest.at("shell"), 2);

  // These use up a whole slot, which makes the room.
  EXPECT_EQ(outcome(shore.act(Craft{"plank", 5})), "ok");
  EXPECT_EQ(shore.held("plank"), 5);
}

TEST(Sharing, ARefusalSaysThatThePartnerOrTheChestHasIt) {
  TestCoast shore;
  shore.go_to("workbench");
  const auto source = [&] { return shore.act(Craft{"plank"}).value().missing.at(0).from; };
  EXPECT_EQ(source(), "casuarina");
  shore.give({{"timber", 2}}, Role::keeper);
  EXPECT_EQ(source(), "keeper");
  shore.world.present = {Role::builder};
  EXPECT_EQ(source(), "casuarina");
  shore.go_to("chest", Role::keeper);
  ASSERT_EQ(outcome(shore.act(PutInChest{"timber", 2}, Role::keeper)), "ok");
  EXPECT_EQ(source(), "chest");
}

TEST(Sharing, NoNumberMakesSomethingOfNothing) {
  TestCoast shore;
  shore.give({{"timber", 4}});
  shore.world.chest = {{"timber", 4}};
  shore.go_to("chest");
  for (const int count :
       {0, -1, std::numeric_limits<int>::min(), std::numeric_limits<int>::max()}) {
    EXPECT_EQ(outcome(shore.act(GiveItem{"timber", count})), reason::bad_count);
    EXPECT_EQ(outcome(shore.act(PutInChest{"timber", count})), reason::bad_count);
    EXPECT_EQ(outcome(shore.act(TakeFromChest{"timber", count})), reason::bad_count);
    EXPECT_EQ(outcome(shore.act(Sell{"kak-yah", "timber", count})), reason::bad_count);
    EXPECT_EQ(outcome(shore.act(Craft{"plank", count})), reason::bad_count);
  }
}

TEST(Quests, TakeWhatEachBringsAndNoMoreAndPayBoth) {
  TestCoast shore;
  shore.give({{"timber", 20}});
  shore.give({{"sardine", 16}}, Role::keeper);
  shore.go_to("guru");
  EXPECT_EQ(outcome(shore.act(Bring{"keel"})), reason::nothing_there);
  shore.go_to("nek-som");
  EXPECT_EQ(outcome(shore.act(Bring{"hut"})), "ok");
  EXPECT_EQ(shore.held("timber"), 4);
  EXPECT_EQ(shore.act(Bring{"hut"}).value().missing.at(0).from, "keeper");

  shore.go_to("hut-site", Role::keeper);
  EXPECT_EQ(outcome(shore.act(Bring{"hut"}, Role::keeper)), "ok");
  EXPECT_TRUE(is_finished(shore.world, "hut"));
  EXPECT_EQ(shore.held(coin), 5);
  EXPECT_EQ(shore.held(coin, Role::keeper), 5);
  EXPECT_EQ(outcome(shore.act(Bring{"hut"})), reason::done_already);
}

TEST(Quests, TheBoatOpensTheTownForEachPlayerByThemselves) {
  TestCoast shore;
  shore.go_to("jetty");
  EXPECT_EQ(outcome(shore.act(Sail{"kuala-besut"})), reason::no_boat);
  shore.finish_quests_to("boat");
  EXPECT_EQ(outcome(shore.act(Sail{"kuala-besut"})), "ok");
  EXPECT_EQ(shore.player(Role::keeper).zone, "perhentian");
  EXPECT_EQ(outcome(shore.act(Sail{"kuala-besut"}, Role::keeper)), "ok");
  EXPECT_EQ(outcome(shore.act(Sail{"perhentian"})), "ok");
}

}  // namespace
}  // namespace lw::coast
