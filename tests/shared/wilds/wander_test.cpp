// Rooms out of doors, and what can be taken from them.
#include "tests/support/test_wilds.hpp"
#include "wilds/rooms.hpp"

namespace lw::wilds {
namespace {

using test::every_specimen;
using test::rate_tolerance;
using test::TestWilds;
using testing::ElementsAre;

TEST(WildsRooms, BeginInTheForestAndHaveTwoOrThreeExits) {
  TestWilds wilds;
  EXPECT_EQ(biome_of(wilds.world, wilds.world.area).id, "forest");
  std::set<int> counts;
  for (int room = 0; room < 50; ++room) {
    counts.insert({length(outdoor_room(wilds.world, {}).exits),
                   length(cave_room(wilds.world, {}, 0).exits),
                   length(mansion_room(wilds.world).exits)});
  }
  EXPECT_THAT(counts, ElementsAre(2, 3));
}

TEST(WildsRooms, ThePartySetsOutHealthyWithAFewSuppliesAndOneTinToolOfEachKind) {
  const World world = new_world(1);
  EXPECT_EQ(
      world.bag,
      (Goods{{"wood", 6}, {"coin", 10}, {"berry", 2}, {"torch", 1}, {"arrow", 3}, {"bait", 3}}));
  for (const Role role : {Role::builder, Role::keeper}) {
    EXPECT_EQ(world.travellers.at(role).health, 100);
    EXPECT_TRUE(world.travellers.at(role).hunger == 10);
  }
  EXPECT_EQ(world.tools.size(), 14);
  for (const auto& [kind, tools] : world.tools) {
    ASSERT_EQ(tools.size(), 1);
    EXPECT_EQ(tools.front().ingot, "ingot:tin");
    EXPECT_EQ(tools.front().durability, 20);
  }
}

TEST(WildsRooms, TheFirstLeadsToAPotionOnEverySeed) {
  for (std::uint32_t seed = 1; seed <= 20; ++seed) {
    TestWilds wilds;
    wilds.world = new_world(seed);
    Brew brew;
    for (const int at : {0, 1}) {
      brew.ingredients.push_back(
          id_of(Ingredient{*nth(wilds.world.outdoors.features, at).specimen}));
      wilds.finish(Sample{at});
    }
    wilds.finish(LightFire{});
    wilds.finish(brew);
    EXPECT_TRUE(any_in(wilds.world.bag, [](const auto& item) {
      return as<Potion>(item.first).has_value();
    })) << seed;
  }
}

TEST(WildsRooms, GoOnInOneBiomeAndNoneComesTwice) {
  TestWilds wilds;
  std::set<std::string> rooms;
  std::set<std::string> kinds;
  for (int room = 0; room < 300; ++room) {
    EXPECT_EQ(wilds.finish(Walk{0}), 20);
    rooms.insert(encode(wilds.world.outdoors));
    for (const Feature& feature : wilds.world.outdoors.features) {
      if (feature.specimen) {
        kinds.insert(feature.specimen->kind);
      }
    }
  }
  EXPECT_EQ(rooms.size(), 300);
  EXPECT_THAT(kinds, ElementsAre("beetle", "bramble", "branch-pile", "dirt", "flower", "granite",
                                 "hare", "moth", "oak", "sapling", "stump", "toadstool"));
}

TEST(WildsRooms, HaveExitsThatEachPromiseSomethingElse) {
  TestWilds wilds;
  for (int room = 0; room < 100; ++room) {
    wilds.finish(Walk{0});
    std::set<std::string> promises;
    for (const Exit& exit : wilds.world.outdoors.exits) {
      promises.insert(exit.promise.value());
    }
    EXPECT_EQ(promises.size(), wilds.world.outdoors.exits.size());
  }
}

TEST(WildsRooms, HaveThreeToFiveFixturesOfWhichTwoAreWhatTheExitPromised) {
  TestWilds wilds;
  std::set<int> counts;
  for (int room = 0; room < 50; ++room) {
    wilds.world.outdoors.exits.front().promise = "cactus";
    wilds.finish(Walk{0});
    const std::vector<Feature>& features = wilds.world.outdoors.features;
    counts.insert(count_in(features, [](const Feature& each) {
      return each.specimen && !family_of(*each.specimen).tools.empty();
    }));
    EXPECT_EQ(count_in(features,
                       [](const Feature& each) {
                         return each.specimen && each.specimen->kind == "cactus";
                       }),
              2);
  }
  EXPECT_THAT(counts, ElementsAre(3, 4, 5));
}

TEST(WildsRooms, NowAndThenHaveJunkLyingAbout) {
  EXPECT_NEAR(rate_of(TestWilds(),
                      [](TestWilds& wilds) {
                        return !outdoor_room(wilds.world, {}).features.back().goods.empty();
                      }),
              0.15, rate_tolerance);
}

TEST(WildsFixtures, EachTakesItsOwnToolWhichWearsWhateverComesOfIt) {
  const std::map<std::string, std::vector<ToolKind>> tools{
      {"granite", {ToolKind::pickaxe, ToolKind::drill}},
      {"oak", {ToolKind::axe}},
      {"sapling", {ToolKind::axe}},
      {"branch-pile", {ToolKind::axe}},
      {"stump", {ToolKind::axe}},
      {"dirt", {ToolKind::shovel}},
      {"gravel", {ToolKind::shovel}},
      {"sand", {ToolKind::shovel}},
      {"silt", {ToolKind::shovel}},
      {"clay", {ToolKind::shovel}},
      {"reed", {ToolKind::scythe}}};
  for (const auto& [kind, right] : tools) {
    for (const ToolKind tool : all_values<ToolKind>()) {
      TestWilds wilds;
      EXPECT_EQ(wilds.begin(Harvest{wilds.put({kind}), tool}) == "ok", contains(right, tool));
      wilds.wait_for(Role::builder);
      EXPECT_EQ(wilds.tool(tool).durability, contains(right, tool) ? 19 : 20);
    }
  }
}

TEST(WildsFixtures, OneIdentityAlwaysYieldsTheSameSomeYieldNothingAndTreesAlwaysWood) {
  TestWilds wilds;
  int barren = 0;
  for (const Specimen& oak : every_specimen("oak")) {
    wilds.world.bag.clear();
    wilds.finish(Harvest{wilds.put(oak), ToolKind::axe});
    const Goods first = std::exchange(wilds.world.bag, {});
    wilds.finish(Harvest{wilds.put(oak), ToolKind::axe});
    EXPECT_EQ(wilds.world.bag, first);
    EXPECT_EQ(wilds.world.held("wood"), 1);
    barren += first.size() == 1 ? 1 : 0;
  }
  EXPECT_THAT(barren, testing::AllOf(testing::Gt(0), testing::Lt(12)));
}

TEST(WildsFixtures, AFifthYieldNothingAndTheRestOneToThreeAndEachWearsTheTool) {
  std::map<int, double> shares;
  for (std::uint32_t seed = 1; seed <= 100; ++seed) {
    TestWilds wilds(seed);
    for (const Specimen& clay : every_specimen("clay")) {
      wilds.world.bag.clear();
      wilds.finish(Harvest{wilds.put(clay), ToolKind::shovel});
      shares[total_of(wilds.world.bag)] += 1.0 / 1200;
    }
    EXPECT_EQ(wilds.tool(ToolKind::shovel).durability, 8);
  }
  EXPECT_EQ(shares.size(), 4);
  EXPECT_NEAR(shares[0], 0.2, 0.04);
  for (const int amount : {1, 2, 3}) {
    EXPECT_NEAR(shares[amount], 0.267, 0.04);
  }
}

TEST(WildsFixtures, EveryTreeGivesWood) {
  for (const char* kind : {"oak", "willow", "acacia", "pine"}) {
    TestWilds wilds;
    for (const Specimen& tree : every_specimen(kind)) {
      wilds.finish(Harvest{wilds.put(tree), ToolKind::axe});
    }
    EXPECT_EQ(wilds.world.held("wood"), 12) << kind;
  }
}

TEST(WildsFixtures, EveryOneGivesItsIngredientToTheKnifeAndIsThenGone) {
  int fixtures = 0;
  for (const Kind& kind : rules().nature.kinds) {
    TestWilds wilds;
    if (wilds.begin(Sample{wilds.put({kind.id})}) == "ok") {
      ++fixtures;
      EXPECT_EQ(wilds.wait_for(Role::builder), 15);
      EXPECT_EQ(wilds.world.bag, (Goods{{"ingredient:" + kind.id + ".red.small", 1}}));
      EXPECT_EQ(wilds.tool(ToolKind::knife).durability, 19);
      EXPECT_EQ(wilds.begin(Sample{0}), "nothing_there");
    }
  }
  EXPECT_EQ(fixtures, 23);
}

TEST(WildsCreatures, AnInsectIsCaughtByHand) {
  TestWilds wilds;
  EXPECT_EQ(wilds.finish(Catch{wilds.put({"moth"})}), 15);
  EXPECT_EQ(wilds.world.bag, (Goods{{"raw:moth.red.small", 1}}));
  EXPECT_EQ(wilds.tool(ToolKind::bow).durability, 20);
}

TEST(WildsJunk, IsScrappedIntoSomethingUseful) {
  const std::map<std::string, Goods> scraps{{"old-boot", {{"fiber", 2}}},
                                            {"rusty-can", {{"metal", 1}}},
                                            {"broken-chair", {{"wood", 2}}},
                                            {"dented-lamp", {{"oil", 1}, {"metal", 1}}}};
  for (const auto& [junk, scrap] : scraps) {
    TestWilds wilds;
    wilds.give({{junk, 1}});
    wilds.finish(Scrap{{junk}});
    EXPECT_EQ(wilds.world.bag, scrap);
    EXPECT_EQ(wilds.begin(Scrap{{scrap.begin()->first}}), "nothing_there");
  }
}

}  // namespace
}  // namespace lw::wilds
