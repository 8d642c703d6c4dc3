// Lakes, and the three kinds of fishing.
#include "tests/support/test_wilds.hpp"

namespace lw::wilds {
namespace {

using test::rate_tolerance;
using test::TestWilds;

/// How often a cast brings the corpse of one of these kinds.
double rate_of_catching(const TestWilds& start, const Fish& cast,
                        const std::vector<std::string>& kinds) {
  return rate_of(start, [&](TestWilds& wilds) {
    wilds.world.bag = {{cast.with, 1}};
    wilds.finish(cast);
    return count_in(wilds.world.bag, [&](const auto& item) {
      const std::optional<Raw> corpse = as<Raw>(item.first);
      return corpse && contains(kinds, corpse->specimen.kind);
    });
  });
}

TEST(WildsLandmarks, FishingTakesBaitAndBigFishingAFish) {
  TestWilds wilds;
  wilds.enter(Landmark::lake);
  wilds.give({{"bait", 1}, {"raw:eel.pale.large", 1}});
  EXPECT_EQ(wilds.begin(Fish{Quarry::big_fish, "bait"}), "nothing_there");
  wilds.finish(Fish{Quarry::big_fish, "raw:eel.pale.large"});
  EXPECT_EQ(wilds.world.held("raw:eel.pale.large"), 0);
  EXPECT_GE(wilds.finish(Fish{Quarry::fish, "bait"}), 40);
  EXPECT_EQ(wilds.world.held("bait"), 0);
  EXPECT_EQ(wilds.tool(ToolKind::rod).durability, 18);
}

TEST(WildsLake, EachHasItsOwnFiguresAndItsBiomeBearsOnTheBites) {
  const World world = new_world(1);
  const auto span_of = [&](int Lake::*figure, int area) {
    std::set<int> values;
    for (int id = 0; id < 500; ++id) {
      values.insert(lake_at(world, {Landmark::lake, id, area}).*figure);
    }
    return std::pair{*values.begin(), *values.rbegin()};
  };
  EXPECT_EQ(span_of(&Lake::cast_ticks, 0), std::pair(40, 80));
  EXPECT_EQ(span_of(&Lake::junk_percent, 0), std::pair(30, 60));
  EXPECT_EQ(span_of(&Lake::big_percent, 0), std::pair(30, 60));
  const std::map<std::string, std::pair<int, int>> bites{
      {"forest", {50, 80}}, {"marsh", {60, 90}}, {"desert", {40, 70}}, {"highlands", {50, 80}}};
  for (int area = 0; area < 4; ++area) {
    EXPECT_EQ(span_of(&Lake::bite_percent, area), bites.at(biome_of(world, area).id));
  }
}

TEST(WildsLake, ACastNeedsALakeAndBaitAndTakesTheLakesTime) {
  for (const Quarry quarry : {Quarry::fish, Quarry::junk}) {
    TestWilds wilds;
    wilds.give({{"bait", 1}});
    EXPECT_EQ(wilds.begin(Fish{quarry, "bait"}), "not_here");
    wilds.enter_lake(&Lake::cast_ticks, 66);
    EXPECT_EQ(wilds.finish(Fish{quarry, "bait"}), 66);
    EXPECT_EQ(wilds.tool(ToolKind::rod).durability, 19);
    EXPECT_EQ(wilds.begin(Fish{quarry, "bait"}), "not_enough");
  }
}

TEST(WildsLake, BaitBringsSmallFishAsOftenAsTheyBiteThere) {
  TestWilds wilds;
  wilds.enter_lake(&Lake::bite_percent, 60);
  EXPECT_NEAR(rate_of_catching(wilds, {Quarry::fish, "bait"}, {"perch"}), 0.45, rate_tolerance);
  EXPECT_NEAR(rate_of_catching(wilds, {Quarry::fish, "bait"}, {"eel"}), 0.15, rate_tolerance);
}

TEST(WildsLake, OnlyASmallFishBringsABigOne) {
  TestWilds wilds;
  wilds.enter_lake(&Lake::big_percent, 45);
  const Fish cast{Quarry::big_fish, "raw:eel.red.small"};
  EXPECT_NEAR(rate_of_catching(wilds, cast, {"pike", "catfish"}), 0.45, rate_tolerance);
  wilds.give({{"raw:pike.red.small", 1}});
  EXPECT_EQ(wilds.begin(Fish{Quarry::big_fish, "raw:pike.red.small"}), "nothing_there");
}

TEST(WildsLake, FishingForJunkBringsJunkUsefulThingsAndFishToo) {
  TestWilds wilds;
  wilds.enter_lake(&Lake::junk_percent, 50);
  for (int cast = 0; cast < 1000; ++cast) {
    wilds.give({{"bait", 1}});
    wilds.tool(ToolKind::rod).durability = 20;
    wilds.finish(Fish{Quarry::junk, "bait"});
  }
  Goods caught;
  for (const auto& [item, count] : wilds.world.bag) {
    const bool is_junk = find_supply(item) != nullptr && !find_supply(item)->scrap.empty();
    caught[is_junk ? "junk" : item.substr(0, item.find(':'))] += count;
  }
  EXPECT_EQ(caught.size(), 6);
  EXPECT_NEAR(caught["junk"], 300, 45);
  for (const char* find : {"rope", "torch", "bronze-key", "ingredient"}) {
    EXPECT_NEAR(caught[find], 50, 22) << find;
  }
  // Half of the casts are left for fish, of which 50% to 80% bite.
  EXPECT_NEAR(caught["raw"], 325, 120);
}

}  // namespace
}  // namespace lw::wilds
