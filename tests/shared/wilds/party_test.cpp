// Two travellers as one party.
#include "tests/support/test_wilds.hpp"

namespace lw::wilds {
namespace {

using test::TestWilds;
using test::wilds_by_the_fire;
using test::wilds_for_two;

/// The ticks that a job takes the builder, and those that it takes the keeper.
template <class Arguments>
std::pair<int, int> ticks_of_each_role(const TestWilds& start, const Arguments& arguments) {
  TestWilds builders = start;
  TestWilds keepers = start;
  return {builders.finish(arguments), keepers.finish(arguments, Role::keeper)};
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

TEST(WildsParty, TheBuilderIsFasterAtDiggingSmeltingAndCraftingAndNeitherAtFelling) {
  TestWilds wilds = wilds_for_two();
  wilds.light_fire();
  wilds.give({{"ore:iron", 1}, {"fiber", 3}, {"ingot:tin", 5}});
  const int clay = wilds.put({"clay"});
  const int oak = wilds.put({"oak"});
  EXPECT_EQ(ticks_of_each_role(wilds, Harvest{clay, ToolKind::shovel}), std::pair(20, 30));
  EXPECT_EQ(ticks_of_each_role(wilds, Smelt{{{"ore:iron", 1}}}), std::pair(102, 153));
  EXPECT_EQ(ticks_of_each_role(wilds, Craft{{"rope"}}), std::pair(13, 20));
  EXPECT_EQ(ticks_of_each_role(wilds, Forge{ToolKind::axe, "ingot:tin"}), std::pair(66, 100));
  EXPECT_EQ(ticks_of_each_role(wilds, Harvest{oak, ToolKind::axe}), std::pair(30, 30));
}

TEST(WildsParty, TheKeeperIsFasterAtBrewingCookingAndFishing) {
  TestWilds wilds = wilds_for_two();
  wilds.light_fire();
  const Brew brew{{"ingredient:oak.red.small", "ingredient:reed.red.small"}};
  wilds.give(
      {{brew.ingredients.front(), 1}, {brew.ingredients.back(), 1}, {"bait", 1}, {"nut", 1}});
  wilds.tool(ToolKind::cauldron) = wilds.tool(ToolKind::pot) = {"ingot:tin", 0, 5};
  wilds.me().pot = wilds.me(Role::keeper).pot = {{"berry", 1}};
  const int oak = wilds.put({"oak"});
  EXPECT_EQ(ticks_of_each_role(wilds, Sample{oak}), std::pair(15, 10));
  EXPECT_EQ(ticks_of_each_role(wilds, brew), std::pair(30, 20));
  EXPECT_EQ(ticks_of_each_role(wilds, CookStew{}), std::pair(30, 20));
  wilds.finish(AddToPan{{"nut"}}, Role::keeper);
  wilds.run_ticks(100);
  EXPECT_TRUE(wilds.world.pan.heat == 60);
  wilds.enter_lake(&Lake::cast_ticks, 60);
  EXPECT_EQ(ticks_of_each_role(wilds, Fish{Quarry::fish, "bait"}), std::pair(60, 40));
}

TEST(WildsParty, SharesTheRoomTheBagTheCoinsAndTheNotebook) {
  TestWilds wilds = wilds_for_two();
  wilds.world.shops = {Shop::general};
  wilds.world.services = {Service::analysis};
  wilds.give({{"coin", 5}, {"ingredient:oak.red.small", 1}});
  const int oak = wilds.put({"oak"});
  wilds.finish(Harvest{oak, ToolKind::axe});
  EXPECT_EQ(wilds.begin(Harvest{oak, ToolKind::axe}, Role::keeper), "nothing_there");
  wilds.finish(Sell{{"wood"}}, Role::keeper);
  wilds.finish(Analyse{{"ingredient:oak.red.small"}});
  EXPECT_EQ(wilds.world.held("coin"), 0);
  EXPECT_EQ(wilds.begin(Analyse{{"ingredient:oak.red.small"}}, Role::keeper), "no_need");
}

TEST(WildsParty, EachHasTheirOwnHungerHealthAndBonusesAndAWalkTiresBoth) {
  TestWilds wilds = wilds_for_two();
  wilds.me().hunger = wilds.me(Role::keeper).hunger = 60;
  wilds.me().health = wilds.me(Role::keeper).health = 40;
  wilds.give({{"fruit", 1}, {"potion:healing.0", 1}});
  wilds.finish(Eat{{"fruit"}}, Role::keeper);
  wilds.finish(Drink{{"potion:healing.0"}});
  wilds.finish(Harvest{wilds.put({"oak"}), ToolKind::axe});
  wilds.finish(Walk{0});
  EXPECT_EQ(wilds.hunger(), 61.25);
  EXPECT_EQ(wilds.hunger(Role::keeper), 48.8);
  EXPECT_EQ(wilds.me().health, 65);
  EXPECT_EQ(wilds.me(Role::keeper).health, 40);
}

TEST(WildsParty, EachHasOneJobAtATimeAndBothWorkAtOnce) {
  TestWilds wilds = wilds_for_two();
  wilds.give({{"potion:might.0", 1}});
  const int oak = wilds.put({"oak"});
  const int pine = wilds.put({"pine"});
  EXPECT_EQ(wilds.begin(Harvest{oak, ToolKind::axe}), "ok");
  EXPECT_EQ(wilds.begin(Harvest{pine, ToolKind::axe}), "busy");
  EXPECT_EQ(wilds.begin(Drink{{"potion:might.0"}}), "ok");
  EXPECT_EQ(wilds.finish(Harvest{pine, ToolKind::axe}, Role::keeper), 30);
  EXPECT_EQ(wilds.world.held("wood"), 2);
}

TEST(WildsParty, WhoeverComesTooLateOrGivesUpGetsTheirCostsBack) {
  TestWilds wilds = wilds_for_two();
  wilds.give({{"wood", 4}});
  wilds.begin(LightFire{});
  wilds.finish(StopJob{});
  EXPECT_EQ(wilds.world.held("wood"), 4);
  wilds.begin(LightFire{});
  wilds.finish(LightFire{}, Role::keeper);
  EXPECT_EQ(wilds.world.held("wood"), 2);
  EXPECT_EQ(wilds.world.log.events.back().what, Happening::too_late);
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

TEST(WildsParty, MovingOnWaitsUntilThePartnersFoodIsAtItsBestOrOffTheFire) {
  TestWilds frying = wilds_for_two();
  frying.light_fire();
  frying.give({{"steak", 2}});
  frying.finish(MovePan{2});
  frying.finish(AddToPan{{"steak"}});

  TestWilds wilds = frying;
  EXPECT_THAT(wilds.finish(Walk{0}, Role::keeper), testing::AnyOf(190, 191));
  wilds.finish(ServePan{});
  EXPECT_EQ(wilds.world.held("dish:steak.200.dry"), 1);

  wilds = frying;
  wilds.begin(Walk{0}, Role::keeper);
  wilds.run_ticks(50);
  wilds.finish(ServePan{});
  EXPECT_EQ(wilds.begin(AddToPan{{"steak"}}), "moving_on");
  EXPECT_EQ(wilds.wait_for(Role::keeper), 1);

  wilds = frying;
  wilds.finish(MovePan{0});
  EXPECT_EQ(wilds.finish(Walk{0}, Role::keeper), 20);

  wilds = frying;
  wilds.world.present = {Role::keeper};
  EXPECT_EQ(wilds.finish(Walk{0}, Role::keeper), 20);
  EXPECT_EQ(frying.finish(Walk{0}), 20) << "Nobody waits for their own pan.";
}

TEST(WildsParty, NobodyBeginsAJobWhileThePartnerMovesOn) {
  TestWilds wilds = wilds_for_two();
  const int oak = wilds.put({"oak"});
  wilds.begin(Walk{0});
  EXPECT_EQ(wilds.begin(Harvest{oak, ToolKind::axe}, Role::keeper), "moving_on");
  EXPECT_EQ(wilds.begin(Walk{1}, Role::keeper), "moving_on");
}

TEST(WildsParty, TwoWhoSetOutUnawareOfEachOtherMoveOnceAndPayOnce) {
  TestWilds wilds = wilds_for_two();
  wilds.world.routes = {{-1, 0}, {0, 1}};
  wilds.give({{"coin", 24}});
  wilds.begin(TakeRoute{1}, Role::keeper);
  wilds.world.present = {Role::builder};
  EXPECT_EQ(wilds.begin(TakeRoute{-1}), "ok");
  wilds.world.present = wilds.world.roles;
  wilds.run_ticks(100);
  EXPECT_EQ(wilds.world.rooms_entered, 1);
  EXPECT_EQ(wilds.world.held("coin"), 12);
}

TEST(WildsParty, TimeDoesNotTouchWhoeverIsAwayAndTheirWorkAtTheFireIsKept) {
  TestWilds wilds = wilds_for_two();
  wilds.light_fire();
  wilds.give({{"ore:iron", 1}, {"nut", 1}});
  wilds.me(Role::keeper).health = 50;
  wilds.begin(Smelt{{{"ore:iron", 1}}}, Role::keeper);
  wilds.begin(AddToPan{{"nut"}}, Role::keeper);
  wilds.world.present = {Role::builder};
  wilds.run_ticks(500);
  wilds.finish(Walk{0});
  EXPECT_EQ(wilds.me(Role::keeper).health, 50);
  EXPECT_EQ(wilds.me(Role::keeper).shelved.value().ticks_left, 153);
  EXPECT_TRUE(wilds.world.pan.heat == 0);
}

TEST(WildsParty, WithNobodyThereNeitherFireNorPotionsRunDown) {
  TestWilds wilds = wilds_by_the_fire({});
  wilds.world.effects[Effect::might] = 10;
  wilds.world.present.clear();
  const std::string before = encode(wilds.world);
  wilds.run_ticks(500);
  EXPECT_EQ(encode(wilds.world), before);
}

TEST(WildsParty, OneWhoIsBeatenIsCarriedIntoSitesAndSlowsOnlyTheirOwnJobs) {
  TestWilds wilds = wilds_for_two();
  wilds.me(Role::keeper) = {.health = 0, .hunger = 50};
  wilds.world.sites = {{Landmark::cave, 0}};
  EXPECT_EQ(wilds.begin(EnterSite{0}, Role::keeper), "no_health");
  EXPECT_EQ(wilds.finish(EnterSite{0}), 20);
  const int stump = wilds.put({"stump"});
  EXPECT_EQ(ticks_of_each_role(wilds, Harvest{stump, ToolKind::axe}), std::pair(30, 90));
}

}  // namespace
}  // namespace lw::wilds
