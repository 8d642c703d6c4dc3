// The Coast's data files and its saves.
#include <nlohmann/json.hpp>

#include "coast/ground.hpp"
#include "places/places.hpp"
#include "tests/support/test_coast.hpp"

namespace lw::coast {
namespace {

using namespace test;

std::string with_edit(std::string_view text, const std::string& pointer,
                      const nlohmann::json& value) {
  auto document = nlohmann::json::parse(text);
  document[nlohmann::json::json_pointer(pointer)] = value;
  return document.dump();
}

TEST(CoastContent, AMistakeNamesItsFileAndEntry) {
  const auto complaint = [](std::string_view path, const std::string& pointer, const char* value) {
    std::vector<DataFile> files(data_files().begin(), data_files().end());
    DataFile& file = *find_by(files, &DataFile::path, path);
    const std::string text = with_edit(file.text, pointer, value);
    file.text = text;
    return complaint_of([&] { read_content(files); });
  };
  EXPECT_EQ(complaint("coast/rules.json", "/nodes/0/gives", "gold"),
            R"(coast/rules.json: node "casuarina" names "gold", which does not exist.)");
  EXPECT_EQ(complaint("coast/rules.json", "/stations/-", "oven"),
            R"(coast/rules.json: "oven" is in no zone.)");
  EXPECT_EQ(complaint("coast/rules.json", "/keepsakes/0/skill", "mining"),
            R"(coast/rules.json: keepsake "saga-seeds" names "mining", which does not exist.)");
  EXPECT_EQ(complaint("coast/perhentian.json", "/legend/c", "oak"),
            R"(coast/perhentian.json: the letter "c" stands for nothing known.)");
}

TEST(CoastContent, EachZoneIsLargeHasSixPeopleAndEightQuests) {
  ASSERT_EQ(length(zones()), 2);
  for (const Zone& zone : zones()) {
    EXPECT_GE(std::min(zone.ground.width(), zone.ground.height()), 48);
    EXPECT_EQ(
        count_in(zone.things, [](const Thing& each) { return each.kind == ThingKind::person; }), 6);
    EXPECT_GE(count_in(rules().quests,
                       [&](const Quest& each) { return zone.find(each.giver) != nullptr; }),
              8);
  }
}

TEST(CoastContent, EverythingCanBeReachedOnceTheThicketIsCleared) {
  TestCoast shore;
  shore.world.patches.push_back({"perhentian", zone_of(shore.player()).find("thicket")->at, {1}});
  for (const Zone& zone : zones()) {
    const Grid<int> steps = steps_from(walking_costs(shore.world, zone), zone.landing);
    for (const Thing& thing : zone.things) {
      EXPECT_TRUE(thing.kind == ThingKind::prop || spot_beside(zone, thing, steps))
          << thing.id << " at " << encode(thing.at) << " in " << zone.id;
    }
  }
}

TEST(CoastContent, TheBoatAndEveryOtherQuestNeedBothTrades) {
  for (const Quest& quest : rules().quests) {
    std::set<std::string> skills;
    for (const auto& [item, count] : quest.costs) {
      skills.insert(skill_behind(item));
    }
    EXPECT_THAT(skills, testing::ElementsAre("fishing", "woodwork")) << quest.id;
  }
}

TEST(CoastContent, NothingSellsForMoreThanItCosts) {
  for (const Person& person : rules().people) {
    for (const auto& [item, price] : person.sells) {
      EXPECT_LT(find_item(item)->value.value_or(0), price) << item;
    }
  }
}

TEST(CoastSave, ThatBreaksTheRulesIsTurnedAwayWithTheReason) {
  const auto complaint = [](const std::string& pointer, const nlohmann::json& value) {
    return complaint_of(
        [&] { lw::load_game(with_edit(seasoned_coast(1)->save(), pointer, value)); });
  };
  EXPECT_EQ(complaint("/players/keeper/zone", "atlantis"), "players holds an unknown zone.");
  EXPECT_EQ(complaint("/players/keeper/walker/at/x", 99),
            "players holds a tile that is off the map.");
  EXPECT_EQ(complaint("/players/keeper/kit/pack/gold", 1), R"(pack holds an unknown item "gold".)");
  EXPECT_EQ(complaint("/chest/timber", -1), "chest holds a number that is out of range.");
  EXPECT_EQ(complaint("/finished/-", "castle"), "finished holds an unknown quest.");
  EXPECT_EQ(complaint("/roles/-", "cook"), "roles holds one that the Coast lacks.");
}

}  // namespace
}  // namespace lw::coast
