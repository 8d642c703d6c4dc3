// No row of an action table is dead: a random player comes across it, or a test of its own does.
#include <gmock/gmock.h>

#include "coast/place.hpp"
#include "core/notices.hpp"
#include "island/place.hpp"
#include "places/places.hpp"
#include "tests/support/random_player.hpp"
#include "village/place.hpp"
#include "wilds/place.hpp"

namespace lw::test {
namespace {

struct ActionsOfPlace {
  std::vector<std::string_view> types;
  /// For those that no offer holds or that chance does not reach, the test that covers each.
  std::map<std::string, std::string> own_tests;
};

ActionsOfPlace actions_in(const std::string& scenario) {
  if (scenario == "coast") {
    return {coast::Place::actions().types(),
            {{"boat.sail", "Quests.TheBoatOpensTheTownForEachPlayerByThemselves"},
             {"shop.buy", "FullPack.RefusesWhatWouldNotFitAndTakesNoPayment"},
             {"shop.sell", "Tools.KakYahRefusesTheStartersAndBuysTheRestAtTheirValue"},
             {"trap.set", "Traps.FillWhileEverybodyIsAwayAndHoldOneToThreePrawns"},
             {"trap.haul", "Traps.FillWhileEverybodyIsAwayAndHoldOneToThreePrawns"},
             {"trap.lift", "Traps.FillAfterSixtyBeatsAcrossASaveAndAVoyage"}}};
  }
  if (scenario == "island") {
    return {island::Place::actions().types(),
            {{"body.splint", "IslandBody.AFractureHealsOnlyInASplint"},
             {"item.store", "IslandThings.NothingRotsInABagOrInStorage"},
             {"building.repair", "IslandThreat.StormsDamageWhatIsTooWeakUntilItIsRepaired"},
             {"fire.feed", "IslandFire.EachFuelAddsItsHoursAndAnEmptyFireGoesOut"},
             {"fire.light", "IslandFire.CanBeLitInFourWays"},
             {"fire.put_out", "IslandFire.CanBeLitInFourWays"},
             {"torch.set", "IslandFire.ATorchBurnsDownAnywhereButInTheStorageOrTheRain"},
             {"garden.sow", "IslandGarden.GrowsWhatIsSownAndMoreForAFarmer"},
             {"garden.harvest", "IslandGarden.GrowsWhatIsSownAndMoreForAFarmer"}}};
  }
  if (scenario == "wilds") {
    return {wilds::Place::actions().types(),
            {{"nest.dodge", "WildsNest.TravellersFaceTheAttacksInTurnUnlessOneIsBeaten"},
             {"nest.cover", "WildsNest.CoverHoldsAgainstHalfOfTheMonstersAndIsThenSmashed"},
             {"pot.add", "WildsPot.TakesFoodUntilItWouldFillAndGivesItBackUncooked"},
             {"pot.take", "WildsPot.TakesFoodUntilItWouldFillAndGivesItBackUncooked"},
             {"pan.add", "WildsPan.JuiceFlavoursTheNextFoodUnlessItIsPouredOff"},
             {"pan.drain", "WildsPan.JuiceFlavoursTheNextFoodUnlessItIsPouredOff"},
             {"pan.serve", "WildsPan.JuiceFlavoursTheNextFoodUnlessItIsPouredOff"},
             {"potion.drink", "WildsPotions.TwoThatShareAnEffectMakeOneAndEachFurtherDoublesIt"},
             {"fire.put_out", "WildsPan.KeepsItsFoodAsItIsWhileTheFireIsOut"},
             {"pot.cook", "WildsFood.OneReplacesAllBonusesAndAStewThatFillsTalliesThem"},
             {"crucible.smelt", "WildsCrucible.GivesHalfRoundedUpAtTheHighestMeltingPoint"},
             {"ingot.break", "WildsCrucible.AnIngotBecomesOnePlainMetal"},
             {"tool.forge", "WildsForge.AToolTakesFiveIngotsAndThePartyKeepsFiveOfAKind"},
             {"tool.use", "WildsTools.ASpareCanBeTakenUpAndKeepsItsOwnWear"},
             {"tool.melt", "WildsCrucible.GivesHalfRoundedUpAtTheHighestMeltingPoint"}}};
  }
  return {
      village::Place::actions().types(),
      {{"house.warm", "WinterValley.AColdHouseIsWarmedWithFirewoodAndStaysWarmLongerWithAStove"},
       {"bridge.mend", "Projects.ShortSpansHoldLongerOnesCreakAndTheLongestBreak"},
       {"project.pull", "Growing.PullsShowAndCostNothingAndNeverFinishAHalf"},
       {"news.read", "People.WhoeverWasAwayFindsWhatTheyMissedMergedUntilTheyHaveReadIt"},
       {"player.attend",
        "People.APlayerWalksToTheirMiniGameEvenAcrossTheRiverAndNoActionWaitsForThat"},
       {"region.open", "Growing.ARegionOpensOnceThereArePeopleAndMaterialsAndBringsItsThings"},
       {"station.craft", "Growing.ACraftIsAMiniGameAndNeverATap"}}};
}

/// From a new world, with every seat taken. The player tries each type of action equally often.
std::set<std::string> types_offered_in(const std::string& scenario) {
  constexpr int moves = 6'000;
  const std::unique_ptr<Game> game = lw::create_game(scenario, 1);
  game->perform(std::nullopt, as_action(Presence{roles_offered_in(scenario)}));
  Random random = Random::seeded(1);
  std::set<std::string> offered;
  for (int move = 0; move < moves; ++move) {
    const Role role = random.pick(game->base().roles);
    if (const std::optional<Offer> offer = random_offer(*game, role, random)) {
      offered.insert(offer->action.type());
      game->perform(role, offer->action);
    }
    game->run_to(game->tick() + random.between(0, 40));
  }
  return offered;
}

bool is_a_test(const std::string& name) {
  const testing::UnitTest& all = *testing::UnitTest::GetInstance();
  for (int suite = 0; suite < all.total_test_suite_count(); ++suite) {
    const testing::TestSuite& tests = *all.GetTestSuite(suite);
    for (int test = 0; test < tests.total_test_count(); ++test) {
      if (std::string(tests.name()) + "." + tests.GetTestInfo(test)->name() == name) {
        return true;
      }
    }
  }
  return false;
}

TEST(GuidedPlay, EveryActionOfEveryScenarioIsOfferedToARandomPlayerOrHasATestOfItsOwn) {
  ASSERT_GE(lw::scenario_ids().size(), 6);
  for (const std::string& scenario : lw::scenario_ids()) {
    const auto [types, own_tests] = actions_in(scenario);
    const std::set<std::string> offered = types_offered_in(scenario);
    for (const std::string_view name : types) {
      const std::string type(name);
      EXPECT_TRUE(offered.contains(type) || own_tests.contains(type))
          << scenario << " never offers " << type;
    }
    for (const auto& [type, test] : own_tests) {
      EXPECT_TRUE(contains(types, type)) << type << " is no action";
      EXPECT_TRUE(is_a_test(test)) << test << " is no test";
    }
  }
}

}  // namespace
}  // namespace lw::test
