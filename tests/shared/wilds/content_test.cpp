// Mistakes in the Wilds' data files.
#include "tests/support/edited_json.hpp"
#include "tests/support/test_wilds.hpp"

namespace lw::wilds {
namespace {

using test::complaint_of;
using test::edited;

using nlohmann::json;

/// Tells what is said of one file with one value changed, after the file's name. Null removes it.
struct MistakenWilds {
  std::string operator()(const std::string& pointer, const json& value) const {
    std::vector<DataFile> files(data_files().begin(), data_files().end());
    DataFile& file = *find_by(files, &DataFile::path, path);
    const json removal = {{{"op", "remove"}, {"path", pointer}}};
    const std::string text = value.is_null() ? json::parse(file.text).patch(removal).dump()
                                             : edited(file.text, pointer, value);
    file.text = text;
    const std::string complaint = complaint_of([&] { read_rules(files); });
    EXPECT_THAT(complaint, testing::StartsWith(path + ": "));
    return complaint.substr(complaint.find(' ') + 1);
  }

  std::string path;
};

TEST(WildsContent, AMistakeInNatureNamesItsEntry) {
  const MistakenWilds complaint{"wilds/nature.json"};
  EXPECT_EQ(complaint("/walk_ticks", "slow"), "walk_ticks must be a whole number.");
  EXPECT_EQ(complaint("/families/soil", nullptr), R"(families lacks "soil".)");
  EXPECT_EQ(complaint("/families/tree/extracts/yeti", 1),
            R"(tree names "yeti", which does not exist.)");
  EXPECT_EQ(complaint("/kinds/1/id", "granite"), R"(kinds holds "granite" twice.)");
  EXPECT_EQ(complaint("/kinds/1/id", "sand.stone"),
            R"(kinds holds "sand.stone", which has a sign that joins ids.)");
  EXPECT_EQ(complaint("/kinds/0/ores", nullptr),
            "granite needs ores if it is a rock, and else none.");
  EXPECT_EQ(complaint("/kinds/0/family", "soil"),
            "granite needs ores if it is a rock, and else none.");
  EXPECT_EQ(complaint("/kinds/5/family", "monster"),
            "dirt needs a monster's figures if it is one, and else none.");
  EXPECT_EQ(complaint("/kinds/0/ores/0", "yeti"), R"(granite names "yeti", which does not exist.)");
  EXPECT_EQ(complaint("/kinds/17/food", "yeti"), R"(bramble names "yeti", which does not exist.)");
  EXPECT_EQ(complaint("/biomes/1/id", "forest"), R"(biomes holds "forest" twice.)");
  EXPECT_EQ(complaint("/biomes/0/fixtures/yeti", 1),
            R"(forest names "yeti", which does not exist.)");
  EXPECT_EQ(complaint("/biomes/0/monsters/yeti", 1),
            R"(forest names "yeti", which does not exist.)");
  EXPECT_EQ(complaint("/biomes/0/monsters/hare", 1), R"(forest has "hare" for a monster.)");
  EXPECT_EQ(complaint("/biomes/0/creatures", json::object()), "forest has nothing to draw.");
  EXPECT_EQ(complaint("/biomes/0/landmarks/town", nullptr), R"(forest lacks "town".)");
  EXPECT_EQ(complaint("/biomes/0/ways", {"left", "right"}), "forest has too few ways.");
}

TEST(WildsContent, AMistakeInLandmarksNamesItsEntry) {
  const MistakenWilds complaint{"wilds/landmarks.json"};
  EXPECT_EQ(complaint("/lakes/fish/yeti", 1), R"(lakes names "yeti", which does not exist.)");
  EXPECT_EQ(complaint("/lakes/big_fish", json::object()), "lakes has nothing to draw.");
  EXPECT_EQ(complaint("/lakes/finds/yeti", 1), R"(lakes names "yeti", which does not exist.)");
  EXPECT_EQ(complaint("/caves/levels/3/yeti", 1), R"(caves names "yeti", which does not exist.)");
  EXPECT_EQ(complaint("/caves/chests", json::object()), "caves has nothing to draw.");
  EXPECT_EQ(complaint("/caves/loot/gold", nullptr), R"(loot lacks "gold".)");
  EXPECT_EQ(complaint("/caves/loot/gold/yeti", 1), R"(caves names "yeti", which does not exist.)");
  EXPECT_EQ(complaint("/mansions/loot/yeti", 1), R"(mansions names "yeti", which does not exist.)");
  EXPECT_EQ(complaint("/mansions/treasures/silver", nullptr), R"(treasures lacks "silver".)");
  EXPECT_EQ(complaint("/mansions/treasures/gold/yeti", 1),
            R"(mansions names "yeti", which does not exist.)");
  EXPECT_EQ(complaint("/mansions/ways", {"up", "down"}), "caves or mansions have too few ways.");
}

TEST(WildsContent, AMistakeInGoodsNamesItsEntry) {
  const MistakenWilds complaint{"wilds/goods.json"};
  EXPECT_EQ(complaint("/supplies/-", {{"id", "wood"}}), R"(supplies holds "wood" twice.)");
  EXPECT_EQ(complaint("/foods/-", {{"id", "nut"}}), R"(foods holds "nut" twice.)");
  EXPECT_EQ(complaint("/metals/-", {{"id", "a+b"}}),
            R"(metals holds "a+b", which has a sign that joins ids.)");
  EXPECT_EQ(complaint("/start/yeti", 1), R"(start names "yeti", which does not exist.)");
  EXPECT_EQ(complaint("/trade/fees/scanning", nullptr), R"(fees lacks "scanning".)");
  EXPECT_EQ(complaint("/supplies/16/scrap/yeti", 1),
            R"(old-boot names "yeti", which does not exist.)");
}

TEST(WildsContent, AMistakeInWorkNamesItsEntry) {
  const MistakenWilds complaint{"wilds/work.json"};
  EXPECT_EQ(complaint("/potions/strengths/haste", nullptr), R"(strengths lacks "haste".)");
  EXPECT_EQ(complaint("/body/trades/keeper", nullptr), R"(trades lacks "keeper".)");
  EXPECT_EQ(complaint("/tools/first_metal", "yeti"),
            R"(first_metal names "yeti", which does not exist.)");
  EXPECT_EQ(complaint("/recipes/0/id", "yeti"), R"(recipes names "yeti", which does not exist.)");
  EXPECT_EQ(complaint("/recipes/0/costs/yeti", 1), R"(torch names "yeti", which does not exist.)");
}

TEST(WildsContent, AMissingFileIsNamed) {
  EXPECT_EQ(complaint_of([] { read_rules({}); }), "wilds/nature.json is missing.");
}

}  // namespace
}  // namespace lw::wilds
