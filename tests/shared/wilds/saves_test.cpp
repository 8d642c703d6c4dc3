// The Wilds under random play, and as a save.
#include "tests/support/random_player.hpp"
#include "tests/support/test_wilds.hpp"
#include "wilds/landmarks.hpp"
#include "wilds/notebook.hpp"

namespace lw::wilds {
namespace {

TEST(WildsSave, RandomPlayGoesOnAlikeAfterEveryLoad) {
  for (std::uint32_t seed = 1; seed <= 4; ++seed) {
    const std::unique_ptr<Game> game = test::well_stocked_wilds(seed);
    Random random = Random::seeded(seed);
    for (int move = 0; move < 300; ++move) {
      const std::unique_ptr<Game> twin = load_game(OpenedSave(game->save()));
      const Role role = random.pick(game->base().roles);
      const Offer offer = test::random_offer(*game, role, random).value();
      const Tick until = game->tick() + random.between(0, 40);
      for (Game* each : {game.get(), twin.get()}) {
        ASSERT_EQ(test::outcome(each->perform(role, offer.action)), test::outcome(offer.refusal));
        each->run_to(until);
      }
      ASSERT_EQ(twin->hash(), game->hash()) << encode(offer.action);
    }
  }
}

TEST(WildsSave, StaysSmallAfterTenThousandRoomsWithEverySpecimenKnown) {
  test::TestWilds wilds;
  wilds.world.effects[Effect::swiftness] = 1'000'000;
  for (int room = 0; room < 10'000; ++room) {
    wilds.give({{"coin", 12}});
    const std::vector<int> routes = routes_from_here(wilds.world);
    routes.empty() || room % 10 != 0 ? wilds.finish(Walk{0})
                                     : wilds.finish(TakeRoute{routes.back()});
  }
  for (const Specimen& specimen : test::every_specimen()) {
    wilds.give({{id_of(Raw{specimen}), 99}, {id_of(Ingredient{specimen}), 99}});
    study(wilds.world, specimen);
    wilds.world.notebook.effects[id_of(specimen)] = effects_of(wilds.world, specimen);
  }
  wilds.world.notebook.trials.assign(600, std::vector<std::string>(5, "branch-pile.purple.large"));
  EXPECT_EQ(wilds.world.rooms_entered, 10'000);
  EXPECT_LT(encode(wilds.world).size(), 256'000);
}

TEST(WildsItems, HaveOneSpellingEach) {
  for (const char* id :
       {"wood", "raw:oak.red.small", "drilled:slate.pale.large", "ingot:copper+tin",
        "dish:nut.175.plant_juice+oil.might", "potion:haste.2"}) {
    EXPECT_EQ(id_of(item_named(id).value()), id);
  }
  for (const char* id :
       {"", "gold", "raw:", "raw:oak.red", "drilled:oak.red.small", "ingot:tin+copper",
        "ingot:tin+tin", "dish:nut.176.dry", "dish:nut.175.dry.x", "potion:haste.02",
        "potion:haste.99", "x:oak.red.small"}) {
    EXPECT_FALSE(item_named(id)) << id;
  }
}

}  // namespace
}  // namespace lw::wilds
