// What becomes of play that was cut off, in the places that take only five late actions.
#include "tests/shared/sync/synced_pair.hpp"
#include "tests/support/test_island.hpp"
#include "tests/support/test_wilds.hpp"

namespace lw::test {
namespace {

struct CutOffPlace {
  std::string name;
  std::unique_ptr<Game> (*create)(std::uint32_t seed);
  LoadGame load;
  /// Either player can do it many times in a row.
  Action action;
};

class OfflineStretch : public testing::WithParamInterface<CutOffPlace>,
                       public SyncedPair<PairDevice> {
 protected:
  OfflineStretch() : SyncedPair(GetParam().create(1), GetParam().load) {
    builder.page.close_page();
    pass(second);
    keeper.is_online = false;
    pass(10 * second);
  }

  void keeper_acts(int times) {
    for (int done = 0; done < times; ++done) {
      ASSERT_EQ(outcome(keeper.peer->act(GetParam().action)), "ok");
    }
  }

  void builder_comes_and_acts() {
    builder.page.load_page();
    pass(second);
    ASSERT_EQ(outcome(builder.peer->act(GetParam().action)), "ok");
    pass(second);
    builder.page.close_page();
    pass(second);
  }

  void keeper_comes_back() {
    keeper.is_online = true;
    pass(reconnect_ms);
    EXPECT_TRUE(keeper.peer->outbox().is_empty());
  }

  static int actions_in(const Game& game, Role role) {
    return game.base().times_done(role, GetParam().action.type());
  }

  std::vector<sync::KeptCopy> copies() {
    return sync::Shelf(keeper.storage, test_world_id).copies();
  }
};

TEST_P(OfflineStretch, ALongStretchIsTakenOverIfThePartnerHasNotPlayed) {
  keeper_acts(12);
  keeper_comes_back();
  EXPECT_EQ(actions_in(*relay.saved_game(), Role::keeper), 12);
  EXPECT_THAT(copies(), testing::IsEmpty());
}

TEST_P(OfflineStretch, AShortStretchFollowsThePartners) {
  keeper_acts(5);
  builder_comes_and_acts();
  keeper_comes_back();
  EXPECT_EQ(actions_in(*relay.saved_game(), Role::builder), 1);
  EXPECT_EQ(actions_in(*relay.saved_game(), Role::keeper), 5);
  EXPECT_THAT(copies(), testing::IsEmpty());
}

TEST_P(OfflineStretch, ALongStretchThatOverlapsThePartnersStaysACopy) {
  keeper_acts(6);
  builder_comes_and_acts();
  keeper_comes_back();
  EXPECT_EQ(actions_in(*relay.saved_game(), Role::builder), 1);
  EXPECT_EQ(actions_in(*relay.saved_game(), Role::keeper), 0);
  ASSERT_EQ(copies().size(), 1);
  EXPECT_EQ(actions_in(*GetParam().load(copies().front().save.text), Role::keeper), 6);
  EXPECT_TRUE(keeper.peer->take_letdowns().at(0).copy_kept);

  keeper_acts(1);
  pass(second);
  EXPECT_EQ(actions_in(*relay.saved_game(), Role::keeper), 1);
}

INSTANTIATE_TEST_SUITE_P(Places, OfflineStretch,
                         testing::Values(CutOffPlace{"Island", new_island, lw::load_game,
                                                     make_action(island::Rest{})},
                                         CutOffPlace{"Wilds", well_stocked_wilds, load_wilds,
                                                     make_action(wilds::Buy{{"wood"}})}),
                         [](const auto& place) { return place.param.name; });

}  // namespace
}  // namespace lw::test
