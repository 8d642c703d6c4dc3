// Two castaways on one clock.
#include "island/clock.hpp"
#include "island/fight.hpp"
#include "island/wounds.hpp"
#include "tests/support/test_island.hpp"

namespace lw::island {
namespace {

using namespace test;

constexpr Role keeper = Role::keeper;

TestIsland pair_at(const std::string& location) {
  TestIsland isle;
  isle.bring_partner();
  isle.go_to(location);
  isle.world.minute = 0;
  isle.world.weather = Weather::clear;
  return isle;
}

TEST(IslandTogether, TimeMovesToTheNextEndOnceBothHaveChosen) {
  TestIsland isle = pair_at("forest");
  ASSERT_EQ(isle.act(Rest{}), "ok");
  EXPECT_EQ(isle.world.minute, 0);
  EXPECT_TRUE(is_waiting(isle.world, Role::builder));
  EXPECT_EQ(isle.act(Rest{}), "busy");
  ASSERT_EQ(isle.act(Travel{"spring"}, keeper), "ok");
  EXPECT_EQ(isle.world.minute, 25);
  ASSERT_EQ(isle.act(Rest{}, keeper), "ok");
  EXPECT_EQ(isle.world.minute, 60);
  EXPECT_TRUE(is_waiting(isle.world, keeper));
  EXPECT_EQ(isle.body(keeper).thirst, 4);
}

TEST(IslandTogether, AfterTwentySecondsOneMayGoOnAndTheOtherIsUntouched) {
  TestIsland isle = pair_at("forest");
  EXPECT_EQ(isle.act(GoOn{}), "no_need");
  ASSERT_EQ(isle.act(Rest{}), "ok");
  isle.run_ticks(199);
  EXPECT_EQ(isle.act(GoOn{}), "not_now");
  isle.run_ticks(1);
  const std::string before = encode(isle.body(keeper));
  ASSERT_EQ(isle.act(GoOn{}), "ok");
  ASSERT_EQ(isle.act(Rest{}), "ok");
  EXPECT_EQ(isle.world.minute, 120);
  EXPECT_EQ(encode(isle.body(keeper)), before);

  ASSERT_EQ(isle.act(Rest{}, keeper), "ok");
  EXPECT_TRUE(is_waiting(isle.world, keeper));
}

TEST(IslandTogether, WhoeverLeavesHoldsNobodyUpAndLosesNothing) {
  TestIsland isle = pair_at("forest");
  isle.wear("torch").is_lit = true;
  isle.wear("clothes");
  add_dose(isle.body(), Condition::poisoned, Severity::heavy);
  ASSERT_EQ(isle.act(Gather{"track-animals"}), "ok");
  ASSERT_EQ(isle.act(Rest{}, keeper), "ok");
  isle.world.present = {keeper};
  const std::string before = encode(isle.castaway());
  ASSERT_EQ(isle.act(Rest{}, keeper), "ok");
  EXPECT_EQ(isle.world.minute, 120);
  EXPECT_EQ(encode(isle.castaway()), before);

  isle.world.present = {Role::builder};
  isle.run_ticks(1);
  EXPECT_EQ(isle.world.minute, 240);
}

TEST(IslandTogether, NeitherTicksNorTimeAwayMoveTheClock) {
  const std::unique_ptr<Game> game = new_island(1);
  const auto before = decode<World>(game->save());
  game->run_to(50'000);
  game->perform(std::nullopt, Action("time.away", R"({"from_minute":0,"until_minute":9000})"));
  const auto after = decode<World>(game->save());
  EXPECT_EQ(after.away_until_minute, 9000);
  EXPECT_EQ(after.minute, before.minute);
  EXPECT_EQ(encode(after.castaways), encode(before.castaways));
}

TEST(IslandTogether, BrokenOffWorkGivesItsShare) {
  TestIsland start = pair_at("forest");
  start.give({{"axe", 1}});
  start.act(Gather{"chop-wood"});
  start.act(Rest{}, keeper);
  const double logs = mean_of(start, 300, [](TestIsland& isle) {
    EXPECT_EQ(isle.act(BreakOff{}), "ok");
    EXPECT_THAT(isle.body().energy, is_about(87.5));
    EXPECT_EQ(isle.body().practice[Skill::foraging], 1);
    return isle.told(Happening::found)->goods.at("log");
  });
  EXPECT_NEAR(logs, 4.5, 0.1);
}

TEST(IslandTogether, ABrokenOffCraftGivesItsIngredientsBackAndAJourneyMustBeFinished) {
  TestIsland isle = pair_at("forest");
  isle.give({{"vine", 5}, {"grass", 1}});
  ASSERT_EQ(isle.act(Craft{"rope-armor"}), "ok");
  EXPECT_EQ(isle.held("vine"), 0);
  ASSERT_EQ(isle.act(Gather{"gather-grass"}, keeper), "ok");
  ASSERT_EQ(isle.act(BreakOff{}), "ok");
  EXPECT_EQ((std::array{isle.held("vine"), isle.held("rope-armor")}), (std::array{5, 0}));
  EXPECT_EQ(level_of(isle.body(), Skill::crafting), 0);

  ASSERT_EQ(isle.act(Travel{"rocks"}), "ok");
  ASSERT_EQ(isle.act(Gather{"gather-grass"}, keeper), "ok");
  EXPECT_EQ(isle.act(BreakOff{}), "not_now");
  EXPECT_EQ(isle.act(Give{{"grass"}}, keeper), "out_of_reach");
}

TEST(IslandTogether, WhoeverComesSecondFindsItGoneAndLosesNothing) {
  TestIsland isle = pair_at("forest");
  put(isle.site().piles[Spot::ground], {.item = "log"});
  ASSERT_EQ(isle.act(PickUp{{"log"}}), "ok");
  ASSERT_EQ(isle.act(PickUp{{"log"}}, keeper), "ok");
  EXPECT_EQ(isle.held("log") + isle.held("log", keeper), 1);
  EXPECT_NE(isle.told(Happening::too_late, keeper), nullptr);

  inflict(isle.castaway(), Part::head, Wound::injured);
  for (const Role role : isle.world.roles) {
    isle.give({{"bandage", 1}}, role);
    ASSERT_EQ(isle.act(Bandage{Role::builder, Part::head}, role), "ok");
  }
  EXPECT_EQ(isle.held("bandage", keeper), 1);
}

TEST(IslandTogether, ThePartnerMaySleepTooAndWakesAtTheSameTime) {
  TestIsland isle = pair_at("forest");
  EXPECT_EQ(isle.act(Sleep{Waking::with_partner}, keeper), "not_now");
  isle.body().energy = 20;
  ASSERT_EQ(isle.act(Sleep{}), "ok");
  ASSERT_EQ(isle.act(Rest{}, keeper), "ok");
  ASSERT_EQ(isle.act(Sleep{Waking::with_partner}, keeper), "ok");
  EXPECT_EQ(isle.world.minute, 480);
  EXPECT_FALSE(isle.castaway().task || isle.castaway(keeper).task);
}

TEST(IslandTogether, TheyShareThingsFirstAidAndOneBuilding) {
  TestIsland isle = pair_at("camp");
  isle.give({{"cloth", 4}, {"grass", 2}, {"bandage", 1}});
  ASSERT_EQ(isle.act(Give{{"bandage"}}), "ok");
  ASSERT_EQ(isle.act(Build{"sleeping-mat"}), "ok");
  ASSERT_EQ(isle.act(Build{"sleeping-mat"}, keeper), "ok");
  EXPECT_EQ(isle.world.minute, 15);
  EXPECT_EQ(isle.site().built.at(Plot::house).building, "sleeping-mat");

  inflict(isle.castaway(), Part::head, Wound::burnt);
  ASSERT_EQ(isle.act(Rest{}), "ok");
  ASSERT_EQ(isle.act(Bandage{Role::builder, Part::head}, keeper), "ok");
  EXPECT_TRUE(has_wound(isle.body(), Part::head, Wound::bandaged));
}

TEST(IslandTogether, ALessonLeadsUpToTheTeachersLevel) {
  TestIsland isle = pair_at("camp");
  isle.body().practice[Skill::building] = 150;
  isle.body(keeper).practice[Skill::building] = 60;
  for (const int practice : {85, 100}) {
    ASSERT_EQ(isle.act(Teach{Skill::building}), "ok");
    ASSERT_EQ(isle.act(Rest{}, keeper), "ok");
    EXPECT_EQ(isle.body(keeper).practice[Skill::building], practice);
  }
  EXPECT_EQ(isle.act(Teach{Skill::building}), "no_need");
}

TEST(IslandTogether, AFightStallsOnlyAPartnerWhoCouldJoinIt) {
  TestIsland isle = pair_at("forest");
  confront(isle.world, Role::builder, *find_animal("monkey"));
  isle.site().fight->has_seen = true;

  TestIsland apart = isle;
  apart.castaway(keeper).location = "beach";
  ASSERT_EQ(apart.act(Rest{}, keeper), "ok");
  EXPECT_EQ(apart.world.minute, 60);
  EXPECT_EQ(apart.body().thirst, 0);

  ASSERT_EQ(isle.act(Rest{}, keeper), "ok");
  EXPECT_TRUE(is_waiting(isle.world, keeper));
  ASSERT_EQ(isle.act(JoinFight{}, keeper), "ok");
  ASSERT_EQ(isle.act(TakeTurn{Move::chase}), "ok");
  EXPECT_EQ(isle.act(TakeTurn{Move::chase}), "busy");
  EXPECT_EQ(isle.site().fight->at, 10);
  ASSERT_EQ(isle.act(TakeTurn{Move::wait}, keeper), "ok");
  EXPECT_EQ(isle.site().fight->at, 9);
}

TEST(IslandTogether, AFighterWhoIsAwayIsNeverBitten) {
  TestIsland isle = pair_at("forest");
  for (const Role role : isle.world.roles) {
    confront(isle.world, role, *find_animal("monkey"));
  }
  isle.site().fight->has_seen = true;
  isle.site().fight->fighters[keeper].at = 9;
  isle.world.present = {Role::builder};
  for (int turn = 0; turn < 13; ++turn) {
    ASSERT_EQ(isle.act(TakeTurn{Move::wait}), "ok");
  }
  EXPECT_LT(health_of(isle.body()), 100);
  EXPECT_EQ(health_of(isle.body(keeper)), 100);
  EXPECT_EQ(isle.site().fight->fighters[keeper].at, 1);
}

TEST(IslandTogether, ANewCastawayFollowsTheDeadAndFindsTheirBag) {
  TestIsland isle;
  isle.go_to("camp");
  isle.build("shelter");
  isle.give({{"raw-fish", 2}, {"grass", 2}});
  isle.wear("axe");
  isle.set_level(Skill::building, 6);
  isle.body().thirst = 100;
  isle.health(Part::torso) = decode<Decimal>("0.1");
  ASSERT_EQ(isle.act(Craft{"rope"}), "ok");
  EXPECT_EQ(isle.told(Happening::died, keeper)->about, "builder");
  EXPECT_EQ(isle.castaway().location, "beach");
  EXPECT_EQ(isle.body().thirst, 45);
  EXPECT_EQ(level_of(isle.body(), Skill::building), 0);
  EXPECT_TRUE(contains(isle.castaway().knows.had, "axe"));

  isle.pass(9 * 60);
  isle.go_to("camp");
  EXPECT_TRUE(isle.site().built.contains(Plot::house));
  EXPECT_EQ(count_of(isle.site().piles[Spot::remains], "axe"), 1);
  EXPECT_EQ(isle.act(PickUp{{"raw-fish", 2}, Spot::remains}), "ok");
  EXPECT_EQ(isle.act(PickUp{{"grass", 2}, Spot::remains}), "ok");
}

TEST(IslandTogether, AMomentsSleepCuresNoBadNightAndEarnsNoGoodOne) {
  for (const bool has_house : {false, true}) {
    TestIsland isle = pair_at("camp");
    if (has_house) {
      isle.build("house");
    }
    isle.body().energy = 20;
    isle.body().conditions[Condition::awful_sleep] = 600;
    isle.act(Sleep{});
    isle.act(Travel{"forest"}, keeper);
    ASSERT_EQ(isle.act(BreakOff{}), "ok");
    EXPECT_EQ(isle.body().conditions.at(Condition::awful_sleep), has_house ? 585 : 1200);
    EXPECT_FALSE(isle.has(Condition::perfect_sleep));
  }
  TestIsland isle = pair_at("camp");
  isle.body().energy = 20;
  isle.act(Sleep{});
  isle.castaway().task->minutes_done = 479;
  EXPECT_EQ(isle.act(Sleep{Waking::with_partner}, keeper), "no_need");
}

TEST(IslandTogether, ChangingOnesMindCostsNeitherWaterNorHealth) {
  TestIsland isle = pair_at("camp");
  isle.build("rain-collector");
  isle.site().rainwater = 1;
  isle.body().thirst = isle.body(keeper).thirst = 40;
  ASSERT_EQ(isle.act(TakeComfort{"drink-rainwater"}), "ok");
  ASSERT_EQ(isle.act(BreakOff{}), "ok");
  EXPECT_EQ(isle.site().rainwater, 1);
  isle.act(TakeComfort{"drink-rainwater"});
  isle.act(TakeComfort{"drink-rainwater"}, keeper);
  EXPECT_EQ((isle.body().thirst + isle.body(keeper).thirst).floor(), 45);

  isle.body().energy = 0;
  ASSERT_EQ(isle.act(Travel{"forest"}), "ok");
  ASSERT_EQ(isle.act(BreakOff{}), "ok");
  EXPECT_EQ(isle.health(Part::torso), 30);
}

TEST(IslandTogether, BeingAwayNeitherGuardsTheCampNorSetsASecondSnare) {
  TestIsland camp = pair_at("camp");
  confront(camp.world, keeper, *find_animal("civet"));
  camp.world.present = {Role::builder};
  camp.give({{"bird-egg", 5}});
  camp.give({{"bird-egg", 5}}, keeper);
  camp.set_time(7, 22);
  const auto is_robbed = [](TestIsland& isle) {
    isle.pass(60);
    EXPECT_EQ(isle.held("bird-egg", keeper), 5);
    return isle.held("bird-egg") == 2;
  };
  EXPECT_NEAR(percent_of(camp, 200, is_robbed), 35, 9);

  TestIsland isle = pair_at("forest");
  isle.give({{"stick", 2}, {"vine", 1}}, keeper);
  ASSERT_EQ(isle.act(Build{"snare"}, keeper), "ok");
  isle.world.present = {Role::builder};
  ASSERT_EQ(isle.act(Build{"snare"}), "ok");
  isle.site().snare_minutes_left = 0;
  ASSERT_EQ(isle.act(CheckSnare{}), "ok");
  isle.world.present = {keeper};
  isle.run_ticks(1);
  EXPECT_FALSE(isle.castaway(keeper).task);
  EXPECT_TRUE(isle.site().built.empty());
}

}  // namespace
}  // namespace lw::island
