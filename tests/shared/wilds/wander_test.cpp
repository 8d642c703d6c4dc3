// Rooms, tools, landmarks and the party of two.
#include "tests/support/test_wilds.hpp"
#include "wilds/landmarks.hpp"
#include "wilds/prices.hpp"
#include "wilds/rooms.hpp"

namespace lw::wilds {
namespace {

using test::every_specimen;
using test::TestWilds;

TEST(WildsRooms, BeginInTheForestAndHaveTwoOrThreeExits) {
  TestWilds wilds;
  EXPECT_EQ(biome_of(wilds.world, wilds.world.area).id, "forest");
  std::set<int> counts;
  for (int room = 0; room < 50; ++room) {
    counts.insert({length(outdoor_room(wilds.world, {}).exits),
                   length(cave_room(wilds.world, {}, 0).exits),
                   length(mansion_room(wilds.world).exits)});
  }
  EXPECT_THAT(counts, testing::ElementsAre(2, 3));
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

TEST(WildsFixtures, EachTakesItsOwnToolWhichWearsWhateverComesOfIt) {
  const std::map<std::string, std::vector<ToolKind>> tools{
      {"granite", {ToolKind::pickaxe, ToolKind::drill}},
      {"oak", {ToolKind::axe}},
      {"stump", {ToolKind::axe}},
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

TEST(WildsTools, ASpentOneGetsSlowerWithEachUseAndZeroHealthMultipliesThat) {
  TestWilds wilds;
  wilds.me().hunger = 50;
  const auto fell = [&] { return wilds.finish(Harvest{wilds.put({"oak"}), ToolKind::axe}); };
  wilds.tool(ToolKind::axe).durability = 1;
  EXPECT_EQ(fell(), 30);
  EXPECT_EQ(fell(), 35);
  EXPECT_EQ(fell(), 40);
  wilds.me().health = 0;
  EXPECT_EQ(fell(), 135);
}

TEST(WildsTools, AreRepairedWithMetalByAGrindstoneOrAtTheSmiths) {
  const std::optional<Remedy> with_metal;
  for (const auto& [remedy, durability] :
       {std::pair{with_metal, 20}, {Remedy::grindstone, 55}, {Remedy::smith, 55}}) {
    TestWilds wilds;
    wilds.light_fire();
    wilds.world.shops = {Shop::smith};
    wilds.give({{"metal", 1}, {"grindstone", 1}, {"coin", 21}});
    wilds.tool(ToolKind::axe) = {"ingot:iron", 0, 7};
    remedy ? wilds.finish(Repair{ToolKind::axe, *remedy}) : wilds.finish(Patch{ToolKind::axe});
    EXPECT_EQ(wilds.tool(ToolKind::axe).durability, durability);
    EXPECT_EQ(wilds.tool(ToolKind::axe).overuse, 0);
    EXPECT_EQ(wilds.world.bag.size(), 2);
  }
}

TEST(WildsLandmarks, FillTheirListsAndThenStopAndOneThatIsLeftMakesRoom) {
  TestWilds wilds;
  const auto wander = [&] {
    for (int room = 0; room < 1000; ++room) {
      look_for_landmark(wilds.world);
    }
  };
  wander();
  EXPECT_EQ(wilds.world.sites.size(), 11);
  EXPECT_EQ(wilds.world.shops.size() + wilds.world.services.size(), 8);
  EXPECT_THAT(routes_from_here(wilds.world), testing::IsSupersetOf({-1, 1}));
  EXPECT_THAT(routes_from_here(wilds.world),
              testing::Each(testing::AllOf(testing::Ge(-3), testing::Le(3))));

  const int id = wilds.world.sites.front().id;
  wilds.finish(EnterSite{id});
  wilds.finish(LeaveSite{});
  EXPECT_EQ(wilds.begin(EnterSite{id}), "nothing_there");
  wander();
  EXPECT_EQ(wilds.world.sites.size(), 11);
}

TEST(WildsLandmarks, ARouteCostsCoinsAndLeadsBothWays) {
  TestWilds wilds;
  wilds.world.routes = {{0, 1}};
  EXPECT_EQ(wilds.begin(TakeRoute{1}), "not_enough");
  wilds.give({{"coin", 24}});
  wilds.finish(TakeRoute{1});
  EXPECT_NE(biome_of(wilds.world, wilds.world.area).id, "forest");
  wilds.finish(TakeRoute{0});
  EXPECT_EQ(wilds.world.area, 0);
  EXPECT_EQ(wilds.world.held("coin"), 0);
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
  EXPECT_THAT(wilds.world.bag, testing::IsEmpty());
  EXPECT_TRUE(wilds.world.room().features.front().goods.contains("torch"));
  EXPECT_GE(
      count_in(wilds.world.room().features, [](const Feature& each) { return each.is_chest; }), 3);
}

TEST(WildsLandmarks, AMansionHealsNobodyAndThrowsOutTheBeaten) {
  TestWilds wilds;
  wilds.enter(Landmark::mansion);
  wilds.me().health = 30;
  wilds.run_ticks(100);
  EXPECT_EQ(wilds.me().health, 30);
  while (wilds.world.visit) {
    wilds.finish(Walk{0});
  }
  EXPECT_EQ(wilds.me().health, 0);
  EXPECT_EQ(wilds.me(Role::keeper).health, 100);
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

TEST(WildsNest, TravellersTakeTurnsUntilTheMonstersSpeedEndsThem) {
  TestWilds wilds;
  wilds.world.present = wilds.world.roles;
  wilds.enter(Landmark::nest);
  Battle& battle = *wilds.world.visit->battle;
  battle = {.monster = {"spider"}, .health = 100};
  battle.shots_left = shots_in_a_round(wilds.world);
  wilds.give({{"arrow", 1}});
  EXPECT_EQ(wilds.begin(Strike{}), "ok");
  EXPECT_EQ(wilds.begin(Strike{}), "not_now");
  EXPECT_EQ(wilds.begin(Strike{}, Role::keeper), "ok");
  EXPECT_EQ(wilds.begin(Strike{}), "not_now");
  EXPECT_EQ(wilds.begin(Shoot{}, Role::keeper), "ok");
  EXPECT_EQ(battle.health, 100 - 8 - 8 - 5);
  EXPECT_EQ(wilds.begin(Evade{}, Role::keeper), "not_now");
  EXPECT_EQ(wilds.begin(Evade{}), "ok");
}

TEST(WildsNest, AKillDoesNotSpareThePartyTheNextAttack) {
  TestWilds wilds;
  wilds.enter(Landmark::nest);
  *wilds.world.visit->battle = {.monster = {"slime"}, .health = 1, .shots_left = 7};
  wilds.finish(Strike{});
  EXPECT_EQ(wilds.world.held("raw:slime.red.small"), 1);
  EXPECT_EQ(wilds.begin(Strike{}), "not_now");
}

TEST(WildsNest, StaysThoughTheOnlyOneWithHealthDropsOut) {
  TestWilds wilds;
  wilds.enter(Landmark::nest);
  wilds.me().health = 0;
  wilds.run_ticks(10);
  EXPECT_TRUE(wilds.world.is_in(Landmark::nest));
  wilds.finish(LeaveSite{});
  EXPECT_FALSE(wilds.world.visit);
}

TEST(WildsNest, ASpentSwordWeakensToOneAndSpentArmourToNothing) {
  TestWilds wilds;
  EXPECT_EQ(soak_of(wilds.world), 40);
  for (int use = 0; use < 40; ++use) {
    wear(wilds.world, ToolKind::sword);
    wear(wilds.world, ToolKind::armour);
  }
  EXPECT_EQ(damage_with(wilds.world, ToolKind::sword), 1);
  EXPECT_EQ(soak_of(wilds.world), 0);
}

TEST(WildsBody, ZeroHealthBarsTownsFiresAndAllSitesButLakes) {
  TestWilds wilds;
  wilds.me().health = 0;
  wilds.give({{"coin", 50}, {"wood", 5}});
  wilds.world.shops = {Shop::general};
  wilds.world.sites = {
      {Landmark::cave, 0}, {Landmark::nest, 1}, {Landmark::mansion, 2}, {Landmark::lake, 3}};
  for (const int id : {0, 1, 2}) {
    EXPECT_EQ(wilds.begin(EnterSite{id}), "no_health");
  }
  EXPECT_EQ(wilds.begin(Buy{{"wood"}}), "no_health");
  EXPECT_EQ(wilds.begin(LightFire{}), "no_health");
  EXPECT_EQ(wilds.begin(EnterSite{3}), "ok");
}

TEST(WildsBody, HealthComesBackBelowAFifthOfHungerAndMakesHungry) {
  TestWilds wilds;
  wilds.me().health = 10;
  wilds.me().hunger = 19;
  wilds.run_ticks(1000);
  EXPECT_EQ(wilds.me().health, 14);
  EXPECT_TRUE(wilds.me().hunger == 20);
}

TEST(WildsBody, OneWithNoHealthWoodOrCoinsAndOnlySpentToolsCanEatTheirWayBack) {
  TestWilds wilds;
  wilds.me() = {.health = 0, .hunger = 100};
  wilds.tool(ToolKind::scythe) = {"ingot:tin", 0, 40};
  for (int room = 0; room < 200 && wilds.me().health == 0; ++room) {
    for (int at = 0; at < length(wilds.world.room().features); ++at) {
      wilds.begin(Harvest{at, ToolKind::scythe});
      wilds.wait_for(Role::builder);
    }
    while (const auto* food =
               first_in(wilds.world.bag, [](const auto& item) { return meal_of(item.first); })) {
      wilds.finish(Eat{{food->first}});
    }
    wilds.finish(Walk{0});
  }
  EXPECT_GT(wilds.me().health, 0);
}

TEST(WildsParty, EachRoleIsFasterAtItsOwnTrades) {
  TestWilds wilds;
  wilds.world.present = wilds.world.roles;
  const auto ticks = [&](const char* kind, ToolKind tool, Role role) {
    return wilds.finish(Harvest{wilds.put({kind}), tool}, role);
  };
  EXPECT_EQ(ticks("slate", ToolKind::pickaxe, Role::builder), 20);
  EXPECT_EQ(ticks("slate", ToolKind::pickaxe, Role::keeper), 30);
  EXPECT_EQ(ticks("reed", ToolKind::scythe, Role::builder), 30);
  EXPECT_EQ(ticks("reed", ToolKind::scythe, Role::keeper), 20);
}

TEST(WildsParty, MovingOnWaitsForThePartnersJobUnlessThePartnerIsAway) {
  TestWilds wilds;
  wilds.world.present = wilds.world.roles;
  wilds.begin(Harvest{wilds.put({"oak"}), ToolKind::axe}, Role::keeper);
  EXPECT_THAT(wilds.finish(Walk{0}), testing::AnyOf(30, 31));
  EXPECT_EQ(wilds.world.held("wood"), 1);

  wilds.give({{"arrow", 1}});
  wilds.begin(Catch{wilds.put({"hare"})}, Role::keeper);
  wilds.world.present = {Role::builder};
  const Decimal hunger = wilds.me(Role::keeper).hunger;
  EXPECT_EQ(wilds.finish(Walk{0}), 20);
  EXPECT_EQ(wilds.world.held("arrow"), 1);
  EXPECT_TRUE(wilds.me(Role::keeper).hunger == hunger);
}

}  // namespace
}  // namespace lw::wilds
