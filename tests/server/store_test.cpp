// What the tests of the running server cannot reach: the calendar, and writes that go wrong.
#include <filesystem>

#include "core/fields.hpp"
#include "core/save.hpp"
#include "places/names.hpp"
#include "places/places.hpp"
#include "store/directory.hpp"
#include "store/secrets.hpp"
#include "store/worker.hpp"
#include "store/world_log.hpp"
#include "sync/replica.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/test_village.hpp"

namespace lw::test {
namespace {

using namespace store;
using testing::HasSubstr;
using testing::MatchesRegex;

const NewWorld new_world{
    .id = "id", .scenario = "village", .seed = 1, .roles = {Role::builder, Role::keeper}};

class Store : public testing::Test {
 protected:
  Store() { log.begin(create_game("village", 1), 0); }

  sync::Entry next_entry() {
    const village::TakeStone take{TestVillage().world.rocks[0].at};
    const sync::Seq n = host.seq() + 1;
    return host.order(Role::keeper, {{"stream", n}, 300 * n, make_action(take)});
  }
  std::int64_t rows_in(const std::string& table) {
    return query_number(database, ("SELECT count(*) FROM " + table).c_str());
  }

  Database database = open_database(":memory:");
  WorldKey key = Directory(database, 0).create(new_world).key;
  WorldLog log{database, key};
  sync::Replica host{create_game("village", 1)};
};

TEST_F(Store, AWorldIsListedOnlyOnItsFirstDay) {
  EXPECT_EQ(Directory(database, Directory::listed_for_ms - 1).listed().size(), 1);
  EXPECT_EQ(Directory(database, Directory::listed_for_ms).listed().size(), 0);
  EXPECT_FALSE(Directory(database, Directory::listed_for_ms).get(key).listable);
}

TEST_F(Store, TheCurrentWorldHoldsEverySavedEntry) {
  log.append(1, 1, next_entry());
  log.append(1, 1, next_entry());
  EXPECT_EQ(log.current().value().save.text, host.game().save());
}

TEST_F(Store, AnEntryMustFollowTheLastOneInTheSameLifeAndNoOlderEpoch) {
  log.append(1, 5, next_entry());
  const sync::Entry second = next_entry();
  EXPECT_THROW(log.append(1, 5, next_entry()), BadInput);
  EXPECT_THROW(log.append(1, 4, second), BadInput);
  EXPECT_THROW(log.append(2, 5, second), BadInput);
  EXPECT_EQ(log.last_seq(), 1);
}

TEST_F(Store, ALogMayNotRunSoFarThatRebuildingItsWorldHoldsOthersUp) {
  sync::Entry entry = next_entry();
  entry.tick = sync::max_log_ticks + 1;
  EXPECT_THROW(log.append(1, 1, entry), BadInput);
  entry.tick = sync::max_log_ticks;
  for (; entry.seq <= sync::max_log_entries; ++entry.seq) {
    log.append(1, 1, entry);
  }
  EXPECT_THROW(log.append(1, 1, entry), BadInput);
}

TEST_F(Store, ASnapshotIsKeptOnlyIfItLoadsAndIsThisWorld) {
  EXPECT_THAT(complaint_of([&] { log.keep(1, {.save = {"{}"}}); }), HasSubstr("schema"));
  EXPECT_THAT(complaint_of([&] { log.keep(1, {.save = {create_game("village", 2)->save()}}); }),
              HasSubstr("not what it claims"));
  EXPECT_EQ(rows_in("snapshots"), 1);
}

TEST_F(Store, TheLogReachesBackToTheOldestSnapshotKept) {
  for (int round = 0; round < 5; ++round) {
    log.append(1, 1, next_entry());
    log.keep(1, host.snapshot());
  }
  EXPECT_EQ(rows_in("snapshots"), WorldLog::snapshots_kept);
  EXPECT_EQ(query_number(database, "SELECT min(seq) FROM log"),
            query_number(database, "SELECT min(seq) FROM snapshots") + 1);
}

TEST_F(Store, AReplacedWorldBeginsANewLifeAndItsSaveIsKept) {
  log.append(1, 1, next_entry());
  log.begin(create_game("village", 2), 1);
  EXPECT_EQ(log.life(), 2);
  EXPECT_EQ(query_number(database, "SELECT save = ? FROM replaced", host.game().save()), 1);
}

TEST_F(Store, SeatsOpenToTheNameOnlyOnceAllHaveRestedForSevenDays) {
  const Timestamp now = timestamp_now();
  Directory(database, now).join(key, "parent", Role::builder);
  Directory(database, now + 1).join(key, "child", Role::keeper);
  const Timestamp week = now + Directory::resting_after_ms;
  EXPECT_FALSE(Directory(database, week).join(key, "new", Role::builder));
  EXPECT_EQ(Directory(database, week + 1).join(key, "new", Role::keeper), Role::keeper);
  EXPECT_EQ(Directory(database, week + 1).seat_of(key, "child"), Role::keeper);
}

TEST_F(Store, ALogOfOtherRulesIsReplayedOnceAndItsOriginalIsKept) {
  const sync::Entry entry = next_entry();
  log.append(1, 1, entry);
  database.exec("UPDATE log SET rules = 'older'");
  for (int opening = 0; opening < 2; ++opening) {
    const sync::History history = log.open().history;
    EXPECT_EQ(history.snapshot.save.text, host.game().save());
    EXPECT_TRUE(history.snapshot.ledger.has(entry.id.value()));
  }
  EXPECT_EQ(rows_in("originals"), 1);
  EXPECT_EQ(query_number(database, "SELECT log = ? FROM originals", encode(entry)), 1);
}

TEST_F(Store, AnOlderSnapshotAndTheLogStandInForADamagedOneWhichIsKept) {
  log.append(1, 1, next_entry());
  log.keep(1, host.snapshot());
  log.append(1, 1, next_entry());
  database.exec("UPDATE snapshots SET save = '{' WHERE seq = 1");
  EXPECT_EQ(log.open().history.snapshot.save.text, host.game().save());
  EXPECT_EQ(query_number(database, "SELECT save = '{' FROM originals"), 1);
}

TEST_F(Store, ASnapshotFromALaterReleaseIsNotPassedOver) {
  log.append(1, 1, next_entry());
  log.keep(1, host.snapshot());
  database.exec("UPDATE snapshots SET save = json_set(save, '$.schema', 9999) WHERE seq = 1");
  EXPECT_THROW(log.open(), SaveTooNew);
}

TEST(DatabaseFile, RunsWithAWriteAheadLogAndFullSync) {
  constexpr int full = 2;
  const std::string folder = testing::TempDir() + random_id();
  std::filesystem::create_directory(folder);
  // The second time the file exists, and the sync level is not stored in it.
  for (int opening = 0; opening < 2; ++opening) {
    Database database = open_database(folder + "/littleworld.db");
    EXPECT_EQ(query_number(database, "PRAGMA synchronous"), full);
    EXPECT_EQ(database.execAndGet("PRAGMA journal_mode").getString(), "wal");
  }
  std::filesystem::remove_all(folder);
}

TEST(Worker, UndoesAJobThatObjectsAndKeepsItsNeighbours) {
  Worker worker(open_database(":memory:"), [](const std::function<void()>& report) { report(); });
  std::vector<bool> failures;
  for (const std::string id : {"first", "objects", "last"}) {
    const auto create = [id](Database& database) {
      NewWorld world = new_world;
      world.id = id;
      Directory(database, 0).create(world);
      require(id != "objects", "This job objects.");
    };
    worker.run(create, [&](const std::exception_ptr& failure) { failures.push_back(!!failure); });
  }
  std::int64_t worlds = 0;
  worker.run([&](Database& database) { worlds = length(Directory(database, 0).all()); },
             [](const std::exception_ptr& /*failure*/) {});
  worker.finish();
  EXPECT_EQ(failures, (std::vector<bool>{false, true, false}));
  EXPECT_EQ(worlds, 2);
}

TEST(Names, GainDigitsOnceOneInAHundredIsInUse) {
  const int names = length(name_words().adjectives) * length(name_words().animals);
  Random random = Random::seeded(1);
  EXPECT_THAT(draw_name(random, (names - 1) / 100).text, MatchesRegex("[a-z]+-[a-z]+"));
  EXPECT_THAT(draw_name(random, names / 100 + 1).text, MatchesRegex("[a-z]+-[a-z]+-[0-9]"));
}

}  // namespace
}  // namespace lw::test
