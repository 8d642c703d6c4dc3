// Saves that the Wilds refuse, each with its cause.
#include "tests/support/edited_json.hpp"
#include "tests/support/random_player.hpp"
#include "tests/support/test_wilds.hpp"

namespace lw::wilds {
namespace {

using test::complaint_of;
using test::edited;
using test::TestWilds;
using test::wilds_by_the_fire;

using nlohmann::json;

/// In a nest, with a job, shelved work, a stew and a pan, so that every kind of field is in it.
std::string busy_wilds_save() {
  TestWilds wilds = wilds_by_the_fire(
      {{"berry", 5}, {"oil", 1}, {"ore:iron", 1}, {"old-boot", 1}, {"potion:might.0", 1}});
  wilds.world.sites = {{Landmark::cave, 1}};
  wilds.world.routes = {{0, 1}};
  wilds.put({"oak"});
  wilds.finish(Eat{{"berry"}});
  wilds.finish(Drink{{"potion:might.0"}});
  wilds.finish(AddToPot{{"berry"}});
  wilds.finish(AddToPan{{"berry"}});
  wilds.finish(AddToPan{{"oil"}});
  wilds.begin(Smelt{{{"ore:iron", 1}}});
  wilds.run_ticks(5);
  wilds.fight({"slime"});
  wilds.run_ticks(1);
  wilds.begin(Scrap{{"old-boot"}});
  return encode(wilds.world);
}

/// Tells what is said of that save with one value changed.
struct DamagedWilds {
  std::string operator()(const std::string& pointer, const json& value) const {
    return complaint_of([&] { test::load_wilds(edited(save, pointer, value)); });
  }

  std::string save = busy_wilds_save();
};

TEST(WildsSave, OneOfAnotherPlaceOrPartyIsRefused) {
  const DamagedWilds complaint;
  EXPECT_EQ(complaint("/seed", 2), "");
  EXPECT_EQ(complaint("/scenario", "island"), "These are not the Wilds of two.");
  EXPECT_EQ(complaint("/roles/2", "cook"), "These are not the Wilds of two.");
  const json one = json::parse(complaint.save)["travellers"]["keeper"];
  EXPECT_EQ(complaint("/travellers/cook", one), "travellers must hold each role once.");
  EXPECT_EQ(complaint("/travellers", {{"builder", one}, {"cook", one}}),
            "travellers must hold each role once.");
}

TEST(WildsSave, ADamagedTravellerIsRefused) {
  const DamagedWilds complaint;
  EXPECT_EQ(complaint("/travellers/builder/health", -1),
            "travellers holds a number that is out of range.");
  EXPECT_EQ(complaint("/travellers/builder/hunger", 100.5),
            "travellers holds a number that is out of range.");
  EXPECT_EQ(complaint("/travellers/builder/regenerated", 100'001),
            "travellers holds a number that is out of range.");
  EXPECT_EQ(complaint("/travellers/builder/bonuses/thrift", -1),
            "bonuses holds a number that is out of range.");
  EXPECT_EQ(complaint("/travellers/builder/pot/gold", 1), R"(pot holds an unknown item "gold".)");
  EXPECT_EQ(complaint("/travellers/builder/pot/wood", 1), "pot holds something that is no food.");
  EXPECT_EQ(complaint("/travellers/builder/pot/nut", 1000),
            "pot holds a number that is out of range.");
}

TEST(WildsSave, ADamagedJobIsRefused) {
  const DamagedWilds complaint;
  EXPECT_EQ(complaint("/travellers/builder/job/action/type", "room.fly"),
            "travellers holds an unknown job.");
  EXPECT_EQ(complaint("/travellers/builder/job/action/type", "shop.buy"),
            "travellers holds an unknown job.");
  EXPECT_EQ(complaint("/travellers/builder/job/action/item", 7), "item must be text.");
  EXPECT_EQ(complaint("/travellers/builder/job/ticks", 100'001),
            "job holds a number that is out of range.");
  EXPECT_EQ(complaint("/travellers/builder/job/ticks_left", 14),
            "job holds a number that is out of range.");
  EXPECT_EQ(complaint("/travellers/builder/job/paid/gold", 1),
            R"(job holds an unknown item "gold".)");
  EXPECT_EQ(complaint("/travellers/builder/job/promised/gold", 1),
            R"(job holds an unknown item "gold".)");
  EXPECT_EQ(complaint("/travellers/builder/shelved/ticks_left", -1),
            "job holds a number that is out of range.");
}

TEST(WildsSave, DamagedBelongingsAreRefused) {
  const DamagedWilds complaint;
  EXPECT_EQ(complaint("/bag/gold", 1), R"(bag holds an unknown item "gold".)");
  EXPECT_EQ(complaint("/bag/wood", 0), R"(bag holds none of "wood".)");
  EXPECT_EQ(complaint("/bag/wood", 1'000'001), "bag holds a number that is out of range.");
  EXPECT_EQ(complaint("/tools/axe/0/ingot", "wood"), R"(tools holds an unknown ingot "wood".)");
  EXPECT_EQ(complaint("/tools/axe/0/durability", -1), "tools holds a number that is out of range.");
  EXPECT_EQ(complaint("/tools/axe/0/overuse", 1001), "tools holds a number that is out of range.");
  EXPECT_EQ(complaint("/effects/might", -1), "effects holds a number that is out of range.");
  EXPECT_EQ(complaint("/wood_tenths", -1),
            "The fire or the torch holds a number that is out of range.");
  EXPECT_EQ(complaint("/torch_tenths", -1),
            "The fire or the torch holds a number that is out of range.");
  EXPECT_EQ(complaint("/fire_ticks", -1),
            "The fire or the torch holds a number that is out of range.");
}

TEST(WildsSave, ADamagedPanIsRefused) {
  const DamagedWilds complaint;
  EXPECT_EQ(complaint("/pan/food", "wood"), "pan holds something that is no food.");
  EXPECT_EQ(complaint("/pan/cook", "cook"), "pan names a role that this world lacks.");
  EXPECT_EQ(complaint("/pan/heat", 1001), "pan holds a number that is out of range.");
  EXPECT_EQ(complaint("/pan/nearness", 4), "pan holds a number that is out of range.");
  EXPECT_EQ(complaint("/pan/ticks_used", -1), "pan holds a number that is out of range.");
  EXPECT_EQ(complaint("/pan/holds/1", "dry"), "pan holds its juices out of order.");
  EXPECT_EQ(complaint("/pan/fried_in/1", "oil"), "pan holds its juices out of order.");
}

TEST(WildsSave, ADamagedRoomOrMapIsRefused) {
  const DamagedWilds complaint;
  EXPECT_EQ(complaint("/outdoors/features/0/specimen/kind", "yeti"),
            R"(A room holds an unknown kind "yeti".)");
  EXPECT_EQ(complaint("/outdoors/features/0/goods/gold", 1),
            R"(room holds an unknown item "gold".)");
  EXPECT_EQ(complaint("/outdoors/exits/0/promise", "yeti"),
            R"(A room holds an unknown kind "yeti".)");
  EXPECT_EQ(complaint("/outdoors/exits", json::array()), "outdoors has no exit.");
  EXPECT_EQ(complaint("/area", 1'000'000'000), "An area is out of range.");
  EXPECT_EQ(complaint("/sites/0/area", -1'000'000'000), "An area is out of range.");
  EXPECT_EQ(complaint("/routes/0/least", -1'000'000'000), "An area is out of range.");
  EXPECT_EQ(complaint("/routes/0/most", 1'000'000'000), "An area is out of range.");
  EXPECT_EQ(complaint("/sites/0/kind", "town"), "A site is a town or a route.");
  EXPECT_EQ(complaint("/landmarks_found", -1),
            "landmarks_found holds a number that is out of range.");
  EXPECT_EQ(complaint("/rooms_entered", -1), "A count is below zero.");
  EXPECT_EQ(complaint("/log/count", -1), "A count is below zero.");
  EXPECT_EQ(complaint("/log/events/0/goods/gold", 1), R"(log holds an unknown item "gold".)");
}

TEST(WildsSave, ADamagedVisitIsRefused) {
  const DamagedWilds complaint;
  EXPECT_EQ(complaint("/visit/site/kind", "route"), "A site is a town or a route.");
  EXPECT_EQ(complaint("/visit/room/features/0/specimen/kind", "yeti"),
            R"(A room holds an unknown kind "yeti".)");
  EXPECT_EQ(complaint("/visit/level", 4), "visit holds a number that is out of range.");
  EXPECT_EQ(complaint("/visit/site/kind", "lake"), "Only a nest has a battle, and each has one.");
  EXPECT_EQ(complaint("/visit/battle", nullptr), "Only a nest has a battle, and each has one.");
  EXPECT_EQ(complaint("/visit/battle/monster/kind", "yeti"),
            R"(A room holds an unknown kind "yeti".)");
  EXPECT_EQ(complaint("/visit/battle/monster/kind", "hare"), "A battle is with no monster.");
  EXPECT_EQ(complaint("/visit/battle/up", "cook"), "battle names a role that this world lacks.");
  EXPECT_EQ(complaint("/visit/battle/defender", "cook"),
            "battle names a role that this world lacks.");
  EXPECT_EQ(complaint("/visit/battle/health", -1), "battle holds a number that is out of range.");
  EXPECT_EQ(complaint("/visit/battle/shots_left", -1),
            "battle holds a number that is out of range.");
}

TEST(WildsSave, WhateverLoadsCanBePlayedAndLoadedAgain) {
  const std::string save = busy_wilds_save();
  const json leaves = json::parse(save).flatten();
  const json oddities =
      json::parse(R"([-1, 0, 1, 999, 100000, 2147483647, 0.5, "", "troll", null])");
  Random random = Random::seeded(1);
  int loaded = 0;
  for (const auto& [pointer, value] : leaves.items()) {
    const std::string damaged = edited(save, pointer, random.pick(oddities));
    std::unique_ptr<Game> game;
    if (!complaint_of([&] { game = test::load_wilds(damaged); }).empty()) {
      continue;
    }
    ++loaded;
    for (int move = 0; move < 20; ++move) {
      const Role role = random.pick(game->base().roles);
      game->perform(role, test::random_offer(*game, role, random).value().action);
      game->run_to(game->tick() + 30);
    }
    EXPECT_EQ(complaint_of([&] { test::load_wilds(game->save()); }), "") << pointer;
  }
  EXPECT_GT(loaded, 25);
}

TEST(WildsSave, GainsTheToolsThatItLacks) {
  const std::unique_ptr<Game> game = game_of(new_world(1));
  json save = json::parse(game->save());
  save["tools"].erase("drill");
  save["tools"]["axe"].clear();
  EXPECT_EQ(test::load_wilds(save.dump())->hash(), game->hash());
}

}  // namespace
}  // namespace lw::wilds
