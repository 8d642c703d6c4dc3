#include "store/forgetting.hpp"

#include "places/places.hpp"
#include "store/directory.hpp"
#include "store/world_log.hpp"
#include "sync/replica.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/test_village.hpp"

namespace lw::test {
namespace {

using namespace store;

class Forgetting : public testing::Test {
 protected:
  Forgetting() { log.begin(create_game("village", 1), 0); }

  /// Puts a road into the log, and into no snapshot.
  void lay_road() {
    const auto act = [&](const Action& action) {
      const sync::Entry entry = host.order(Role::keeper, {{"stream", host.seq() + 1}, 0, action});
      ASSERT_FALSE(entry.refused);
      log.append(1, 1, entry);
    };
    act(make_action(village::TakeStone{TestVillage().world.rocks[0].at}));
    const std::vector<Offer> offers = host.game().offers(Role::keeper);
    const auto road = std::find_if(offers.begin(), offers.end(), [](const Offer& offer) {
      return offer.action.type() == village::LayRoad::action_type;
    });
    ASSERT_NE(road, offers.end());
    act(road->action);
  }

  bool survives(int days, const Retention& retention = {}) {
    while (!forget_unopened(database, retention, now + days * ms_per_day).is_finished) {
    }
    return directory.find_by_id("id").has_value();
  }

  Database database = open_database(":memory:");
  Timestamp now = timestamp_now();
  Directory directory{database, now};
  WorldKey key =
      directory.create({.id = "id", .scenario = "village", .seed = 1, .roles = {Role::keeper}}).key;
  WorldLog log{database, key};
  sync::Replica host{create_game("village", 1)};
};

TEST_F(Forgetting, AWorldWithNothingBuiltGoesAfterFourteenDays) {
  EXPECT_TRUE(survives(14));
  EXPECT_FALSE(survives(15));
  EXPECT_EQ(query_number(database, "SELECT count(*) FROM snapshots"), 0);
}

TEST_F(Forgetting, AWorldWithSomethingBuiltGoesAfterAYearEvenIfOnlyItsLogShowsIt) {
  lay_road();
  EXPECT_TRUE(survives(365));
  EXPECT_FALSE(survives(366));
}

TEST_F(Forgetting, WhatWasBuiltInAnEarlierLifeCounts) {
  lay_road();
  log.begin(create_game("village", 2), host.seq());
  EXPECT_TRUE(survives(365));
}

TEST_F(Forgetting, ZeroMeansNever) {
  EXPECT_TRUE(survives(10'000, {.unbuilt_days = 0, .built_days = 1}));
  lay_road();
  EXPECT_TRUE(survives(10'000, {.unbuilt_days = 1, .built_days = 0}));
}

TEST_F(Forgetting, OpeningAWorldBeginsTheCountAgain) {
  Directory(database, now + 10 * ms_per_day).note_use(key, Role::keeper);
  EXPECT_TRUE(survives(24));
  EXPECT_FALSE(survives(25));
}

TEST_F(Forgetting, SoDoesPlayingOnWithoutReconnecting) {
  execute(database, "UPDATE worlds SET played = played + ?", 10 * ms_per_day / ms_per_minute);
  EXPECT_TRUE(survives(23));
}

TEST_F(Forgetting, AWorldThatCannotBeReadIsKeptAsIfBuilt) {
  database.exec("UPDATE snapshots SET save = json_set(save, '$.schema', 9999)");
  EXPECT_TRUE(survives(365));
}

}  // namespace
}  // namespace lw::test
