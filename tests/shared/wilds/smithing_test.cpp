// The crucible, alloys, and making and melting tools.
#include "tests/support/test_wilds.hpp"
#include "wilds/tools.hpp"

namespace lw::wilds {
namespace {

using test::TestWilds;
using test::wilds_by_the_fire;
using testing::IsEmpty;

TEST(WildsCrucible, EachMetalMeltsInItsOwnTimeAndMakesToolsOfItsOwnDurability) {
  for (const auto& [metal, ticks, durability] : {std::tuple<std::string, int, int>{"tin", 15, 20},
                                                 {"zinc", 28, 24},
                                                 {"copper", 72, 30},
                                                 {"iron", 102, 55},
                                                 {"nickel", 96, 70},
                                                 {"silver", 64, 30},
                                                 {"cobalt", 99, 80},
                                                 {"titanium", 110, 130}}) {
    TestWilds wilds = wilds_by_the_fire({{"ore:" + metal, 10}});
    EXPECT_EQ(wilds.finish(Smelt{wilds.world.bag}), ticks) << metal;
    EXPECT_EQ(wilds.tool(ToolKind::crucible).durability, 19);
    wilds.finish(Forge{ToolKind::drill, "ingot:" + metal});
    EXPECT_EQ(wilds.tool(ToolKind::drill).durability, durability) << metal;
    EXPECT_THAT(wilds.world.bag, IsEmpty());
  }
}

TEST(WildsCrucible, GivesHalfRoundedUpAtTheHighestMeltingPoint) {
  TestWilds wilds = wilds_by_the_fire({{"ore:copper", 5}, {"ore:tin", 4}});
  EXPECT_EQ(wilds.finish(Smelt{wilds.world.bag}), 72);
  EXPECT_EQ(wilds.world.bag, (Goods{{"ingot:copper+tin", 5}}));
  EXPECT_EQ(alloy_of({{"copper", "tin"}}).melting_point, 1085);

  EXPECT_EQ(wilds.begin(MeltTool{{ToolKind::axe, "ingot:tin"}}), "nothing_there");
  wilds.finish(Forge{ToolKind::axe, "ingot:copper+tin"});
  EXPECT_EQ(wilds.tool(ToolKind::axe).durability, 28);
  wilds.finish(MeltTool{{ToolKind::axe, "ingot:tin"}});
  EXPECT_EQ(wilds.world.bag, (Goods{{"ingot:tin", 4}}));
}

TEST(WildsCrucible, GivesIngotsOrPlainMetalAndMostForSingleOres) {
  for (const auto& [ores, amount] : {std::pair{1, 1}, {2, 1}, {3, 2}, {4, 2}, {20, 10}}) {
    for (const bool into_ingots : {true, false}) {
      TestWilds wilds = wilds_by_the_fire({{"ore:zinc", ores}});
      wilds.finish(Smelt{wilds.world.bag, into_ingots});
      EXPECT_EQ(wilds.world.bag, (Goods{{into_ingots ? "ingot:zinc" : "metal", amount}}));
    }
  }
}

TEST(WildsCrucible, HoldsTwentyOresOfThreeMetalsAndNothingElse) {
  TestWilds wilds = wilds_by_the_fire({});
  EXPECT_EQ(wilds.begin(Smelt{{{"ore:tin", 11}, {"ore:zinc", 10}}}), "no_room");
  EXPECT_EQ(
      wilds.begin(Smelt{{{"ore:tin", 1}, {"ore:zinc", 1}, {"ore:iron", 1}, {"ore:copper", 1}}}),
      "no_room");
  for (const Goods& ores : {Goods{}, Goods{{"wood", 1}}, Goods{{"ore:tin", -1}}}) {
    EXPECT_EQ(wilds.begin(Smelt{ores}), "nothing_there");
  }
}

TEST(WildsCrucible, AnAlloyCanBeSeenBeforehandAndBeatsTheMeanOfItsMetals) {
  const TestWilds wilds = wilds_by_the_fire({});
  const auto foreseen = [&](const Goods& ores) {
    const Offer offer =
        Place::actions().offer_for(wilds.world, Role::builder, make_action(Smelt{ores}));
    const Metal alloy = alloy_of(as<Ingot>(offer.terms.gives.begin()->first).value());
    return std::tuple{alloy.id, alloy.melting_point, alloy.hardness, alloy.keenness};
  };
  EXPECT_THAT(foreseen({{"ore:silver", 1}, {"ore:iron", 1}}),
              testing::FieldsAre("ingot:iron+silver", 1538, 48, 54));
  EXPECT_THAT(foreseen({{"ore:titanium", 1}, {"ore:silver", 1}, {"ore:cobalt", 1}}),
              testing::FieldsAre("ingot:cobalt+silver+titanium", 1668, 104, 78));
}

TEST(WildsCrucible, ASpentOneTakesLongerWithEachMelt) {
  TestWilds wilds = wilds_by_the_fire({{"ore:zinc", 4}});
  wilds.tool(ToolKind::crucible).durability = 1;
  for (const int ticks : {28, 31, 34, 38}) {
    EXPECT_EQ(wilds.finish(Smelt{{{"ore:zinc", 1}}}), ticks);
  }
}

TEST(WildsCrucible, AnIngotBecomesOnePlainMetal) {
  TestWilds wilds = wilds_by_the_fire({{"ingot:copper+tin", 2}});
  wilds.finish(BreakIngot{{"ingot:copper+tin"}});
  EXPECT_EQ(wilds.world.bag, (Goods{{"ingot:copper+tin", 1}, {"metal", 1}}));
}

TEST(WildsForge, AToolTakesFiveIngotsAndThePartyKeepsFiveOfAKind) {
  TestWilds wilds = wilds_by_the_fire({{"ingot:iron", 24}});
  for (int tool = 0; tool < 4; ++tool) {
    EXPECT_EQ(wilds.finish(Forge{ToolKind::bow, "ingot:iron"}), 66);
  }
  EXPECT_EQ(wilds.begin(Forge{ToolKind::bow, "ingot:iron"}), "no_room");
  EXPECT_EQ(wilds.begin(Forge{ToolKind::axe, "ingot:iron"}), "not_enough");
  EXPECT_EQ(wilds.world.held("ingot:iron"), 4);
}

TEST(WildsCrucible, MeltsTheToolThatWasMeantThoughThePartnerForgesAnother) {
  TestWilds wilds = wilds_by_the_fire({{"ingot:iron", 5}});
  wilds.world.present = wilds.world.roles;
  wilds.world.tools.at(ToolKind::axe) = {new_tool("ingot:titanium"), new_tool("ingot:tin")};
  wilds.begin(Forge{ToolKind::axe, "ingot:iron"});
  wilds.run_ticks(60);
  wilds.finish(MeltTool{{ToolKind::axe, "ingot:tin"}}, Role::keeper);
  EXPECT_EQ(wilds.world.bag, (Goods{{"ingot:tin", 4}}));
  EXPECT_EQ(wilds.world.tools.at(ToolKind::axe).back().ingot, "ingot:titanium");
}

}  // namespace
}  // namespace lw::wilds
