// Caves, with their doors, holes, chests and bats.
#include "tests/support/test_wilds.hpp"
#include "wilds/prices.hpp"
#include "wilds/rooms.hpp"

namespace lw::wilds {
namespace {

using test::rate_tolerance;
using test::TestWilds;
using testing::ElementsAre;
using testing::IsEmpty;

double rate_in_caves(int level, const std::function<bool(const Room&)>& holds) {
  return rate_of(TestWilds(),
                 [&](TestWilds& wilds) { return holds(cave_room(wilds.world, {}, level)); });
}

/// What is in the chests of many rooms behind such an exit.
std::vector<Goods> chests_behind(const Exit& exit, int rooms) {
  TestWilds wilds;
  std::vector<Goods> chests;
  for (int room = 0; room < rooms; ++room) {
    for (const Feature& feature : cave_room(wilds.world, exit, 0).features) {
      if (feature.is_chest) {
        chests.push_back(feature.goods);
      }
    }
  }
  return chests;
}

double share_holding(const std::vector<Goods>& chests, const std::string& item) {
  return 1.0 * count_in(chests, [&](const Goods& goods) { return goods.contains(item); }) /
         length(chests);
}

TEST(WildsLandmarks, ATorchLightsTenStepsOfACaveADoorTakesAKeyAndAHoleARope) {
  TestWilds wilds;
  wilds.enter(Landmark::cave);
  wilds.give({{"torch", 1}, {"rope", 1}, {"silver-key", 1}});
  wilds.world.room().exits.front() = {.is_hole = true};
  for (int step = 0; step < 10; ++step) {
    wilds.finish(Walk{0});
  }
  EXPECT_EQ(wilds.world.visit->level, 1);
  EXPECT_EQ(wilds.begin(Walk{0}), "no_light");

  wilds.world.room().exits.front() = {.door = Lock::silver};
  wilds.finish(Walk{0});
  EXPECT_THAT(wilds.world.bag, IsEmpty());
  EXPECT_TRUE(wilds.world.room().features.front().goods.contains("torch"));
  EXPECT_GE(
      count_in(wilds.world.room().features, [](const Feature& each) { return each.is_chest; }), 3);
}

TEST(WildsCave, WithoutLightTheOnlyWayIsOut) {
  TestWilds wilds;
  wilds.enter(Landmark::cave);
  wilds.give({{"rope", 1}});
  wilds.world.room().exits = {{}, {.is_hole = true}};
  EXPECT_EQ(wilds.begin(Walk{0}), "no_light");
  EXPECT_EQ(wilds.begin(Walk{1}), "no_light");
  wilds.finish(LeaveSite{});
  EXPECT_FALSE(wilds.world.visit);
}

TEST(WildsCave, ADoorOpensOnlyToItsOwnKeyAndBurnsNoTorchAndAHoleNeedsARope) {
  TestWilds wilds;
  wilds.enter(Landmark::cave);
  wilds.give({{"torch", 1}, {"silver-key", 1}, {"gold-key", 1}});
  wilds.world.room().exits = {{.door = Lock::bronze}, {.is_hole = true}, {.door = Lock::gold}};
  EXPECT_EQ(wilds.begin(Walk{0}), "not_enough");
  EXPECT_EQ(wilds.begin(Walk{1}), "not_enough");
  wilds.finish(Walk{2});
  EXPECT_EQ(wilds.world.bag, (Goods{{"torch", 1}, {"silver-key", 1}}));
  EXPECT_EQ(wilds.world.torch_tenths, 0);
}

TEST(WildsCave, IsMostlyRockAndSoilAndDeeperLevelsHaveBetterRocks) {
  const std::vector<std::set<std::string>> rocks{{"granite", "sandstone", "slate"},
                                                 {"granite", "slate", "basalt"},
                                                 {"slate", "basalt", "crystal"},
                                                 {"basalt", "crystal"}};
  const std::vector shares{13.0 / 14, 12.0 / 13, 1.0, 1.0};
  for (int level = 0; level < 4; ++level) {
    std::set<std::string> found;
    const auto begins_with_rock_or_soil = [&](const Room& room) {
      const Kind& kind = kind_of(*room.features.front().specimen);
      if (kind.family == Family::rock) {
        found.insert(kind.id);
      }
      return kind.family == Family::rock || kind.family == Family::soil;
    };
    EXPECT_NEAR(rate_in_caves(level, begins_with_rock_or_soil), nth(shares, level), rate_tolerance);
    EXPECT_EQ(found, nth(rocks, level));
  }
}

TEST(WildsCave, DeeperLevelsHaveMoreDoorsAndTheLastNoHoles) {
  const auto has_door = [](const Room& room) { return room.exits.back().door.has_value(); };
  for (const auto& [level, chance] : {std::pair{0, 0.12}, {1, 0.2}, {2, 0.28}, {3, 0.36}}) {
    EXPECT_NEAR(rate_in_caves(level, has_door), chance, rate_tolerance);
  }
  const auto has_hole = [](const Room& room) { return room.exits.back().is_hole; };
  EXPECT_NEAR(rate_in_caves(0, has_hole), 0.88 * 0.15, rate_tolerance);
  EXPECT_EQ(rate_in_caves(3, has_hole), 0);
}

TEST(WildsCave, BronzeDoorsAreTheCommonestAndGoldOnesTheRarest) {
  for (const auto& door : {std::pair{Lock::bronze, 0.6}, {Lock::silver, 0.3}, {Lock::gold, 0.1}}) {
    const auto has_it = [&](const Room& room) { return room.exits.back().door == door.first; };
    EXPECT_NEAR(rate_in_caves(3, has_it), 0.36 * door.second, 0.03);
  }
}

TEST(WildsCave, AFifthOfRoomsHaveAChestWithMostlyJunkAndAtTimesABronzeKey) {
  const std::vector<Goods> chests = chests_behind({}, 10'000);
  EXPECT_NEAR(length(chests), 2000, 130);
  double junk = 0;
  for (const char* item : {"old-boot", "rusty-can", "broken-chair", "dented-lamp"}) {
    junk += share_holding(chests, item);
  }
  EXPECT_NEAR(junk, 10.0 / 18, rate_tolerance);
  EXPECT_NEAR(share_holding(chests, "bronze-key"), 3.0 / 18, rate_tolerance);
  EXPECT_EQ(share_holding(chests, "silver-key") + share_holding(chests, "gold-key"), 0);
}

TEST(WildsCave, AChestShowsWhatItHoldsOnlyOnceItIsOpened) {
  TestWilds wilds;
  wilds.enter(Landmark::cave);
  wilds.world.room().features = {{.goods = {{"goblet", 1}}, .is_chest = true}};
  EXPECT_THAT(
      Place::actions().offer_for(wilds.world, Role::builder, make_action(Loot{0})).terms.gives,
      IsEmpty());
  wilds.finish(Loot{0});
  EXPECT_EQ(wilds.world.bag, (Goods{{"goblet", 1}}));
  EXPECT_EQ(wilds.begin(Loot{0}), "nothing_there");
}

TEST(WildsCave, ALootRoomHasOneToThreeTorchesAndThreeOrFourChests) {
  TestWilds wilds;
  std::set<int> torches;
  std::set<int> chests;
  for (int room = 0; room < 50; ++room) {
    const std::vector<Feature> features =
        cave_room(wilds.world, {.door = Lock::bronze}, 0).features;
    torches.insert(features.front().goods.at("torch"));
    chests.insert(count_in(features, [](const Feature& each) { return each.is_chest; }));
  }
  EXPECT_THAT(torches, ElementsAre(1, 2, 3));
  EXPECT_THAT(chests, ElementsAre(3, 4));
}

TEST(WildsCave, EachTierOfLootIsWorthMoreAndHoldsOnlyTheNextKey) {
  struct Tier {
    Lock door;
    std::set<std::string> keys;
    double mean_worth;
  };
  for (const Tier& tier :
       {Tier{Lock::bronze, {"silver-key"}, 186.0 / 18},
        Tier{Lock::silver, {"gold-key"}, 578.5 / 17}, Tier{Lock::gold, {}, 930.0 / 11}}) {
    const std::vector<Goods> chests = chests_behind({.door = tier.door}, 1000);
    std::set<std::string> keys;
    double worth = 0;
    for (const Goods& chest : chests) {
      const auto& [item, count] = *chest.begin();
      worth += item == "coin" ? count : worth_of(*item_named(item)).value;
      if (item.ends_with("-key")) {
        keys.insert(item);
      }
    }
    EXPECT_EQ(keys, tier.keys);
    EXPECT_NEAR(worth / length(chests), tier.mean_worth, tier.mean_worth * 0.07);
  }
}

TEST(WildsCave, AFifthOfRoomsHaveABat) {
  const auto has_bat = [](const Room& room) {
    const std::optional<Specimen>& last = room.features.back().specimen;
    return last && last->kind == "bat";
  };
  EXPECT_NEAR(rate_in_caves(0, has_bat), 0.2, rate_tolerance);
}

TEST(WildsCave, ABatIsHarmlessAndFallsOnlyToAnArrowWhichWearsTheBow) {
  TestWilds start;
  start.enter(Landmark::cave);
  start.me().hunger = 50;
  const int bat = start.put({"bat"});
  start.run_ticks(200);
  EXPECT_EQ(start.me().health, 100);
  EXPECT_EQ(start.begin(Catch{bat}), "not_enough");
  EXPECT_EQ(start.begin(Harvest{bat, ToolKind::sword}), "nothing_there");
  EXPECT_EQ(start.begin(Strike{}), "not_here");

  start.give({{"arrow", 1}});
  const auto corpses = [&](TestWilds& wilds) {
    EXPECT_EQ(wilds.finish(Catch{bat}), 25);
    EXPECT_EQ(wilds.world.held("arrow"), 0);
    EXPECT_EQ(wilds.tool(ToolKind::bow).durability, 19);
    return wilds.world.held("raw:bat.red.small");
  };
  EXPECT_NEAR(rate_of(start, corpses), 0.7, rate_tolerance);
}

}  // namespace
}  // namespace lw::wilds
