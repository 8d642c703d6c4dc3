// What becomes of play on an Island that was cut off.
#include "tests/shared/sync/synced_pair.hpp"
#include "tests/support/test_island.hpp"

namespace lw::island {
namespace {

class IslandOffline : public test::SyncedPair<test::PairDevice> {
 protected:
  IslandOffline() : SyncedPair(test::new_island(1)) {
    builder.page.close_page();
    pass(test::second);
    keeper.is_online = false;
    pass(10 * test::second);
  }

  void keeper_rests(int times) {
    for (int rest = 0; rest < times; ++rest) {
      ASSERT_EQ(keeper.act(Rest{}), "ok");
    }
  }

  void builder_comes_and_rests() {
    builder.page.load_page();
    pass(test::second);
    ASSERT_EQ(builder.act(Rest{}), "ok");
    pass(test::second);
    builder.page.close_page();
    pass(test::second);
  }

  void keeper_comes_back() {
    keeper.is_online = true;
    pass(test::reconnect_ms);
    EXPECT_TRUE(keeper.peer->outbox().is_empty());
  }

  static int rests_in(const Game& game, Role role) {
    return game.base().times_done(role, std::string(Rest::action_type));
  }

  std::vector<sync::KeptCopy> copies() {
    return sync::Shelf(keeper.storage, test::test_world_id).copies();
  }
};

TEST_F(IslandOffline, ALongStretchIsTakenOverIfThePartnerHasNotPlayed) {
  keeper_rests(12);
  keeper_comes_back();
  EXPECT_EQ(rests_in(*relay.saved_game(), Role::keeper), 12);
  EXPECT_THAT(copies(), testing::IsEmpty());
}

TEST_F(IslandOffline, AShortStretchFollowsThePartners) {
  keeper_rests(5);
  builder_comes_and_rests();
  keeper_comes_back();
  EXPECT_EQ(rests_in(*relay.saved_game(), Role::builder), 1);
  EXPECT_EQ(rests_in(*relay.saved_game(), Role::keeper), 5);
  EXPECT_THAT(copies(), testing::IsEmpty());
}

TEST_F(IslandOffline, ALongStretchThatOverlapsThePartnersStaysACopy) {
  keeper_rests(6);
  builder_comes_and_rests();
  keeper_comes_back();
  EXPECT_EQ(rests_in(*relay.saved_game(), Role::builder), 1);
  EXPECT_EQ(rests_in(*relay.saved_game(), Role::keeper), 0);
  ASSERT_EQ(copies().size(), 1);
  EXPECT_EQ(rests_in(*lw::load_game(copies().front().save.text), Role::keeper), 6);
  EXPECT_TRUE(keeper.peer->take_letdowns().at(0).copy_kept);

  keeper_rests(1);
  pass(test::second);
  EXPECT_EQ(rests_in(*relay.saved_game(), Role::keeper), 1);
}

}  // namespace
}  // namespace lw::island
