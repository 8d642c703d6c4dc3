// From the states of worlds, through their tallies, to the report behind /api/stats.
#include "core/lists.hpp"
#include "places/places.hpp"
#include "stats/report.hpp"
#include "store/directory.hpp"
#include "store/tally.hpp"
#include "store/world_log.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/test_village.hpp"

namespace lw::test {
namespace {

using namespace store;
using Counts = std::map<std::string, std::int64_t>;

constexpr Tick ticks_per_minute = ms_per_minute / ms_per_tick;

void fell_tree(TestVillage& village) {
  const village::FellTree fell{village.tree(village::TreeStage::grown).at};
  ASSERT_EQ(village.act(Role::builder, fell), "ok");
}

void take_stone(TestVillage& village) {
  ASSERT_EQ(village.act(Role::keeper, village::TakeStone{village.world.rocks[0].at}), "ok");
}

class Stats : public testing::Test {
 protected:
  WorldKey create(const std::string& id, bool is_imported = false) {
    return directory
        .create({.id = id,
                 .scenario = "village",
                 .seed = 1,
                 .roles = {Role::builder, Role::keeper},
                 .imported = is_imported})
        .key;
  }

  WorldKey start(const std::string& id = "id") {
    const WorldKey key = create(id);
    WorldLog(database, key).begin(create_game("village", 1), 0);
    return key;
  }

  WorldKey bring_in(const std::string& id, const TestVillage& village) {
    const WorldKey key = create(id, true);
    WorldLog(database, key).resume(village::game_of(village.world), {});
    return key;
  }

  /// The village arrives as that world's snapshot, so many days from today.
  void show(WorldKey key, const TestVillage& village, Day later = 0) {
    execute(database, "UPDATE worlds SET played = ? WHERE key = ?",
            (today + later) * ms_per_day / ms_per_minute, key);
    count_play(database, key, *village::game_of(village.world));
  }

  stats::Report report(Day later = 0) { return stats::make_report(database, today + later); }

  /// Without those at zero, as also in `deeds`.
  Counts funnel() {
    const stats::Report all = report();
    Counts counts;
    for (const auto& [step, worlds] : all.places.at(0).funnel) {
      if (worlds != 0) {
        counts[step] = worlds;
      }
    }
    return counts;
  }

  Counts deeds() {
    const stats::Report all = report();
    Counts counts;
    for (const auto& [deed, count] : all.places.at(0).deeds) {
      if (count != 0) {
        counts[deed] = count;
      }
    }
    return counts;
  }

  Database database = open_database(":memory:");
  Directory directory{database, timestamp_now()};
  Day today = day_of(timestamp_now());
  TestVillage village;
};

TEST_F(Stats, AWorldThatNobodyHasOpenedIsNotStarted) {
  create("id");
  EXPECT_EQ(report().worlds, 1);
  EXPECT_EQ(report().started, 0);
  EXPECT_TRUE(report().days.empty());
  EXPECT_EQ(report().places.at(0).active.median_days.text, "null");
}

TEST_F(Stats, TheSameStateCountsOnce) {
  const WorldKey key = start();
  fell_tree(village);
  village.run(2 * ticks_per_minute);
  show(key, village);
  show(key, village);
  EXPECT_EQ(funnel(), (Counts{{"started", 1}, {"tree", 1}}));
  EXPECT_EQ(deeds(), (Counts{{"tree.fell", 1}}));
  EXPECT_EQ(report().week.minutes, 2);
  EXPECT_EQ(report().week.played, 1);
}

TEST_F(Stats, AnOlderStateTakesNothingAwayAndLetsNothingCountAgain) {
  const WorldKey key = start();
  const TestVillage earlier = village;
  fell_tree(village);
  village.run(ticks_per_minute);
  show(key, village);
  show(key, earlier);
  show(key, village);
  EXPECT_EQ(deeds(), (Counts{{"tree.fell", 1}}));
  EXPECT_EQ(report().week.minutes, 1);
}

TEST_F(Stats, AnImportCountsOnlyWhatIsPlayedAfterIt) {
  fell_tree(village);
  village.run(2 * ticks_per_minute);
  show(start("original"), village);
  const WorldKey copy = bring_in("copy", village);
  EXPECT_EQ(report().worlds, 2);
  EXPECT_EQ(report().week.played, 1);

  take_stone(village);
  village.run(ticks_per_minute);
  show(copy, village);
  EXPECT_EQ(funnel(), (Counts{{"started", 1}, {"tree", 1}}));
  EXPECT_EQ(deeds(), (Counts{{"tree.fell", 1}, {"stone.take", 1}}));
  EXPECT_EQ(report().week.minutes, 3);
  EXPECT_EQ(report().week.played, 2);
  EXPECT_EQ(report().places.at(0).active.worlds, 1);
}

TEST_F(Stats, AForgottenWorldKeepsItsCountsAndGoesOnFromThemWhenItIsBroughtBack) {
  const WorldKey key = start("id");
  fell_tree(village);
  show(key, village);
  directory.forget(key);
  EXPECT_EQ(report().worlds, 0);
  EXPECT_EQ(funnel(), (Counts{{"started", 1}, {"tree", 1}}));

  fell_tree(village);
  bring_in("id", village);
  EXPECT_EQ(report().worlds, 1);
  EXPECT_EQ(funnel(), (Counts{{"started", 1}, {"tree", 1}}));
  EXPECT_EQ(deeds(), (Counts{{"tree.fell", 2}}));
}

TEST_F(Stats, StartingOverAndGoingBackCountNoStepTwice) {
  const WorldKey key = start();
  WorldLog log(database, key);
  fell_tree(village);
  village.run(ticks_per_minute);
  log.keep(1, {.tick = village.world.tick, .save = {village::game_of(village.world)->save()}});

  TestVillage second(2);
  log.begin(village::game_of(second.world), 0);
  fell_tree(second);
  show(key, second);
  log.bring_back(1);
  show(key, village);
  EXPECT_EQ(funnel(), (Counts{{"started", 1}, {"tree", 1}}));
  EXPECT_EQ(deeds(), (Counts{{"tree.fell", 2}}));
  EXPECT_EQ(report().week.minutes, 1);
}

TEST_F(Stats, AWorldIsPlayedByTwoOnADayOnWhichBothAct) {
  const WorldKey key = start();
  fell_tree(village);
  show(key, village, 0);
  take_stone(village);
  show(key, village, 1);
  EXPECT_EQ(report(1).week.together, 0);
  fell_tree(village);
  show(key, village, 1);

  const stats::Report all = report(1);
  ASSERT_EQ(all.days.size(), 2);
  EXPECT_EQ(all.days[0].together, 0);
  EXPECT_EQ(all.days[1].together, 1);
  EXPECT_EQ(all.days[1].played, 1);
  // The week counts worlds, and is not the sum of its days.
  EXPECT_EQ(all.week.played, 1);
}

TEST_F(Stats, WorldsRestAfterSevenDaysAndHaveAMedianOfTheirOwn) {
  const auto reach_day = [&](int day, Day later) {
    village.world.day = day;
    village.world.tick = day;
    show(start(std::to_string(day)), village, later);
  };
  reach_day(2, 0);
  reach_day(5, 0);
  reach_day(10, 1);
  reach_day(11, 7);
  reach_day(90, 7);

  const stats::PlaceReport place = report(7).places.at(0);
  EXPECT_EQ(place.resting.worlds, 2);
  EXPECT_EQ(place.resting.median_days.text, "3.5");
  EXPECT_EQ(place.active.worlds, 3);
  EXPECT_EQ(place.active.median_days.text, "11");
}

TEST_F(Stats, OneSaveCannotDrownTheOthersOrAddANameOfItsOwn) {
  village.world.tick = 1'000'000'000;
  village.world.deeds[Role::builder] = {{"tree.fell", 1'000'000'000}, {"<b>mine</b>", 1}};
  show(start(), village);
  EXPECT_EQ(report().week.minutes, 24 * 60);
  EXPECT_EQ(deeds(), (Counts{{"tree.fell", 10'000}}));
}

TEST(Dates, AreThoseOfUtc) {
  EXPECT_EQ(stats::date_of(0), "1970-01-01");
  EXPECT_EQ(stats::date_of(day_of(1'709'251'199'999)), "2024-02-29");
}

}  // namespace
}  // namespace lw::test
