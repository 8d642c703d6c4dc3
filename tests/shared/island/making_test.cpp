// Recipes and buildings.
#include "island/camp.hpp"
#include "island/wounds.hpp"
#include "tests/support/test_island.hpp"

namespace lw::island {
namespace {

using namespace test;
using testing::ElementsAre;

/// Such as "stick 2, ~rope 1", where ~ marks a type. The working arm that all need is left out.
std::string in_short(Goods goods) {
  EXPECT_LE(goods.erase("is:working_arm"), 1U);
  std::string words;
  for (const auto& [name, count] : goods) {
    words += (words.empty() ? "" : ", ") +
             (name.starts_with("any:") ? "~" + name.substr(4) : name) + " " + std::to_string(count);
  }
  return words;
}

TEST(IslandCrafting, EachRecipeAsksForWhatItShould) {
  struct Expected {
    const char* costs;
    int minutes;
    const char* needs = "";
    int makes = 1;
  };
  const std::map<std::string, Expected> table{
      {"opened-coconut", {"coconut 1", 5, "~heavy 1"}},
      {"threads", {"~rope 1", 10, "~sharp 1"}},
      {"rope", {"~threads 2", 15}},
      {"knife", {"~sharp 1, ~stick 1", 20}},
      {"pair-of-flints", {"flint 2", 0}},
      {"bandage", {"~cloth 1, ~rope 1", 10}},
      {"torch", {"~cloth 1, ~glue 1, ~stick 1", 15}},
      {"spear", {"~rope 1, ~sharp 1, ~stick 1", 30}},
      {"bad-wooden-arrow", {"~stick 1", 30, "~knife 1", 5}},
      {"wooden-arrow", {"~feather 1, bad-wooden-arrow 1", 10}},
      {"stone-tip-arrow", {"~pebble 1, wooden-arrow 1", 10}},
      {"axe", {"~rope 1, ~sharp 1, ~stick 1", 40}},
      {"hammer", {"~rope 1, ~stick 1, ~stone 1", 30, "at:workbench 1"}},
      {"bow", {"~rope 1, ~stick 1", 30, "at:workbench 1"}},
      {"makeshift-clothes", {"~cloth 2, ~rope 1, ~threads 1", 40}},
      {"makeshift-hat", {"~cloth 1, ~threads 1", 20}},
      {"rope-armor", {"~rope 5, ~threads 1", 45}},
      {"leather-tunic", {"~rope 1, ~threads 1, leather 3", 45}},
      {"leather-hat", {"~threads 1, leather 2", 30}},
      {"leather-jacket", {"~rope 1, ~threads 2, leather 5", 60}},
      {"makeshift-raincoat", {"~glue 2, ~rope 1, ~threads 1, leather 3", 45}}};
  const TestIsland isle;
  for (const auto& [recipe, expected] : table) {
    const Terms terms = isle.offer(Craft{recipe}).terms;
    EXPECT_EQ(in_short(terms.costs), expected.costs) << recipe;
    EXPECT_EQ(in_short(terms.needs), expected.needs) << recipe;
    EXPECT_EQ(terms.gives, (Goods{{recipe, expected.makes}}));
    EXPECT_EQ(isle.effort(Craft{recipe}),
              std::to_string(expected.minutes) + " min, 1 energy, crafting 10");
  }
}

TEST(IslandCrafting, EachTypeIsMetByItsItems) {
  std::map<std::string, std::string> by_type;
  for (const Item& item : rules().things.items) {
    for (const std::string& type : item.types) {
      by_type[type] += item.id + " ";
    }
  }
  EXPECT_EQ(by_type["threads"], "grass threads ");
  EXPECT_EQ(by_type["rope"], "vine rope ");
  EXPECT_EQ(by_type["stone"], "stone flint ");
  EXPECT_EQ(by_type["heavy"], "stone log hammer ");
  EXPECT_EQ(by_type["sharp"], "flint ");
  EXPECT_EQ(by_type["knife"], "flint knife ");
  EXPECT_EQ(by_type["glue"], "resin ");
}

TEST(IslandCrafting, UsesTheCheapestFirstAndKeepsItsTools) {
  TestIsland isle;
  isle.give({{"rope", 4}, {"vine", 2}, {"threads", 1}, {"grass", 1}, {"coconut", 1}});
  EXPECT_EQ(in_short(isle.offer(Craft{"rope-armor"}).terms.costs), "grass 1, rope 3, vine 2");
  ASSERT_EQ(isle.act(Craft{"rope-armor"}), "ok");
  EXPECT_EQ((std::array{isle.held("rope"), isle.held("rope-armor")}), (std::array{1, 1}));
  EXPECT_THAT(isle.castaway().knows.made, ElementsAre("rope-armor"));

  isle.wear("hammer");
  ASSERT_EQ(isle.act(Craft{"opened-coconut"}), "ok");
  EXPECT_EQ(isle.castaway().worn.at(Slot::right_hand).health, 100);
}

TEST(IslandCrafting, NeedsOneArmThatIsNeitherFracturedNorMissing) {
  TestIsland isle;
  isle.give({{"grass", 2}});
  inflict(isle.castaway(), Part::left_arm, Wound::missing);
  inflict(isle.castaway(), Part::right_arm, Wound::fractured);
  EXPECT_THAT(isle.unmet(Craft{"rope"}), ElementsAre("is:working_arm"));
  put_on_splint(isle.body(), Part::right_arm);
  EXPECT_EQ(isle.act(Craft{"rope"}), "ok");
}

TEST(IslandCrafting, TenCraftsMakeALevelWhichSavesTime) {
  TestIsland isle;
  isle.give({{"grass", 20}});
  for (int craft = 0; craft < 10; ++craft) {
    EXPECT_EQ(isle.told(Happening::learnt), nullptr);
    ASSERT_EQ(isle.act(Craft{"rope"}), "ok");
  }
  EXPECT_EQ(isle.told(Happening::learnt)->number, 1);
  EXPECT_THAT(isle.effort(Craft{"axe"}), testing::StartsWith("38 min"));
  isle.set_level(Skill::crafting, 10);
  isle.set_level(Skill::building, 2);
  EXPECT_THAT(isle.effort(Craft{"axe"}), testing::StartsWith("20 min"));
  EXPECT_EQ(isle.effort(Build{"sleeping-mat"}), "14 min, 2 energy, S1, building 10");
}

TEST(IslandCrafting, FromLevelFiveSomethingMayBeLeftOverButNeverTheLastOne) {
  TestIsland start;
  start.give({{"vine", 5}, {"grass", 1}});
  for (const auto& [level, saved] :
       {std::pair(4, 0.0), {5, 0.1}, {6, 0.3}, {7, 0.5}, {8, 0.7}, {9, 1.0}, {10, 1.5}}) {
    start.set_level(Skill::crafting, level);
    const double mean = mean_of(start, 1000, [](TestIsland& isle) {
      isle.act(Craft{"rope-armor"});
      EXPECT_EQ(isle.held("grass"), 0);
      return isle.held("vine");
    });
    EXPECT_NEAR(mean, saved, 0.04) << level;
  }
  start.give({{"grass", 1}});
  EXPECT_EQ(mean_of(start, 50,
                    [](TestIsland& isle) {
                      isle.act(Craft{"rope"});
                      return isle.held("grass");
                    }),
            1);
}

TEST(IslandBuilding, EachLevelTakesItsMaterialsOnceAndItsToolsForEveryStep) {
  struct Expected {
    std::string building;
    int steps;
    const char* costs;
    const char* needs = "";
  };
  const std::vector<Expected> in_order{
      {"sleeping-mat", 2, "~cloth 4, ~threads 2"},
      {"shelter", 6, "~rope 2, ~stick 7, ~threads 4, leaves 6, moss 5"},
      {"hut", 10, "~rope 4, ~stick 10, leaves 10, log 5, moss 10", "hammer 1"},
      {"house", 20, "~rope 6, ~stick 20, clay 10, leaves 15, log 10", "axe 1, hammer 1"},
      {"campfire", 2, "~stick 5, ~threads 3"},
      {"fireplace", 6, "~stick 3, ~stone 10, ~threads 3, log 3"},
      {"furnace", 12, "~stick 6, ~stone 20, ~threads 5, clay 5, log 6"},
      {"basic-workbench", 5, "~rope 2, ~stick 4, log 2", "~knife 1"},
      {"workbench", 8, "~rope 4, ~stick 8, ~stone 4, log 4", "hammer 1"},
      {"small-storage", 5, "~rope 2, ~stick 6, log 2", "hammer 1"},
      {"medium-storage", 8, "~rope 4, ~stick 10, leaves 8, log 4", "hammer 1"},
      {"big-storage", 12, "~rope 6, ~stick 16, clay 6, log 8", "axe 1, hammer 1"},
      {"rain-collector", 5, "~glue 2, ~rope 4, ~threads 3, leather 3, log 5", "axe 1, hammer 1"}};
  TestIsland isle;
  isle.go_to("camp");
  const Body fresh = isle.body();
  for (const Expected& each : in_order) {
    SCOPED_TRACE(each.building);
    const Build build{each.building};
    isle.castaway().bag.clear();
    EXPECT_EQ(in_short(isle.offer(build).terms.costs), each.costs);
    for (const char* item : {"cloth", "grass", "vine", "stick", "leaves", "moss", "log", "clay",
                             "stone", "resin", "leather"}) {
      isle.give({{item, 20}});
    }
    isle.give({{"hammer", 1}, {"axe", 1}, {"knife", 1}});
    for (int step = 0; step < each.steps; ++step) {
      isle.body() = fresh;
      EXPECT_EQ(in_short(isle.offer(build).terms.needs), each.needs);
      EXPECT_EQ(isle.offer(build).terms.costs.empty(), step > 0);
      EXPECT_EQ(isle.effort(build), "15 min, 2 energy, S1, building 10");
      ASSERT_EQ(isle.act(build), "ok");
    }
    EXPECT_EQ(isle.told(Happening::built)->about, each.building);
    EXPECT_EQ(isle.act(build), "not_now");
  }
}

TEST(IslandBuilding, ALevelNeedsTheOneBelowWhichWorksUntilItIsDone) {
  TestIsland isle;
  EXPECT_EQ(isle.act(Build{"shelter"}), "not_now");
  EXPECT_EQ(isle.act(Build{"campfire"}), "out_of_reach");
  isle.build("shelter");
  EXPECT_EQ(isle.act(Build{"hut"}), "out_of_reach");

  isle.go_to("camp");
  isle.give({{"stick", 8}, {"grass", 6}, {"stone", 10}, {"log", 3}});
  ASSERT_EQ(isle.act(Build{"campfire"}), "ok");
  ASSERT_EQ(isle.act(Build{"campfire"}), "ok");
  EXPECT_EQ(isle.site().fuel, 5);
  EXPECT_FALSE(isle.site().is_burning);
  isle.site().is_burning = true;
  for (int step = 0; step < 6; ++step) {
    EXPECT_EQ(hearth_at(isle.site()).holds, 5);
    ASSERT_EQ(isle.act(Build{"fireplace"}), "ok");
  }
  EXPECT_EQ(hearth_at(isle.site()).holds, 15);
  EXPECT_THAT(isle.site().fuel, is_about(3.5));
  EXPECT_TRUE(isle.site().is_burning);
}

TEST(IslandBuilding, AMasterGetsSomethingBackWhenItIsFinished) {
  TestIsland isle;
  isle.set_level(Skill::building, 9);
  isle.give({{"cloth", 4}, {"grass", 2}});
  ASSERT_EQ(isle.act(Build{"sleeping-mat"}), "ok");
  EXPECT_TRUE(isle.castaway().bag.empty());
  ASSERT_EQ(isle.act(Build{"sleeping-mat"}), "ok");
  EXPECT_EQ(isle.held("cloth") + isle.held("grass"), 1);
}

TEST(IslandBuilding, TheSecondWorkbenchHasRecipesOfItsOwn) {
  TestIsland isle;
  isle.give({{"coconut-shell", 1}, {"grass", 2}, {"resin", 1}});
  isle.build("basic-workbench");
  EXPECT_THAT(isle.unmet(Craft{"shell-helmet"}), ElementsAre("at:workbench"));
  isle.build("workbench");
  EXPECT_EQ(isle.act(Craft{"shell-helmet"}), "ok");
}

}  // namespace
}  // namespace lw::island
