// Decorations, moving things, names for animals, and the picture book.
#include "tests/support/expect.hpp"
#include "tests/support/guided_bot.hpp"
#include "tests/support/test_village.hpp"
#include "village/animal_names.hpp"
#include "village/book.hpp"
#include "village/ground.hpp"

namespace lw::test {
namespace {

using namespace village;
constexpr Tile lawn{17, 19};

struct OwnTouch : testing::Test, TestVillage {
  OwnTouch() { fill_pockets(); }
};

TEST_F(OwnTouch, ADecorationIsPlacedMovedAndPutAwayWithNothingLost) {
  EXPECT_EQ(act(keeper, PlaceOrnament{lawn, "bench"}), "ok");
  EXPECT_EQ(held(keeper, "planks"), 18);
  EXPECT_EQ(act(builder, MoveOrnament{lawn, lawn + Tile{1, 0}}), "ok");
  EXPECT_EQ(act(keeper, RemoveOrnament{lawn}), "nothing_there");
  EXPECT_EQ(act(keeper, RemoveOrnament{lawn + Tile{1, 0}}), "ok");
  EXPECT_EQ(held(keeper, "planks"), 20);
  EXPECT_EQ(act(keeper, PlaceOrnament{lawn, "kite"}), "no_such_choice");
  EXPECT_EQ(act(keeper, MoveOrnament{world.ornaments[0].at, lawn}), "nothing_there");
}

TEST_F(OwnTouch, TwoDecorationsAskedForOnOneTileStandSideBySide) {
  ASSERT_EQ(act(keeper, PlaceOrnament{lawn, "bench"}), "ok");
  ASSERT_EQ(act(builder, PlaceOrnament{lawn, "lantern-post"}), "ok");
  EXPECT_EQ(steps_between(world.ornaments.back().at, lawn), 1);
}

TEST_F(OwnTouch, DecorationsNeverShutAnybodyIn) {
  for (const Tile tile : Area::of(lawn).grown(1).tiles()) {
    ASSERT_EQ(act(keeper, PlaceOrnament{tile, "flower-bed-red"}), "ok");
  }
  EXPECT_TRUE(find_path(walking_costs(world), scenario_of(world).centre, lawn));
}

TEST_F(OwnTouch, AHouseMovesWithItsPeopleAndFurnitureButOnlyOneThatWasRaised) {
  const Tile site = next_house_site(world).value();
  ASSERT_EQ(act(builder, RaiseHouse{site, "blue"}), "ok");
  ASSERT_EQ(act(builder, FurnishHouse{site, "table", 0}), "ok");
  const Tile nearby = site + Tile{0, 4};
  EXPECT_EQ(act(keeper, MoveHouse{site, nearby}), "ok");
  EXPECT_EQ(newest_house(world).at, nearby);
  EXPECT_EQ(newest_house(world).furniture.size(), 1);
  EXPECT_EQ(villager("otto").home, nearby);
  EXPECT_EQ(act(keeper, MoveHouse{villager("mia").home.value(), site}), "nothing_there");
}

TEST_F(OwnTouch, AnAnimalTakesANameFromTheListAndNoOtherText) {
  EXPECT_EQ(act(builder, NameAnimal{"pip", "hello, partner"}), "no_such_choice");
  EXPECT_EQ(act(builder, NameAnimal{"pony", "luna"}), "nothing_there");
  open("orchard");
  EXPECT_EQ(act(builder, NameAnimal{"pony", "luna"}), "ok");
  EXPECT_EQ(act(keeper, NameAnimal{"pip", "noodle"}), "ok");
  EXPECT_EQ(encode(world.animal_names), R"({"pip":"noodle","pony":"luna"})");
}

TEST_F(OwnTouch, AnAnimalIsOfferedItsFirstNameAgainAndNoneThatAnotherHas) {
  ASSERT_EQ(act(keeper, NameAnimal{"pip", "noodle"}), "ok");
  EXPECT_THAT(names_for(world, "pip"), testing::IsSupersetOf({"pip", "noodle"}));
  EXPECT_THAT(names_for(world, "daisy"), testing::Not(testing::Contains("noodle")));
  EXPECT_EQ(act(keeper, NameAnimal{"pip", "daisy"}), "no_such_choice");
  EXPECT_EQ(act(keeper, NameAnimal{"pip", "pip"}), "ok");
  EXPECT_EQ(encode(world.animal_names), "{}");
}

TEST_F(OwnTouch, OnAPageNoCrownHidesTheSubjectAndNobodyStandsBehindAnother) {
  grow_to(20);
  const Tile subject = tree(TreeStage::grown).at + Tile{0, -1};
  add_page(world, Milestone::house, subject);
  const World past = village_on_page(world, length(world.book) - 1);
  EXPECT_EQ(find_by(past.trees, &Tree::at, subject + Tile{0, 1})->stage, TreeStage::sapling);
  for (const Villager& each : past.villagers) {
    const auto is_in_front = [&](const Villager& other) {
      return other.walker.at == each.walker.at + Tile{0, 1};
    };
    EXPECT_FALSE(any_in(past.villagers, is_in_front)) << each.id;
  }
}

TEST_F(OwnTouch, APageShowsTheVillageAsItWasThatDay) {
  const Tile site = next_house_site(world).value();
  ASSERT_EQ(act(keeper, PlaceOrnament{{19, 13}, "flower-bed-red"}), "ok");
  ASSERT_EQ(act(builder, RaiseHouse{site, "blue"}), "ok");
  const World then = world;
  ASSERT_EQ(act(keeper, RemoveOrnament{{19, 13}}), "ok");
  ASSERT_EQ(act(keeper, MoveHouse{site, site + Tile{0, 4}}), "ok");
  ASSERT_EQ(act(keeper, LayRoad{{{18, 14}}}), "ok");
  build_bridge();
  build("well");
  open("orchard");

  ASSERT_EQ(world.book.size(), 5);
  const World past = village_on_page(world, 1);
  EXPECT_EQ(newest_house(past).at, site);
  EXPECT_EQ(encode(past.ornaments), encode(then.ornaments));
  EXPECT_EQ(past.trees.size(), then.trees.size());
  EXPECT_EQ(past.villagers.size(), then.villagers.size());
  EXPECT_FALSE(past.map.is({18, 14}, Terrain::road));
  EXPECT_EQ(past.bridge.state, BridgeState::planned);
  EXPECT_TRUE(past.projects.empty() && past.regions.empty() && past.stations.empty());
  EXPECT_EQ(village_on_page(world, 0).buildings.size(), then.buildings.size() - 1);
  EXPECT_EQ(village_on_page(world, 4).regions, world.regions);
}

TEST(GuidedPlay, LeavesABookOfManyPagesAndFewBytes) {
  GuidedBot bot(TestVillage().world, false, GuidedBot::Goal::everything);
  bot.sit({builder, keeper}, 400);
  ASSERT_TRUE(bot.finish());
  const std::vector<Page>& book = bot.world().book;
  const std::size_t most_bytes_per_page = 175;
  EXPECT_GT(book.size(), 75);
  EXPECT_LT(encode(book).size(), book.size() * most_bytes_per_page);
}

}  // namespace
}  // namespace lw::test
