// The Island's data files and its saves.
#include <nlohmann/json.hpp>

#include "island/fight.hpp"
#include "places/places.hpp"
#include "tests/support/edited_json.hpp"
#include "tests/support/random_player.hpp"
#include "tests/support/test_island.hpp"

namespace lw::island {
namespace {

using namespace test;
using Json = nlohmann::json;

TEST(IslandContent, AMistakeNamesItsFileAndEntry) {
  const auto complaint = [](std::string_view path, const std::string& pointer, const Json& value) {
    std::vector<DataFile> files(data_files().begin(), data_files().end());
    DataFile& file = *find_by(files, &DataFile::path, path);
    const std::string text = edited(file.text, pointer, value);
    file.text = text;
    return complaint_of([&] { read_rules(files); });
  };
  EXPECT_EQ(complaint("island/items.json", "/items/1/id", "stick"),
            R"(island/items.json: item holds "stick" twice.)");
  EXPECT_EQ(complaint("island/land.json", "/gatherings/0/finds/0/stock", "gold"),
            R"(island/land.json: gathering "search-wreckage" names "gold", which does not exist.)");
  EXPECT_EQ(complaint("island/work.json", "/recipes/2/needs", {{"is:lucky", 1}}),
            R"(island/work.json: recipe "rope" needs "is:lucky", which does not exist.)");
  EXPECT_EQ(complaint("island/work.json", "/recipes/2/costs", {{"any:knife", 1}}),
            R"(island/work.json: recipe "rope" costs "any:knife", which cannot be paid.)");
  EXPECT_EQ(complaint("island/danger.json", "/tiers/0/prowler", "wolf"),
            R"(island/danger.json: a tier names "wolf", which does not exist.)");
}

/// With a task, a construction and a fight, so that every kind of field is in it.
std::string busy_save() {
  TestIsland isle;
  isle.world = decode<World>(settled_island(1)->save());
  isle.give({{"log", 3}, {"stone", 10}, {"grass", 3}});
  isle.act(Build{"fireplace"});
  confront(isle.world, Role::keeper, *find_animal("snake"));
  return encode(isle.world);
}

TEST(IslandSave, ADamagedOneIsRefusedWithItsCause) {
  const std::string save = busy_save();
  const auto complaint = [&](const std::string& pointer, const Json& value) {
    return complaint_of([&] { lw::load_game(edited(save, pointer, value)); });
  };
  EXPECT_EQ(complaint("/seed", 2), "");
  EXPECT_EQ(complaint("/castaways/keeper/bag/0/item", "gold"),
            R"(castaways holds an unknown item "gold".)");
  EXPECT_EQ(complaint("/castaways/builder/task/action/type", "fight.move"),
            "castaways holds an unknown task.");
  EXPECT_EQ(complaint("/castaways/builder/task/minutes_done", 14),
            "task holds a number that is out of range.");
  EXPECT_EQ(complaint("/castaways/keeper/worn/body/piece", 1),
            "A piece has a number that is not its own.");
  EXPECT_EQ(complaint("/castaways/keeper/location", "beach"),
            "fight holds somebody who is elsewhere.");
  EXPECT_EQ(complaint("/sites/camp/built/fire/building", "hut"),
            R"(sites holds an unknown building "hut".)");
}

TEST(IslandSave, WhateverLoadsCanBePlayedAndLoadedAgain) {
  const std::string save = busy_save();
  const Json leaves = Json::parse(save).flatten();
  const Json oddities = Json::parse(R"([-1, 0, 1, 1999, 2147483647, 0.5, "", "rocks", null, {}])");
  Random random = Random::seeded(1);
  int loaded = 0;
  for (const auto& [pointer, value] : leaves.items()) {
    const std::string damaged = edited(save, pointer, random.pick(oddities));
    std::unique_ptr<Game> game;
    if (!complaint_of([&] { game = lw::load_game(damaged); }).empty()) {
      continue;
    }
    ++loaded;
    for (int move = 0; move < 20; ++move) {
      const Role role = random.pick(game->base().roles);
      if (const std::optional<Offer> offer = random_offer(*game, role, random)) {
        game->perform(role, offer->action);
      }
      game->run_to(game->tick() + 100);
    }
    EXPECT_EQ(complaint_of([&] { lw::load_game(game->save()); }), "") << pointer;
  }
  EXPECT_GT(loaded, 50);
}

TEST(IslandSave, GainsTheLocationsAndStocksThatItLacks) {
  auto save = Json::parse(new_island(1)->save());
  save["sites"].erase("rocks");
  save["stocks"].erase("nests");
  EXPECT_EQ(lw::load_game(save.dump())->hash(), new_island(1)->hash());
}

}  // namespace
}  // namespace lw::island
