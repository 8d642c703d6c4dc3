// What /stats may count of the Wilds.
#include "tests/support/test_wilds.hpp"

namespace lw::wilds {
namespace {

using test::TestWilds;
using test::wilds_for_two;
using testing::ElementsAre;
using testing::IsEmpty;

std::vector<std::string> milestones_in(const World& world) {
  std::vector<std::string> reached;
  for (const Progress::Milestone& milestone : wilds::progress_of(*game_of(world)).milestones) {
    if (milestone.is_reached) {
      reached.push_back(milestone.id);
    }
  }
  return reached;
}

TEST(WildsProgress, BeginsWithNothingReachedAndNothingToMiss) {
  const Progress progress = wilds::progress_of(*game_of(new_world(1)));
  EXPECT_EQ(progress.place, "wilds");
  EXPECT_EQ(progress.milestones.size(), 12);
  EXPECT_FALSE(progress.has_built);
  EXPECT_THAT(milestones_in(new_world(1)), IsEmpty());
}

TEST(WildsProgress, ADayIsTenMinutesOfPlay) {
  World world = new_world(1);
  for (const auto& [tick, day] : {std::pair{0, 1}, {5999, 1}, {6000, 2}, {60'000, 11}}) {
    world.tick = tick;
    EXPECT_EQ(wilds::progress_of(*game_of(world)).day, day);
  }
}

TEST(WildsProgress, AStepOrATrialIsSomethingToMiss) {
  TestWilds walked;
  walked.finish(Walk{0});
  EXPECT_TRUE(wilds::progress_of(*game_of(walked.world)).has_built);
  World tried = new_world(1);
  tried.notebook.trials = {{"oak.red.small", "reed.red.small"}};
  EXPECT_TRUE(wilds::progress_of(*game_of(tried)).has_built);
}

TEST(WildsProgress, CountsAFireAStewAToolAndARouteOfEitherTraveller) {
  TestWilds wilds = wilds_for_two();
  wilds.give({{"wood", 5}, {"berry", 1}, {"ingot:tin", 5}, {"coin", 12}});
  wilds.finish(LightFire{});
  EXPECT_THAT(milestones_in(wilds.world), ElementsAre("fire"));
  wilds.finish(AddToPot{{"berry"}}, Role::keeper);
  wilds.finish(CookStew{}, Role::keeper);
  EXPECT_THAT(milestones_in(wilds.world), ElementsAre("fire", "stew"));
  wilds.finish(Forge{ToolKind::axe, "ingot:tin"});
  EXPECT_THAT(milestones_in(wilds.world), ElementsAre("fire", "stew", "tool"));
  wilds.world.routes = {{0, 1}};
  wilds.finish(TakeRoute{1}, Role::keeper);
  EXPECT_THAT(milestones_in(wilds.world), ElementsAre("fire", "stew", "route", "tool"));
}

TEST(WildsProgress, CountsATownOnceFoundAndASiteOnceEntered) {
  for (const Landmark kind : {Landmark::lake, Landmark::cave, Landmark::mansion, Landmark::nest}) {
    TestWilds wilds;
    wilds.world.sites = {{kind, 0}};
    EXPECT_THAT(milestones_in(wilds.world), IsEmpty());
    wilds.finish(EnterSite{0});
    wilds.finish(LeaveSite{});
    EXPECT_THAT(milestones_in(wilds.world), ElementsAre(name_of(kind)));
  }
  World world = new_world(1);
  world.shops = {Shop::grocer};
  EXPECT_THAT(milestones_in(world), ElementsAre("town"));
  world.shops.clear();
  world.services = {Service::scanning};
  EXPECT_THAT(milestones_in(world), ElementsAre("town"));
}

TEST(WildsProgress, CountsTheFirstTheTenthAndTheFortiethKindOfPotion) {
  const auto after = [](std::size_t kinds) {
    World world = new_world(1);
    world.notebook.brewed = all_values<Effect>();
    world.notebook.brewed.resize(kinds);
    return milestones_in(world);
  };
  EXPECT_THAT(after(1), ElementsAre("potion"));
  EXPECT_THAT(after(9), ElementsAre("potion"));
  EXPECT_THAT(after(10), ElementsAre("potion", "ten-potions"));
  EXPECT_THAT(after(39), ElementsAre("potion", "ten-potions"));
  EXPECT_THAT(after(40), ElementsAre("potion", "ten-potions", "every-potion"));
}

TEST(WildsProgress, AddsUpTheDeedsOfBoth) {
  TestWilds wilds = wilds_for_two();
  wilds.finish(Walk{0});
  wilds.finish(Walk{0}, Role::keeper);
  wilds.finish(Harvest{wilds.put({"oak"}), ToolKind::axe});
  Goods counts;
  for (const Progress::Deed& deed : wilds::progress_of(*game_of(wilds.world)).deeds) {
    counts[deed.id] = static_cast<int>(deed.count);
  }
  EXPECT_EQ(counts, (Goods{{"room.walk", 2},
                           {"fixture.harvest", 1},
                           {"cauldron.brew", 0},
                           {"lake.fish", 0},
                           {"nest.strike", 0},
                           {"crucible.smelt", 0}}));
}

}  // namespace
}  // namespace lw::wilds
