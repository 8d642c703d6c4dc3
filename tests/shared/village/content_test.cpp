// The data files, new worlds and saved ones.
#include <nlohmann/json.hpp>

#include "places/places.hpp"
#include "tests/support/edited_json.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/test_village.hpp"
#include "village/ground.hpp"
#include "village/village.hpp"

namespace lw::test {
namespace {

using namespace village;
using nlohmann::json;
using testing::HasSubstr;

std::string complaint_about_data(std::string_view path, const std::string& pointer,
                                 const json& value) {
  std::vector<DataFile> files(data_files().begin(), data_files().end());
  DataFile& file = *find_by(files, &DataFile::path, path);
  const std::string text = edited(file.text, pointer, value);
  file.text = text;
  return complaint_of([&] { read_content(files); });
}

std::string complaint_about_save(const std::string& pointer, const json& value) {
  return complaint_of(
      [&] { load_game(edited(lw::create_game("village", 1)->save(), pointer, value)); });
}

TEST(Content, AMistakeNamesItsFileAndEntry) {
  EXPECT_EQ(complaint_about_data("village/village.json", "/villagers/1/id", "mia"),
            R"(village/village.json: villagers holds "mia" twice.)");
  EXPECT_EQ(complaint_about_data("village/village.json", "/villagers/1/colour", "red"),
            R"(village/village.json: villagers[1] has an unknown field "colour".)");
  EXPECT_EQ(complaint_about_data("village/rules.json", "/bakery/costs/gold", 1),
            R"(village/rules.json: bakery.costs names "gold", which does not exist.)");
  EXPECT_EQ(complaint_about_data("village/village.json", "/villagers/0/wishes/0", "pony"),
            R"(village/village.json: villager "mia" names "pony", which does not exist.)");
  EXPECT_EQ(complaint_about_data("village/rules.json", "/goods/-", "gold"),
            R"(village/rules.json: no station gives "gold".)");
}

TEST(NewVillage, VariesWithTheSeed) {
  EXPECT_EQ(lw::create_game("village", 5)->hash(), lw::create_game("village", 5)->hash());
  EXPECT_FALSE(TestVillage(5).world.map == TestVillage(6).world.map);
}

TEST(NewVillage, HasEverythingOnDryLandAndEveryDoorWithinReach) {
  const std::vector<std::string> scenarios = village::scenario_ids();
  for (int game = 0; game < 50 * length(scenarios); ++game) {
    const std::string& scenario = nth(scenarios, game % length(scenarios));
    const auto seed = static_cast<std::uint32_t>(1 + game / length(scenarios));
    SCOPED_TRACE(scenario + " " + std::to_string(seed));
    const World world = TestVillage(seed, scenario).world;
    const auto expect_dry = [&](const auto& things) {
      for (const auto& thing : things) {
        EXPECT_FALSE(world.map.is(thing.at, Terrain::water)) << encode(thing);
      }
    };
    expect_dry(world.trees);
    expect_dry(world.rocks);
    expect_dry(world.plots);
    expect_dry(world.stations);
    expect_dry(world.ornaments);
    const Costs costs = walking_costs(world);
    for (const Building& building : world.buildings) {
      EXPECT_TRUE(find_path(costs, scenario_of(world).centre, building.door())) << encode(building);
    }
    EXPECT_EQ(next_house_site(world), scenario_of(world).house_sites.front());
    EXPECT_EQ(load_game(encode(world))->hash(), hash_of(world));
  }
}

TEST(SavedVillage, KeepsExtAndFlags) {
  const json extra = {{"kite", {{"colours", {"red", 1.5, nullptr}}}}};
  const std::string save = lw::create_game("village", 1)->save();
  for (const std::string field : {"ext", "flags"}) {
    EXPECT_EQ(json::parse(load_game(edited(save, "/" + field, extra))->save())[field], extra);
  }
}

TEST(SavedVillage, GainsContentThatIsNewSinceItWasSaved) {
  World world = TestVillage().world;
  world.villagers.pop_back();
  world.sheep.clear();
  const std::unique_ptr<Game> loaded = load_game(encode(world));
  EXPECT_EQ(world_of(*loaded).villagers.size(), world.villagers.size() + 1);
  EXPECT_EQ(world_of(*loaded).sheep.size(), 3);
}

TEST(SavedVillage, IsRefusedWithTheCauseIfDamaged) {
  EXPECT_THAT(complaint_about_save("/trees/0/at/x", 999), HasSubstr("off the map"));
  EXPECT_THAT(complaint_about_save("/players/keeper/stock/wood", -1), HasSubstr("out of range"));
  EXPECT_THAT(complaint_about_save("/basket/gold", 1), HasSubstr("unknown good"));
  EXPECT_THAT(complaint_about_save("/villagers/0/home/x", 0), HasSubstr("not a house"));
  EXPECT_THAT(complaint_about_save("/regions/0", "moon"), HasSubstr("regions holds an unknown"));
  EXPECT_THAT(complaint_about_save("/dishes/0", "mud"), HasSubstr("unknown dish"));
  EXPECT_THAT(complaint_about_save("/animal_names/pip", "<b>"),
              HasSubstr("unknown animal or name"));
  EXPECT_THAT(complaint_about_save("/book/0/added/0", "road@999,1"), HasSubstr("off the map"));
  for (const char* mark : {"road", "road@1", "road@1,", "road@x,1", "road@1;2", "road@1,2,3"}) {
    EXPECT_THAT(complaint_about_save("/book/0/added/0", mark), HasSubstr("must be like")) << mark;
  }
  EXPECT_THAT(complaint_about_save("/scenario", "moon"), HasSubstr("scenario must be one of"));
  EXPECT_THAT(complaint_about_save("/schema", 999), HasSubstr("newer version"));
}

TEST(SavedVillage, WithAnyOneValueChangedIsRefusedOrPlaysOn) {
  TestVillage played;
  played.run(200);
  const std::string save = encode(played.world);
  const json leaves = json::parse(save).flatten();
  const json oddities = {-1, 0, 39, 1'000'000, 2'147'483'647, "", nullptr};
  Random random = Random::seeded(1);
  int loaded = 0;
  for (int round = 0; round < 300; ++round) {
    const std::string pointer =
        std::next(leaves.begin(), random.between(0, length(leaves) - 1)).key();
    SCOPED_TRACE(pointer);
    std::unique_ptr<Game> game;
    complaint_of([&] { game = load_game(edited(save, pointer, random.pick(oddities))); });
    if (game) {
      ++loaded;
      game->run_to(game->tick() + 300);
      EXPECT_FALSE(game->offers(Role::builder).empty());
      EXPECT_EQ(complaint_of([&] { load_game(game->save()); }), "");
    }
  }
  EXPECT_GT(loaded, 10);
}

}  // namespace
}  // namespace lw::test
