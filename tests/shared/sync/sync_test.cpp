// Real Peers and the real Room, joined by a network that a test can cut.
#include "places/places.hpp"
#include "sync/peer.hpp"
#include "tests/shared/sync/synced_pair.hpp"
#include "tests/support/test_village.hpp"

namespace lw::test {
namespace {

using namespace sync;
using namespace village;
using Mode = Peer::Mode;

struct VillageDevice : PairDevice {
  using PairDevice::PairDevice;

  const World& world() const { return world_of(peer->world()); }
  int sees_held(Role role, const std::string& good) const {
    return value_or_zero(world().players.at(role).stock, good);
  }
};

class Sync : public SyncedPair<VillageDevice> {
 protected:
  Sync() : SyncedPair(game_of(TestVillage().world)) {}

  TakeStone stone() const { return {start.world.rocks.front().at}; }
  int saved(Role role, const std::string& good) const {
    return value_or_zero(world_of(*relay.saved_game()).players.at(role).stock, good);
  }

  void keeper_grows_wheat() {
    const Tile plot = start.plot(PlotStage::bare).at;
    keeper.act(SowPlot{plot});
    keeper.act(WaterPlot{plot});
    pass(Millis{rules().field.wheat_ticks} * ms_per_tick + second);
    ASSERT_EQ(keeper.act(ReapPlot{plot}), "ok");
  }

  TestVillage start;
};

TEST_F(Sync, TheFirstToArriveHostsAndTheClockRunsInRealTime) {
  EXPECT_EQ(builder.peer->mode(), Mode::host);
  EXPECT_EQ(keeper.peer->mode(), Mode::guest);
  const Tick before = builder.world().tick;
  pass(10 * second);
  EXPECT_EQ(builder.world().tick, before + 100);
  EXPECT_LE(std::abs(keeper.world().tick - builder.world().tick), 3);
}

TEST_F(Sync, AGuestSeesItsActionAtOnceAndTheHostSoonAfter) {
  ASSERT_EQ(keeper.act(stone()), "ok");
  EXPECT_EQ(keeper.sees_held(Role::keeper, "stone"), 1);
  EXPECT_EQ(builder.sees_held(Role::keeper, "stone"), 0);
  expect_agreement();
  EXPECT_EQ(builder.sees_held(Role::keeper, "stone"), 1);
}

TEST_F(Sync, AGuestsActionThatDrawsANumberShowsAsPending) {
  const Tile stump = start.tree(TreeStage::stump).at;
  ASSERT_EQ(keeper.act(PlantTree{.at = stump}), "ok");
  EXPECT_EQ(keeper.peer->pending().size(), 1);
  pass(second);
  EXPECT_TRUE(keeper.peer->pending().empty());
  EXPECT_EQ(find_by(keeper.world().trees, &Tree::at, stump)->stage, TreeStage::sapling);
}

TEST_F(Sync, OnlyTheDiskEmptiesTheOutbox) {
  relay.is_disk_slow = true;
  keeper.act(stone());
  pass(2 * second);
  EXPECT_EQ(keeper.storage.keys_starting_with("outbox/").size(), 1);
  relay.is_disk_slow = false;
  pass(second);
  EXPECT_TRUE(keeper.storage.keys_starting_with("outbox/").empty());
}

TEST_F(Sync, ACrashBeforeTheCommitLosesAndDoublesNothing) {
  builder.act(stone());
  pass(second);
  relay.is_disk_slow = true;
  builder.act(stone());
  keeper.act(stone());
  pass(second);
  relay.crash();
  relay.is_disk_slow = false;
  expect_agreement();
  EXPECT_EQ(saved(Role::builder, "stone"), 2);
  EXPECT_EQ(saved(Role::keeper, "stone"), 1);
}

TEST_F(Sync, AFailedCommitIsTriedAgainInTheNextEpoch) {
  relay.is_disk_broken = true;
  keeper.act(stone());
  pass(5 * second);
  EXPECT_EQ(keeper.peer->outbox().size(), 1);
  EXPECT_EQ(keeper.sees_held(Role::keeper, "stone"), 1);
  relay.is_disk_broken = false;
  expect_agreement();
  EXPECT_EQ(saved(Role::keeper, "stone"), 1);
}

TEST_F(Sync, AFailedCommitDoesNotTakeTheClockBackBehindAFold) {
  pass(10 * second);
  builder.page.close_page();
  keeper.page.close_page();
  pass(second);
  relay.is_disk_broken = true;
  std::vector<Tick> start_ticks;
  keeper.page.tamper = [&](std::string frame) {
    if (const RelayMessage message = parse_relay_frame(frame);
        std::holds_alternative<Start>(message)) {
      start_ticks.push_back(std::get<Start>(message).history.tick);
    }
    return frame;
  };
  keeper.page.load_page();
  pass(second);
  ASSERT_GT(start_ticks.size(), 1);
  EXPECT_THAT(start_ticks, testing::Each(testing::Ge(relay.disk().snapshot.tick)));
}

TEST_F(Sync, AnActionWhoseAnswerWasLostAppliesOnceEvenAfterTheLogIsTrimmed) {
  keeper.act(stone());
  keeper.page.close_page();
  pass(second * (Peer::snapshot_every_ticks / ticks_per_second + 1));
  ASSERT_TRUE(relay.disk().log.empty());
  keeper.page.load_page();
  ASSERT_EQ(keeper.peer->outbox().size(), 1);
  expect_agreement();
  EXPECT_EQ(saved(Role::keeper, "stone"), 1);
}

TEST_F(Sync, AHiddenHostHandsOverAtOnceAndIsAwayOnlyAfterTwoMinutes) {
  builder.peer->set_visible(false, now);
  pass(2 * fine_step_ms);
  EXPECT_EQ(keeper.peer->mode(), Mode::host);
  pass(Room::away_after_ms - 2 * second);
  EXPECT_EQ(keeper.world().present, (Roles{Role::builder, Role::keeper}));
  pass(4 * second);
  EXPECT_EQ(keeper.world().present, Roles{Role::keeper});
}

TEST_F(Sync, TheClockStopsWhenNobodyLooks) {
  builder.peer->set_visible(false, now);
  keeper.peer->set_visible(false, now);
  const Tick stopped = builder.world().tick;
  pass(60 * second);
  keeper.peer->set_visible(true, now);
  pass(second);
  EXPECT_LE(keeper.world().tick, stopped + 15);
}

TEST_F(Sync, TimeAwayIsGrantedOnceHoweverManyComeBack) {
  builder.page.close_page();
  keeper.page.close_page();
  pass(second);
  now += 20 * 60 * second;
  builder.page.load_page();
  keeper.page.load_page();
  expect_agreement();
  const auto is_time_away = [](const Entry& entry) { return entry.action.type() == "time.away"; };
  EXPECT_EQ(count_in(relay.disk().log, is_time_away), 1);
  EXPECT_EQ(keeper.world().players.at(Role::keeper).missed.at("nature"), (Goods{{"ripe", 1}}));
}

TEST_F(Sync, AFrozenHostIsReplacedAndCannotOverwriteWhatCameAfter) {
  builder.page.is_frozen = true;
  keeper.act(stone());
  pass(Room::lease_ms + second);
  EXPECT_EQ(keeper.peer->mode(), Mode::host);
  builder.page.is_frozen = false;
  builder.act(stone());
  expect_agreement();
  EXPECT_EQ(saved(Role::builder, "stone"), 1);
  EXPECT_EQ(saved(Role::keeper, "stone"), 1);
}

TEST_F(Sync, AnActionOfAnOlderEpochCannotOvertakeOneThatWasLostWithTheHost) {
  builder.page.kill_socket();
  keeper.act(stone());
  pass(fine_step_ms);
  keeper.delay = second;
  keeper.act(stone());
  builder.page.load_page();
  expect_agreement();
  EXPECT_EQ(saved(Role::keeper, "stone"), 2);
}

TEST_F(Sync, OfflinePlaySurvivesAReloadAndReachesThePartner) {
  keeper.is_online = false;
  pass(10 * second);
  EXPECT_TRUE(keeper.peer->is_offline());
  keeper.act(stone());
  keeper.page.load_page();
  EXPECT_EQ(keeper.sees_held(Role::keeper, "stone"), 1);
  keeper.act(GiveGoods{Role::builder, "stone", 1});
  keeper.is_online = true;
  expect_agreement();
  EXPECT_EQ(builder.sees_held(Role::builder, "stone"), 1);
  EXPECT_TRUE(keeper.peer->take_letdowns().empty());
}

TEST_F(Sync, WheatThatRipenedOfflineIsStillReaped) {
  builder.page.close_page();
  keeper.is_online = false;
  pass(10 * second);
  keeper_grows_wheat();
  keeper.is_online = true;
  pass(reconnect_ms);
  EXPECT_EQ(saved(Role::keeper, "wheat"), 3);
}

TEST_F(Sync, WhatThePartnerTookFirstIsToldAndTheOwnVersionIsKept) {
  keeper.is_online = false;
  pass(10 * second);
  for (int stones = 0; stones < rules().rocks.stones; ++stones) {
    builder.act(stone());
  }
  keeper.act(stone());
  keeper.is_online = true;
  expect_agreement();

  const std::vector<Letdown> letdowns = keeper.peer->take_letdowns();
  ASSERT_EQ(letdowns.size(), 1);
  EXPECT_TRUE(letdowns[0].copy_kept);
  const std::unique_ptr<Game> copy =
      load_game(Shelf(keeper.storage, test_world_id).copies().at(0).save.text);
  EXPECT_EQ(world_of(*copy).players.at(Role::keeper).stock.at("stone"), 1);
}

TEST_F(Sync, ADifferentHashIsCountedAndMendedFromASnapshot) {
  keeper.page.tamper = [](std::string frame) {
    const std::size_t count = frame.find(R"("count":1)");
    return count == std::string::npos ? frame : frame.replace(count, 9, R"("count":0)");
  };
  builder.act(stone());
  builder.act(GiveGoods{Role::keeper, "stone", 1});
  pass(fine_step_ms);
  keeper.page.tamper = nullptr;
  ASSERT_EQ(keeper.sees_held(Role::keeper, "stone"), 0);
  pass(3 * second);
  EXPECT_EQ(keeper.peer->resyncs(), 1);
  EXPECT_EQ(relay.room().resyncs(), 1);
  EXPECT_EQ(keeper.sees_held(Role::keeper, "stone"), 1);
}

TEST_F(Sync, FullStorageIsAdmittedAndPlayGoesOn) {
  keeper.storage.is_full = true;
  keeper.act(stone());
  EXPECT_TRUE(keeper.page.cannot_save());
  expect_agreement();
  EXPECT_EQ(saved(Role::keeper, "stone"), 1);
}

TEST_F(Sync, AKeptWorldThatCannotBeReadIsSetAsideAndNotOverwritten) {
  keeper.page.close_page();
  keeper.storage.items.at("world/" + test_world_id) = "from a later release";
  keeper.page.load_page();
  pass(second);
  const std::vector<std::string> aside = keeper.storage.keys_starting_with("unreadable-");
  EXPECT_EQ(keeper.storage.get(aside.at(0)), "from a later release");
  EXPECT_TRUE(keeper.peer->has_world());
}

TEST_F(Sync, WorkDoneOfflineSurvivesAPartnerWhoOnlyWatched) {
  keeper.is_online = false;
  pass(10 * second);
  keeper_grows_wheat();
  keeper.is_online = true;
  expect_agreement();
  EXPECT_EQ(saved(Role::keeper, "wheat"), 3);
}

TEST_F(Sync, WheatThatRipenedOfflineIsReapedEvenIfThePartnerPlayedOn) {
  keeper.is_online = false;
  pass(10 * second);
  builder.act(stone());
  keeper_grows_wheat();
  keeper.is_online = true;
  expect_agreement();
  EXPECT_EQ(saved(Role::keeper, "wheat"), 3);
  EXPECT_EQ(saved(Role::builder, "stone"), 1);
}

TEST_F(Sync, ASeatThatIsAheadOfARestoredServerPutsItsWorldBack) {
  const StoredWorld backup = relay.back_up();
  builder.act(stone());
  keeper.act(stone());
  pass(second);
  relay.restore(backup);
  expect_agreement();
  EXPECT_EQ(saved(Role::builder, "stone"), 1);
  EXPECT_EQ(saved(Role::keeper, "stone"), 1);
}

TEST_F(Sync, OnceSomebodyHasActedInARestoredWorldTheLaterOneBecomesACopy) {
  builder.page.close_page();
  pass(second);
  const StoredWorld backup = relay.back_up();
  keeper.act(stone());
  pass(second);
  keeper.page.close_page();
  relay.restore(backup);
  builder.page.load_page();
  pass(second);
  builder.act(stone());
  pass(second);
  keeper.page.load_page();
  expect_agreement();

  EXPECT_EQ(saved(Role::builder, "stone"), 1);
  EXPECT_TRUE(keeper.peer->take_letdowns().at(0).copy_kept);
  const KeptCopy copy = Shelf(keeper.storage, test_world_id).copies().at(0);
  EXPECT_EQ(world_of(*load_game(copy.save.text)).players.at(Role::keeper).stock.at("stone"), 1);
}

TEST_F(Sync, ActionsOfAnEarlierLifeAreNeverReplayedAndTheirWorldIsKept) {
  keeper.is_online = false;
  pass(10 * second);
  keeper.act(stone());
  StoredWorld next_life = relay.back_up();
  ++next_life.life;
  relay.restore(next_life);
  keeper.is_online = true;
  expect_agreement();
  EXPECT_EQ(saved(Role::keeper, "stone"), 0);
  EXPECT_TRUE(keeper.peer->take_letdowns().at(0).copy_kept);
}

TEST_F(Sync, TheNewerTabTakesTheSeatAndTheDisplacedOneStopsTrying) {
  RelayedPage duplicate(relay, keeper, Role::keeper);
  duplicate.load_page();
  for (Millis waited = 0; waited < reconnect_ms; waited += fine_step_ms) {
    pass(fine_step_ms);
    duplicate.update(now);
  }
  EXPECT_EQ(keeper.peer->ending(), Ending::displaced);
  EXPECT_EQ(duplicate.peer->mode(), Mode::guest);
}

TEST_F(Sync, AHiddenHostCostsThePartnerNoPlayAndAFrozenOneUnderFiveSeconds) {
  const auto seconds_lost_while = [&](VillageDevice& partner, const std::function<void()>& fault) {
    const Tick before = partner.world().tick;
    fault();
    pass(20 * second);
    return 20 - (partner.world().tick - before) / ticks_per_second;
  };
  EXPECT_EQ(seconds_lost_while(keeper, [&] { builder.page.show(false, now); }), 0);
  builder.page.show(true, now);
  pass(second);
  EXPECT_LT(seconds_lost_while(builder, [&] { keeper.page.is_frozen = true; }), 5);
}

}  // namespace
}  // namespace lw::test
