// Regions, stations, newcomers, wishes, work for two, and what the other scenarios do differently.
#include <fstream>
#include <sstream>

#include "places/places.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/test_village.hpp"
#include "village/ground.hpp"
#include "village/guide/guide.hpp"
#include "village/guide/missions.hpp"
#include "village/guide/supply.hpp"
#include "village/housing.hpp"
#include "village/walking.hpp"
#include "village/wishes.hpp"

namespace lw::test {
namespace {

using namespace village;

struct Growing : testing::Test, TestVillage {
  WorkStation work_at(const std::string& kind) { return {station(kind).at, kind}; }
  bool has_project(const std::string& id) const {
    return find_by(world.projects, &Project::id, id) != nullptr;
  }
  void give_everybody_a_bed(int spare) {
    Building& house = *first_in(world.buildings, is_house);
    for (Villager& each : world.villagers) {
      each.home = each.home.value_or(house.at);
    }
    house.beds = length(residents_of(world, house)) + spare;
  }
  ShareProject mark_out_great_log() {
    build("playground");
    return {project("great-log").at, "great-log"};
  }
};

TEST_F(Growing, ARegionOpensOnceThereArePeopleAndMaterialsAndBringsItsThings) {
  const OpenRegion orchard{find_region(world, "orchard")->at, "orchard"};
  const Tile inside = orchard.at + Tile{3, 0};
  build_bridge();
  EXPECT_EQ(act(builder, orchard), "not_yet");
  EXPECT_FALSE(find_path(walking_costs(world), scenario_of(world).centre, inside));
  EXPECT_TRUE(world.stations.empty());

  grow_to(10);
  EXPECT_EQ(act(keeper, orchard), "not_your_job");
  EXPECT_EQ(act(builder, orchard), "ok");
  EXPECT_EQ(held(builder, "planks"), 20 - 8 - 6);
  EXPECT_TRUE(find_path(walking_costs(world), scenario_of(world).centre, inside));
  EXPECT_TRUE(has_project("beehives"));
  EXPECT_TRUE(rules_of(station("pony")).is_animal);
  EXPECT_EQ(act(builder, orchard), "already_so");
}

TEST_F(Growing, EachRegionHasAGoodABuildingAnAnimalAndSomethingToFind) {
  for (const RegionPlan& region : scenario_of(world).regions) {
    const auto has_station = [&](auto test) {
      return any_in(scenario_of(world).stations, [&](const Station& each) {
        return region.area().contains(each.at) && test(rules_of(each));
      });
    };
    const auto has_project = [&](bool hidden) {
      return any_in(scenario_of(world).projects, [&](const ProjectPlan& plan) {
        return region.area().contains(plan.at) && rules_of(Project{plan.id}).is_hidden == hidden;
      });
    };
    EXPECT_TRUE(has_station([](const StationRules& each) { return each.is_animal; })) << region.id;
    EXPECT_TRUE(has_station([](const StationRules& each) {
      return !contains(rules().staples, each.gives.begin()->first);
    })) << region.id;
    EXPECT_TRUE(has_project(false) && has_project(true)) << region.id;
  }
}

TEST_F(Growing, AVillageSavedBeforeThereWereRegionsGainsThem) {
  std::ostringstream text;
  text << std::ifstream(SOURCE_DIR "/tests/saves/2/world.json").rdbuf();
  ASSERT_THAT(text.str(), testing::HasSubstr("\"schema\": 1,"));
  world = world_of(*load_game(text.str()));
  open_every_region();
  for (const RegionPlan& region : scenario_of(world).regions) {
    EXPECT_TRUE(find_path(walking_costs(world), scenario_of(world).centre, region.at)) << region.id;
  }
  add_cook();
  EXPECT_NE(find_building(world, BuildingKind::table), nullptr);
  EXPECT_EQ(load_game(encode(world))->hash(), hash_of(world));
}

TEST_F(Growing, EveryPlannedHouseFitsBesideTheKitchenAndTheRegionsThings) {
  add_cook();
  build_bridge();
  open_every_region();
  for (const Tile site : scenario_of(world).house_sites) {
    fill_pockets();
    ASSERT_EQ(next_house_site(world), site) << encode(site);
    ASSERT_EQ(act(builder, RaiseHouse{site, "red"}), "ok");
  }
}

TEST_F(Growing, AStationTradesAndThenRests) {
  open("orchard");
  EXPECT_EQ(act(builder, work_at("apple-tree")), "not_your_job");
  EXPECT_EQ(act(keeper, work_at("apple-tree")), "ok");
  EXPECT_EQ(held(keeper, "apples"), 22);
  run(rules_of(station("apple-tree")).rest_ticks / 2 - 1);
  EXPECT_EQ(act(keeper, work_at("apple-tree")), "not_yet");
  run(rules_of(station("apple-tree")).rest_ticks / 2 + 1);
  EXPECT_EQ(act(keeper, WorkStation{station("pony").at, "apple-tree"}), "nothing_there");
  EXPECT_EQ(act(keeper, work_at("apple-tree")), "ok");
}

TEST_F(Growing, ARegionWaitsUntilItsGoodsCanBeHad) {
  const OpenRegion crag{find_region(world, "crag")->at, "crag"};
  open("hillside");
  open("lake");
  grow_to(20);
  EXPECT_EQ(act(keeper, crag), "not_yet");
  build("kiln");
  EXPECT_EQ(act(keeper, crag), "ok");
}

TEST_F(Growing, EveryPlannedThingOfARegionCanBeWalkedTo) {
  build_bridge();
  open_every_region();
  const Costs costs = walking_costs(world);
  for (const ProjectPlan& plan : scenario_of(world).projects) {
    Walker walker{.at = scenario_of(world).centre};
    const bool is_an_outing = rules_of(Project{plan.id}).effect == Effect::outing;
    EXPECT_TRUE(!is_an_outing || set_out_beside(costs, walker, plan.at)) << plan.id;
  }
}

TEST_F(Growing, ACraftIsAMiniGameAndNeverATap) {
  open_every_region();
  fill_pockets();
  const CraftGoods weaving{station("loom").at, "loom"};
  EXPECT_EQ(offers(keeper, CraftGoods::action_type).at(0).minigame, "pattern");
  EXPECT_EQ(act(keeper, work_at("loom")), "nothing_there");
  EXPECT_EQ(act(builder, CraftGoods{station("kiln").at, "kiln"}), "nothing_there");
  EXPECT_EQ(act(builder, weaving), "not_your_job");
  EXPECT_EQ(act(keeper, weaving), "ok");
  EXPECT_EQ(held(keeper, "flax"), 18);
  EXPECT_EQ(held(keeper, "cloth"), 22);
}

TEST_F(Growing, TheGuideSendsForWhatAPartnersCraftLacksWhetherOrNotTheyAreThere) {
  build_bridge();
  for (const char* region : {"orchard", "hillside", "lake"}) {
    open(region);
  }
  build("kiln");
  open("crag");
  build("smithy");
  give_everybody_a_bed(0);
  world.basket = {{"bread", 20}};
  world.deeds.clear();
  for (Station& each : world.stations) {
    each.is_tried = true;
  }
  std::erase_if(world.projects,
                [](const Project& each) { return !each.is_built && each.id != "mine-train"; });
  world.players.at(builder).stock = {{"wood", 20}};
  world.players.at(keeper).stock = {{"wood", 20}, {"planks", 20}};
  world.players.at(keeper).walker = {.at = station("mole").at + Tile{0, -1}};
  ASSERT_EQ(guide(world, keeper).mission.id, "mine-train");
  for (const std::vector<Role>& present : {std::vector{keeper}, std::vector{builder, keeper}}) {
    world.present = present;
    EXPECT_EQ(guide(world, keeper).next.value().action, make_action(work_at("ore-vein")));
  }
}

TEST_F(Growing, EachCraftWorksWithWhatTheOtherRoleGathers) {
  for (const StationRules& craft : rules().stations) {
    const bool needs_partner = any_in(craft.costs, [&](const auto& cost) {
      return owner_of(skill_for(cost.first)) != owner_of(craft.who);
    });
    EXPECT_TRUE(!craft.is_craft() || needs_partner) << craft.id;
  }
}

TEST_F(Growing, AProjectIsMarkedOutOnlyOnceItsGoodsCanBeHad) {
  open("hillside");
  grow_to(20);
  EXPECT_FALSE(has_project("school"));
  build("kiln");
  EXPECT_TRUE(has_project("school"));
  EXPECT_EQ(act(builder, work_at("kiln")), "ok");
  EXPECT_EQ(held(builder, "bricks"), 23);
}

TEST_F(Growing, AProjectWhoseSpotIsTakenStandsBesideIt) {
  const Tile planned = find_by(scenario_of(world).projects, &ProjectPlan::id, "great-log")->at;
  world.ornaments.push_back({"bench", planned, true});
  EXPECT_FALSE(footprint(Project{"great-log", mark_out_great_log().at}).contains(planned));
}

TEST_F(Growing, LaterNewcomersComeForABedAndFoodAndNotOtherwise) {
  build_bridge();
  grow_to(10);
  const auto somebody_comes = [&](int bread) {
    return within_days(2, [&] {
      world.basket = {{"bread", bread}};
      return length(world.villagers) > 10;
    });
  };
  give_everybody_a_bed(0);
  EXPECT_FALSE(somebody_comes(20));
  world.basket = {};
  give_everybody_a_bed(1);
  EXPECT_FALSE(somebody_comes(0));
  EXPECT_TRUE(somebody_comes(20));
  EXPECT_TRUE(world.villagers.back().home);
  EXPECT_EQ(world.book.back().about, world.villagers.back().id);
}

TEST_F(Growing, TheVillageHoldsTwentyPeopleWithTheirOwnFacesAndWishes) {
  std::set<std::string> looks;
  std::set<std::string> wishes;
  for (const VillagerPlan& plan : scenario_of(world).villagers) {
    looks.insert(plan.look);
    wishes.insert(plan.wishes.begin(), plan.wishes.end());
  }
  EXPECT_EQ(looks.size(), 20);
  EXPECT_EQ(wishes.size(), 100);
}

TEST_F(Growing, AWishReachesTheGuideAndLeavesItsMarkByTheHouse) {
  build_bridge();
  give_everybody_a_bed(0);
  world.basket = {{"bread", 20}};
  world.ticks_until_event = 100'000;
  EXPECT_EQ(act(keeper, GrantWish{"mia", "kite"}), "nothing_there");
  ASSERT_TRUE(within_days(2, [&] { return wish_of(world, villager("mia")) != nullptr; }));
  EXPECT_EQ(guide(world, keeper).mission.id, "wish");
  EXPECT_EQ(act(keeper, GrantWish{"mia", "hopscotch"}), "nothing_there");
  EXPECT_EQ(act(keeper, GrantWish{"mia", "kite"}), "ok");
  EXPECT_EQ(world.ornaments.back().kind, "kite");
  EXPECT_LE(steps_between(world.ornaments.back().at, villager("mia").home.value()), 4);
  EXPECT_EQ(wish_of(world, villager("mia")), nullptr);
}

TEST_F(Growing, TheNextWishComesWithAProjectOrAtOnceIfThereIsNoneToBuild) {
  build_bridge();
  give_everybody_a_bed(0);
  world.day = 2;
  build("well");
  ASSERT_EQ(act(keeper, GrantWish{"mia", "kite"}), "ok");
  EXPECT_EQ(wish_of(world, villager("ada")), nullptr);
  build("fence");
  std::erase_if(world.projects, [](const Project& each) { return !each.is_built; });
  ASSERT_EQ(act(keeper, GrantWish{"ada", "rose-arch"}), "ok");
  EXPECT_NE(wish_of(world, villager("tom")), nullptr);
}

TEST_F(Growing, AKeepsakeGoesToItsOwnSpotOrIsCarriedAbout) {
  build_bridge();
  open_every_region();
  fill_pockets();
  Villager& mia = villager("mia");
  mia.has_wish = true;
  mia.wishes_granted = 2;
  ASSERT_EQ(act(keeper, GrantWish{"mia", "scooter"}), "ok");
  EXPECT_TRUE(find_region(world, "crag")->area().contains(world.ornaments.back().at));
  EXPECT_EQ(carried_by(world, mia), nullptr);

  mia.has_wish = true;
  mia.wishes_granted = 4;
  ASSERT_EQ(act(keeper, GrantWish{"mia", "heart-balloon"}), "ok");
  EXPECT_EQ(world.ornaments.back().kind, "scooter");
  EXPECT_THAT(carried_by(world, mia), testing::Pointee(testing::Eq("heart-balloon")));
}

TEST_F(Growing, AVillagerTakesTheirFavouriteThingOnceADay) {
  EXPECT_EQ(act(keeper, TreatVillager{"otto"}), "not_enough");
  held(keeper, "bread") = 2;
  EXPECT_EQ(act(keeper, TreatVillager{"otto"}), "ok");
  EXPECT_EQ(villager("otto").ticks_until_hungry, rules().life.meal_ticks);
  EXPECT_EQ(act(keeper, TreatVillager{"otto"}), "already_so");
}

TEST_F(Growing, OneHalfOfWorkForTwoWaitsForTheOther) {
  const ShareProject half = mark_out_great_log();
  EXPECT_EQ(act(builder, BuildProject{half.at, half.project}), "nothing_there");
  world.present = {keeper};
  EXPECT_EQ(act(keeper, half), "ok");
  EXPECT_EQ(act(keeper, half), "already_so");
  EXPECT_FALSE(project("great-log").is_built);
  EXPECT_EQ(world.players.at(builder).missed.at("keeper").at("half"), 1);
  EXPECT_EQ(act(builder, half), "ok");
  EXPECT_TRUE(project("great-log").is_built);
  EXPECT_EQ(held(builder, "wood"), 17);
  EXPECT_EQ(held(keeper, "fish"), 18);
}

TEST_F(Growing, PullsShowAndCostNothingAndNeverFinishAHalf) {
  const ShareProject half = mark_out_great_log();
  EXPECT_EQ(act(builder, PullAtProject{half.project, 3}), "ok");
  EXPECT_EQ(act(builder, PullAtProject{half.project, 2}), "ok");
  EXPECT_EQ(act(builder, PullAtProject{half.project, rules().pulls}), "impossible_result");
  EXPECT_EQ(project("great-log").pulls.at(builder), 3);
  EXPECT_EQ(held(builder, "wood"), 20);
}

TEST_F(Growing, TheGuideCallsThePartnerToWorkForTwoThatHasBegun) {
  const ShareProject half = mark_out_great_log();
  ASSERT_EQ(act(builder, Attend{half.at, "project.share"}), "ok");
  ASSERT_EQ(act(builder, PullAtProject{half.project, 1}), "ok");
  EXPECT_EQ(guide(world, keeper).next.value().action, make_action(half));
}

TEST(WinterValley, AColdHouseIsWarmedWithFirewoodAndStaysWarmLongerWithAStove) {
  TestVillage village(1, "winter-valley");
  Building& house = *first_in(village.world.buildings, is_house);
  const int fire_ticks = scenario_of(village.world).heating.value().ticks;
  EXPECT_EQ(village.act(builder, WarmHouse{house.at}), "not_enough");
  EXPECT_EQ(
      village.act(builder, WorkStation{village.station("chopping-block").at, "chopping-block"}),
      "ok");
  EXPECT_EQ(village.act(builder, WarmHouse{house.at}), "ok");
  EXPECT_EQ(house.warm_ticks, fire_ticks);
  EXPECT_EQ(village.act(builder, WarmHouse{house.at}), "nothing_there");
  house.warm_ticks = 1;
  house.furniture.push_back({"stove"});
  village.run(1);
  EXPECT_EQ(village.act(builder, WarmHouse{house.at}), "ok");
  EXPECT_EQ(house.warm_ticks, 2 * fire_ticks);
}

TEST(HillFarm, WaterIsCarriedUpUntilTheChannelRuns) {
  TestVillage village(1, "hill-farm");
  const Tile plot = village.plot(PlotStage::bare).at;
  ASSERT_EQ(village.act(keeper, SowPlot{plot}), "ok");
  EXPECT_EQ(village.act(keeper, WaterPlot{plot}), "not_enough");
  EXPECT_EQ(village.act(keeper, WorkStation{village.station("spring").at, "spring"}), "ok");
  EXPECT_EQ(village.act(keeper, WaterPlot{plot}), "ok");

  for (const char* project : {"water-wheel", "channel", "terrace"}) {
    village.build(project);
  }
  ASSERT_EQ(village.world.plots.size(), 9);
  EXPECT_EQ(village.act(keeper, SowPlot{village.world.plots.back().at}), "ok");
  EXPECT_EQ(village.world.plots.back().stage, PlotStage::growing);
}

}  // namespace
}  // namespace lw::test
