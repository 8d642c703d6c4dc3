// Travel, finds, stocks, the snare and the garden.
#include "island/bag.hpp"
#include "island/chances.hpp"
#include "tests/support/test_island.hpp"

namespace lw::island {
namespace {

using namespace test;
using testing::ElementsAre;

const Gathering& gathering_named(const std::string& id) {
  return *find_by(rules().land.gatherings, &Gathering::id, id);
}

/// Where it is done, with every tool that gathering may need.
TestIsland ready_for(const std::string& gathering) {
  TestIsland isle;
  isle.go_to(gathering_named(gathering).location);
  isle.give({{"axe", 1}});
  isle.wear(gathering == "spear-fish" ? "spear" : "knife");
  return isle;
}

Goods haul_of(TestIsland& isle, const std::string& gathering) {
  EXPECT_EQ(isle.act(Gather{gathering}), "ok");
  const Event* found = isle.told(Happening::found);
  return found == nullptr ? Goods{} : found->goods;
}

TEST(IslandTravel, EveryPathLeadsThroughTheForest) {
  for (const auto& [place, effort] : {std::pair("camp", "15 min, 3 energy, E1, A1"),
                                      {"beach", "20 min, 4 energy, E1, A1"},
                                      {"spring", "25 min, 5 energy, E1, A1"},
                                      {"rocks", "30 min, 6 energy, E1, A1"}}) {
    TestIsland isle;
    isle.go_to("forest");
    EXPECT_EQ(isle.effort(Travel{place}), effort);
    ASSERT_EQ(isle.act(Travel{place}), "ok");
    EXPECT_EQ(isle.effort(Travel{"forest"}), effort);
    EXPECT_EQ(isle.act(Travel{"beach"}), "out_of_reach");
  }
}

TEST(IslandTravel, AgilitySetsThePaceAndOverloadForbidsIt) {
  TestIsland isle;
  for (const auto& [agility, minutes] :
       {std::pair(1, "60"), {5, "40"}, {10, "28"}, {45, "13"}, {80, "10"}, {100, "10"}}) {
    isle.set_points(Attribute::agility, agility);
    EXPECT_THAT(isle.effort(Travel{"forest"}), testing::StartsWith(std::string(minutes) + " min"));
  }
  isle.give({{"stone", 40}});
  EXPECT_THAT(isle.unmet(Travel{"forest"}), testing::IsEmpty());
  isle.wear("baseball-hat");
  EXPECT_THAT(isle.unmet(Travel{"forest"}), ElementsAre("is:light_load"));
}

TEST(IslandForaging, EachActionTakesAndTrainsWhatItShould) {
  const std::map<std::string, std::string> efforts{
      {"search-wreckage", "30 min, 5 energy, P2, foraging 2"},
      {"climb-palm", "30 min, 10 energy, S1, A2, foraging 2"},
      {"look-for-coconuts", "20 min, 2 energy, P1, foraging 2"},
      {"comb-tideline", "20 min, 3 energy, P1, foraging 2"},
      {"dive", "45 min, 12 energy, E2, A1, foraging 2"},
      {"spear-fish", "60 min, 6 energy, A1"},
      {"pick-berries", "20 min, 2 energy, P1, foraging 2"},
      {"pick-mushrooms", "15 min, 2 energy, foraging 2"},
      {"cut-vines", "15 min, 3 energy, S1, foraging 2"},
      {"tear-vines", "30 min, 6 energy, S2, foraging 2"},
      {"gather-grass", "10 min, 1 energy, foraging 2"},
      {"gather-sticks", "15 min, 2 energy, foraging 2"},
      {"chop-wood", "120 min, 25 energy, S3, E2, foraging 2"},
      {"track-animals", "180 min, 10 energy, P3"},
      {"gather-stones", "15 min, 4 energy, S2, P1, foraging 2"},
      {"gather-pebbles", "10 min, 2 energy, foraging 2"},
      {"look-for-nests", "30 min, 3 energy, P1"}};
  EXPECT_EQ(efforts.size(), rules().land.gatherings.size());
  for (const auto& [id, effort] : efforts) {
    EXPECT_EQ(ready_for(id).effort(Gather{id}), effort) << id;
  }
}

TEST(IslandForaging, EachFindComesAsOftenAndAsLargeAsItShould) {
  struct Expected {
    double percent;
    int least;
    int most;
  };
  const std::map<std::string, std::map<std::string, Expected>> table{
      {"search-wreckage",
       {{"cloth", {45, 1, 2}},
        {"ship-biscuit", {30, 1, 2}},
        {"log", {20, 1, 1}},
        {"rope", {20, 1, 1}},
        {"bottle-of-water", {20, 1, 1}},
        {"baseball-hat", {15, 1, 1}},
        {"knife", {12, 1, 1}}}},
      {"comb-tideline",
       {{"seaweed", {60, 1, 2}},
        {"stick", {50, 1, 2}},
        {"pebble", {40, 1, 2}},
        {"feather", {25, 1, 1}},
        {"raw-crab", {10, 1, 1}},
        {"cloth", {8, 1, 1}},
        {"empty-bottle", {5, 1, 1}}}},
      {"dive", {{"raw-mussels", {15, 1, 3}}, {"raw-fish", {9, 1, 1}}, {"rope", {4.5, 1, 1}}}},
      {"climb-palm", {{"coconut", {30, 1, 3}}}},
      {"look-for-coconuts", {{"coconut", {60, 1, 1}}}},
      {"spear-fish", {{"raw-fish", {30, 1, 1}}}},
      {"pick-mushrooms", {{"mushroom", {100, 1, 3}}}},
      {"cut-vines", {{"vine", {100, 2, 3}}}},
      {"tear-vines", {{"vine", {30, 1, 1}}}},
      {"gather-grass", {{"grass", {100, 2, 3}}}},
      {"gather-sticks",
       {{"stick", {100, 2, 3}},
        {"resin", {5, 1, 1}},
        {"leaves", {30, 2, 4}},
        {"moss", {20, 1, 2}}}},
      {"chop-wood",
       {{"log", {100, 8, 10}},
        {"stick", {100, 15, 20}},
        {"vine", {75, 1, 3}},
        {"leaves", {100, 20, 30}},
        {"resin", {30, 1, 1}}}},
      {"gather-stones", {{"stone", {100, 1, 3}}, {"flint", {35, 1, 1}}, {"clay", {5, 1, 1}}}},
      {"gather-pebbles", {{"pebble", {100, 2, 4}}}},
      {"look-for-nests", {{"bird-egg", {30, 1, 3}}}}};
  constexpr int trials = 1500;
  for (const auto& row : table) {
    std::map<std::string, std::multiset<int>> amounts;
    mean_of(ready_for(row.first), trials, [&](TestIsland& isle) {
      for (const auto& [item, count] : haul_of(isle, row.first)) {
        amounts[item].insert(count);
      }
      return 0;
    });
    ASSERT_EQ(amounts.size(), row.second.size()) << row.first;
    for (const auto& [item, expected] : row.second) {
      SCOPED_TRACE(row.first + " " + item);
      const double deviation = std::sqrt(expected.percent * (100 - expected.percent) / trials);
      EXPECT_NEAR(100.0 * length(amounts.at(item)) / trials, expected.percent, 3 * deviation);
      EXPECT_EQ(*amounts.at(item).begin(), expected.least);
      EXPECT_EQ(*amounts.at(item).rbegin(), expected.most);
    }
  }
}

TEST(IslandForaging, OneBerryInTenIsBitterWhateverThePerception) {
  TestIsland start = ready_for("pick-berries");
  const auto mean = [&](const char* item) {
    return mean_of(start, 1500,
                   [&](TestIsland& isle) { return haul_of(isle, "pick-berries")[item]; });
  };
  EXPECT_NEAR(mean("moss"), 0.3, 0.05);
  start.set_points(Attribute::perception, 100);
  EXPECT_NEAR(mean("wild-berries"), 2.7, 0.07);
  EXPECT_NEAR(mean("bitter-berries"), 0.3, 0.04);
}

TEST(IslandForaging, AttributesAndSkillBendTheChances) {
  TestIsland isle;
  const auto chance = [&](const char* id) {
    return success_chance(isle.body(), gathering_named(id));
  };
  isle.set_points(Attribute::strength, 10);
  isle.set_points(Attribute::agility, 100);
  EXPECT_EQ(chance("tear-vines"), 25);
  EXPECT_EQ(chance("climb-palm"), 70);
  EXPECT_EQ(chance("look-for-nests"), 45);
  EXPECT_EQ(chance("track-animals"), 30);
  isle.set_level(Skill::foraging, 1);
  EXPECT_EQ(find_chance(isle.body(), {.chance = 20}), 22);
  isle.set_points(Attribute::perception, 100);
  EXPECT_EQ(chance("look-for-nests"), 60);
  EXPECT_EQ(chance("track-animals"), 90);
  EXPECT_EQ(find_chance(isle.body(), {.chance = 20}), 44);
  EXPECT_EQ(find_chance(isle.body(), {.chance = 60}), 95);
}

TEST(IslandForaging, SkillAddsToTheAmountButNeverMoreThanIsLeft) {
  TestIsland start = ready_for("gather-grass");
  start.set_level(Skill::foraging, 4);
  EXPECT_NEAR(
      mean_of(start, 1500, [](TestIsland& isle) { return haul_of(isle, "gather-grass")["grass"]; }),
      3, 0.06);
  start.world.stocks["mushrooms"].left = 1;
  EXPECT_EQ(mean_of(start, 50,
                    [](TestIsland& isle) { return haul_of(isle, "pick-mushrooms")["mushroom"]; }),
            1);
}

TEST(IslandForaging, StocksBeginFullAndRegrowOneAtATime) {
  for (const auto& [id, full, minutes] : {std::tuple("palm-coconuts", 6, 3 * 1440),
                                          {"fallen-coconuts", 2, 6 * 1440},
                                          {"tideline", 6, 8 * 60},
                                          {"berries", 8, 8 * 60},
                                          {"mushrooms", 5, 3 * 1440},
                                          {"sticks", 30, 144},
                                          {"animals", 10, 12 * 60},
                                          {"fish", 20, 3 * 60},
                                          {"nests", 8, 6 * 60}}) {
    TestIsland isle;
    Stock& stock = isle.world.stocks.at(id);
    EXPECT_EQ(stock.left, full) << id;
    stock = {.left = full - 1, .minutes_grown = minutes - 2};
    isle.pass(1);
    EXPECT_EQ(stock.left, full - 1) << id;
    isle.pass(200);
    EXPECT_EQ(stock.left, full) << id;
  }
}

TEST(IslandForaging, TheTidelineIsSpentByEveryAttempt) {
  TestIsland isle;
  for (int attempt = 0; attempt < 6; ++attempt) {
    ASSERT_EQ(isle.act(Gather{"comb-tideline"}), "ok");
  }
  EXPECT_THAT(isle.unmet(Gather{"comb-tideline"}), ElementsAre("left:tideline"));
  EXPECT_EQ(isle.world.stocks["tideline"].minutes_grown, 100);
}

TEST(IslandForaging, TheWreckageIsGoneOnceEverythingIsFound) {
  TestIsland isle;
  isle.set_points(Attribute::strength, 100);
  const Body fresh = isle.body();
  while (isle.act(Gather{"search-wreckage"}) == "ok") {
    isle.body() = fresh;
  }
  EXPECT_EQ(isle.act(Gather{"search-wreckage"}), "nothing_there");
  Goods all;
  for (const Lot& lot : isle.castaway().bag) {
    all[lot.item] += lot.count;
  }
  EXPECT_EQ(all, (Goods{{"cloth", 8},
                        {"ship-biscuit", 6},
                        {"log", 4},
                        {"rope", 3},
                        {"bottle-of-water", 2},
                        {"baseball-hat", 1},
                        {"knife", 1}}));
  EXPECT_EQ(find_by(isle.castaway().bag, &Lot::item, "baseball-hat")->health, 30);
  EXPECT_TRUE(contains(isle.castaway().knows.had, "knife"));
  EXPECT_FALSE(contains(isle.castaway().knows.had, "flint"));
}

TEST(IslandForaging, AnEmptyPopulationIsNotShownAndGivesNothing) {
  for (const auto& [id, population] : {std::pair("spear-fish", "fish"),
                                       {"look-for-nests", "nests"},
                                       {"track-animals", "animals"}}) {
    TestIsland start = ready_for(id);
    start.world.stocks[population].left = 0;
    const Gather gather{id};
    EXPECT_EQ(percent_of(start, 40,
                         [&](TestIsland& isle) {
                           return isle.act(gather) == "ok" &&
                                  isle.told(Happening::failed) != nullptr;
                         }),
              100)
        << id;
  }
}

TEST(IslandForaging, ToolsAndACalmSeaAreRequirements) {
  TestIsland isle;
  isle.world.weather = Weather::stormy;
  isle.give({{"spear", 1}, {"knife", 1}, {"flint", 1}});
  EXPECT_THAT(isle.unmet(Gather{"dive"}), ElementsAre("is:calm_sea"));
  EXPECT_THAT(isle.unmet(Gather{"spear-fish"}), ElementsAre("held:spear", "is:calm_sea"));
  isle.go_to("forest");
  EXPECT_THAT(isle.unmet(Gather{"cut-vines"}), ElementsAre("held:knife"));
  EXPECT_THAT(isle.unmet(Gather{"chop-wood"}), ElementsAre("axe"));
}

TEST(IslandForaging, WhatCannotBeCarriedIsLeftOnTheGround) {
  TestIsland isle = ready_for("chop-wood");
  const Goods haul = haul_of(isle, "chop-wood");
  EXPECT_LE(load_of(isle.castaway()), 20);
  EXPECT_GT(load_of(isle.castaway()), 19);
  for (const auto& [item, count] : haul) {
    EXPECT_EQ(isle.held(item) + count_of(isle.site().piles[Spot::ground], item), count) << item;
  }
}

TEST(IslandSnare, CanBeCheckedAfterADayAndHasCaughtSomethingHalfTheTime) {
  TestIsland start;
  start.give({{"stick", 2}, {"vine", 1}});
  EXPECT_EQ(start.act(Build{"snare"}), "out_of_reach");
  start.go_to("forest");
  ASSERT_EQ(start.act(Build{"snare"}), "ok");
  EXPECT_EQ(start.act(Build{"snare"}), "not_now");
  start.pass(1439);
  EXPECT_EQ(start.act(CheckSnare{}), "not_now");
  start.pass(1);
  EXPECT_EQ(start.effort(CheckSnare{}), "15 min, 1 energy");

  std::map<std::string, double> catches;
  mean_of(start, 4000, [&](TestIsland& isle) {
    isle.act(CheckSnare{});
    const Event* kill = isle.told(Happening::killed);
    EXPECT_TRUE(isle.site().built.empty());
    EXPECT_EQ(isle.world.stocks["animals"].left, kill == nullptr ? 10 : 9);
    return catches[kill == nullptr ? "" : kill->about] += 100.0 / 4000;
  });
  EXPECT_EQ(length(catches), 5);
  EXPECT_NEAR(catches[""], 50, 2);
  EXPECT_NEAR(catches["seagull"], 37.5 / 2, 2);
  EXPECT_NEAR(catches["rabbit"], 25.0 / 2, 1.5);
  EXPECT_NEAR(catches["turtle"], 18.75 / 2, 1.5);
  EXPECT_NEAR(catches["kiwi"], 18.75 / 2, 1.5);
}

TEST(IslandGarden, GrowsWhatIsSownAndMoreForAFarmer) {
  TestIsland start;
  start.go_to("camp");
  start.give({{"wild-berries", 4}});
  EXPECT_EQ(start.act(Sow{"wild-berries"}), "nothing_there");
  start.build("garden");
  ASSERT_EQ(start.act(Sow{"wild-berries"}), "ok");
  EXPECT_EQ(start.act(Sow{"wild-berries"}), "no_room");
  EXPECT_EQ(start.act(Harvest{"wild-berries"}), "not_now");
  EXPECT_EQ(start.site().crops["wild-berries"], 3 * 1440);
  start.site().crops["wild-berries"] = 5;
  start.pass(5);

  const auto harvest = [](TestIsland& isle) {
    isle.act(Harvest{"wild-berries"});
    return isle.held("wild-berries") - 2;
  };
  EXPECT_NEAR(mean_of(start, 300, harvest), 10, 0.3);
  start.set_level(Skill::farming, 5);
  EXPECT_NEAR(mean_of(start, 300, harvest), 15, 0.4);
}

}  // namespace
}  // namespace lw::island
