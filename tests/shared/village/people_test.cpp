// Sheep, teaching, villagers' jobs, the day's end and time away.
#include <utility>

#include "core/notices.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/test_village.hpp"
#include "village/day.hpp"
#include "village/sheep.hpp"

namespace lw::test {
namespace {

using namespace village;

struct People : testing::Test, TestVillage {
  void practise(Role role, const std::string& type) { world.deeds[role][type] = 2; }
  void employ(const std::string& id, Job job) {
    practise(keeper, rules().work.jobs.at(job).learned_from);
    ASSERT_EQ(act(keeper, TeachJob{id, job}), "ok");
  }
  void stay_away(int minutes) {
    const std::int64_t from = world.away_until_minute;
    ASSERT_EQ(act(std::nullopt, as_action(TimeAway{from, from + minutes})), "ok");
  }
};

TEST_F(People, ASheepTakesOnlyWhatSheWantsAndHerFleeceRegrowsInEightMinutes) {
  EXPECT_EQ(act(keeper, CareForSheep{"daisy", Care::hay}), "nothing_there");
  EXPECT_EQ(act(keeper, CareForSheep{"daisy", Care::water}), "ok");
  EXPECT_EQ(act(keeper, CareForSheep{"cloud", Care::shears}), "ok");
  EXPECT_EQ(held(keeper, "wool"), 2);
  run(4799);
  EXPECT_EQ(act(keeper, CareForSheep{"cloud", Care::shears}), "nothing_there");
  run(1);
  EXPECT_EQ(act(keeper, CareForSheep{"cloud", Care::shears}), "ok");
}

TEST_F(People, AStraySheepHoldsUpTheWheatUntilSheIsLedBack) {
  Plot& wheat = plot(PlotStage::growing);
  Sheep& sheep = world.sheep[0];
  sheep.pasture = sheep.walker.at = wheat.at;
  const int ticks_left = wheat.ticks_left;
  run(100);
  EXPECT_EQ(wheat.ticks_left, ticks_left);
  EXPECT_EQ(act(keeper, LeadSheep{sheep.id, scenario_of(world).centre}), "no_way");
  EXPECT_EQ(act(keeper, LeadSheep{sheep.id, scenario_of(world).meadow.middle()}), "ok");
  run(200);
  EXPECT_FALSE(is_straying(world, sheep));
  EXPECT_LT(wheat.ticks_left, ticks_left);
}

TEST_F(People, ASkillCanBeTaughtAfterDoingItTwice) {
  const TeachSkill lesson{keeper, Skill::felling};
  for (int felled = 0; felled < 2; ++felled) {
    EXPECT_EQ(act(builder, lesson), "not_yet");
    ASSERT_EQ(act(builder, FellTree{tree(TreeStage::grown).at, 3}), "ok");
  }
  EXPECT_EQ(act(keeper, lesson), "not_your_job");
  EXPECT_EQ(act(builder, lesson), "ok");
  EXPECT_EQ(act(keeper, FellTree{tree(TreeStage::grown).at, 3}), "ok");
}

TEST_F(People, AVillagerHoldsTwoJobsEverAndChildrenHoldNone) {
  EXPECT_EQ(act(keeper, TeachJob{"tom", Job::stones}), "not_yet");
  employ("tom", Job::stones);
  practise(keeper, "field.reap");
  EXPECT_EQ(act(keeper, TeachJob{"tom", Job::field}), "not_yet") << "There is no bridge.";
  employ("tom", Job::forest);
  build_bridge();
  EXPECT_EQ(act(keeper, TeachJob{"tom", Job::field}), "enough_jobs");
  EXPECT_EQ(act(keeper, TeachJob{"mia", Job::field}), "no_such_choice");
}

TEST_F(People, EachJobPutsItsGoodOnThePile) {
  build_bridge();
  build("boat");
  const World start = world;
  for (const auto& [job, job_rules] : rules().work.jobs) {
    world = start;
    employ("ada", job);
    const std::string& good = job_rules.yield.begin()->first;
    EXPECT_TRUE(within_days(2, [&] { return value_or_zero(world.pile, good) > 0; })) << good;
  }
}

TEST_F(People, AVillagerWorksAtMostOncePer90SecondsAndReplantsWhatTheyFell) {
  employ("ada", Job::forest);
  const auto is_stump = [](const Tree& tree) { return tree.stage == TreeStage::stump; };
  const int stumps = count_in(world.trees, is_stump);
  std::vector<Tick> shifts;
  int gathered = 0;
  within_days(3, [&] {
    const int now = total_of(world.pile) + total_of(villager("ada").arms);
    if (std::exchange(gathered, now) < now) {
      shifts.push_back(world.tick);
    }
    return false;
  });
  ASSERT_GE(shifts.size(), 4);
  for (std::size_t index = 1; index < shifts.size(); ++index) {
    EXPECT_GE(shifts[index] - shifts[index - 1], 900);
  }
  EXPECT_EQ(count_in(world.trees, is_stump), stumps);
}

TEST_F(People, WhatDoesNotFitOnThePileStaysInTheirArmsUntilSomebodyTakesIt) {
  employ("ada", Job::forest);
  world.pile = {{"wood", 19}};
  stay_away(180);
  EXPECT_EQ(world.pile.at("wood"), 20);
  EXPECT_EQ(villager("ada").arms, (Goods{{"wood", 5}}));
  EXPECT_EQ(act(keeper, TakeFromArms{"ada"}), "ok");
  EXPECT_EQ(act(keeper, TakeFromPile{place_of(BuildingKind::pile), "wood"}), "ok");
  EXPECT_EQ(held(keeper, "wood"), 25);
}

TEST_F(People, TheNightLastsUntilEitherPlayerAsksAndWorkAtNightCounts) {
  EXPECT_EQ(act(keeper, BeginDay{2}), "not_yet");
  run(3 * rules().day.ticks);
  EXPECT_TRUE(is_day_over(world));
  EXPECT_EQ(world.day, 1);
  ASSERT_EQ(act(builder, FellTree{tree(TreeStage::grown).at, 4}), "ok");
  EXPECT_EQ(world.today.at("builder"), (Goods{{"wood", 4}}));

  EXPECT_EQ(act(keeper, BeginDay{2}), "ok");
  EXPECT_EQ(act(builder, BeginDay{2}), "ok");
  EXPECT_EQ(world.day, 2);
  EXPECT_TRUE(world.today.empty());
}

TEST_F(People, AtMostThreeEventsComeInADayAndNoTroubleOnTheFirst) {
  std::set<Event> met;
  world.basket = {{"bread", 99}};
  build_bridge();
  world.bridge.state = BridgeState::creaky;
  find_by(world.buildings, &Building::at, *villager("mia").home)->beds = 9;
  villager("otto").home = villager("mia").home;
  within_days(15, [&] {
    world.plots[5].stage = PlotStage::sown;
    met.insert(world.events_today.begin(), world.events_today.end());
    EXPECT_LE(world.events_today.size(), 3);
    for (const Event trouble : {Event::storm, Event::stray, Event::tummy_ache}) {
      EXPECT_FALSE(world.day == 1 && contains(world.events_today, trouble));
    }
    return false;
  });
  EXPECT_EQ(met.size(), all_values<Event>().size());
}

TEST_F(People, NeglectHurtsNobodyAndTakesNothing) {
  fill_pockets();
  const World before = world;
  within_days(10, [] { return false; });
  EXPECT_GE(world.villagers.size(), before.villagers.size());
  EXPECT_EQ(world.sheep.size(), before.sheep.size());
  EXPECT_EQ(encode(world.buildings), encode(before.buildings));
  EXPECT_EQ(world.players.at(builder).stock, before.players.at(builder).stock);
  EXPECT_EQ(world.plots[0].stage, PlotStage::ripe);
}

TEST_F(People, OnlyKindThingsHappenWhileAwayAndThreeDaysAtMost) {
  employ("ada", Job::stones);
  const World before = world;
  stay_away(180);
  const Goods after_three_hours = world.pile;
  world = before;
  stay_away(60 * 24 * 30);
  EXPECT_EQ(world.pile, after_three_hours);
  EXPECT_EQ(world.pile.at("stone"), 10);
  EXPECT_EQ(world.plots[2].stage, PlotStage::ripe);
  EXPECT_EQ(world.basket, before.basket);
  EXPECT_EQ(world.time_of_day, before.time_of_day);
  EXPECT_TRUE(world.events_today.empty());
  EXPECT_EQ(villager("mia").ticks_until_hungry, before.villagers[0].ticks_until_hungry);
}

TEST_F(People, WhoeverWasAwayFindsWhatTheyMissedMergedUntilTheyHaveReadIt) {
  world.present = {builder};
  for (int felled = 0; felled < 2; ++felled) {
    ASSERT_EQ(act(builder, FellTree{tree(TreeStage::grown).at, 3}), "ok");
  }
  ASSERT_EQ(act(builder, GiveGoods{keeper, "wood", 5}), "ok");
  EXPECT_TRUE(world.players.at(builder).missed.empty());
  stay_away(60);
  EXPECT_EQ(encode(world.players.at(keeper).missed),
            R"({"builder":{"wood":6},"gifts":{"wood":5},"nature":{"ripe":1}})");
  EXPECT_EQ(act(keeper, ReadNews{}), "ok");
  EXPECT_TRUE(world.players.at(keeper).missed.empty());
}

TEST_F(People, APlayerWalksToTheirMiniGameEvenAcrossTheRiverAndNoActionWaitsForThat) {
  const Tile jetty = place_of(BuildingKind::jetty);
  EXPECT_EQ(act(keeper, Attend{jetty, "hello, partner"}), "no_such_choice");
  EXPECT_EQ(act(keeper, Attend{jetty, "fish.catch"}), "ok");
  const Player& player = world.players.at(keeper);
  EXPECT_EQ(player.task, "fish.catch");
  EXPECT_GT(steps_between(player.walker.at, jetty), 5);
  EXPECT_EQ(act(keeper, CatchFish{jetty, 2}), "ok");
  EXPECT_EQ(held(keeper, "fish"), 2);
  run(100);
  EXPECT_EQ(steps_between(world.players.at(keeper).walker.at, jetty), 1);
}

}  // namespace
}  // namespace lw::test
