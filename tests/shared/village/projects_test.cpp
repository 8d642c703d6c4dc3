// What can be built, and what each thing changes.
#include "tests/support/expect.hpp"
#include "tests/support/test_village.hpp"
#include "village/ground.hpp"
#include "village/guide/supply.hpp"
#include "village/housing.hpp"
#include "village/results.hpp"
#include "village/villagers.hpp"
#include "village/walking.hpp"

namespace lw::test {
namespace {

using namespace village;

struct Projects : testing::Test, TestVillage {
  Projects() { fill_pockets(); }

  std::string bridge_with(const std::vector<int>& piers) {
    return act(builder, BuildBridge{world.bridge.at, "middle", piers});
  }
  bool ever_at(Errand errand, Tile near) {
    return within_days(4, [&] {
      return any_in(world.villagers, [&](const Villager& each) {
        return each.is_doing(errand) && steps_between(each.walker.at, near) <= 1;
      });
    });
  }
  bool ever_happens(Event event) {
    return within_days(12, [&] { return contains(world.events_today, event); });
  }
};

TEST_F(Projects, EveryPriceStaysWithinTwentyAndMostTakeGoodsFromBothRoles) {
  std::vector<Goods> prices{rules().house.costs, rules().bridge.costs};
  std::set<Effect> effects;
  for (const ProjectRules& project : rules().projects) {
    Goods price = project.costs;
    for (const auto& [role, half] : project.halves) {
      EXPECT_LE(total_of(half), 20);
      price[half.begin()->first] = 1;
    }
    if (!project.is_hidden) {
      prices.push_back(price);
    }
    // Each outing is one more place to go, and a station yields its own good.
    const bool solves_a_problem =
        project.effect != Effect::outing && project.effect != Effect::none;
    EXPECT_TRUE(!solves_a_problem || effects.insert(project.effect).second)
        << project.id << " solves a solved problem";
  }
  const int from_both = count_in(prices, [](const Goods& price) {
    const auto takes_from = [&](Role role) {
      return any_in(price, [&](const auto& cost) {
        return contains(rules().skills.at(role), skill_for(cost.first));
      });
    };
    return takes_from(builder) && takes_from(keeper);
  });
  EXPECT_GT(2 * from_both, length(prices));
  for (const FurnitureRules& piece : rules().furniture) {
    prices.push_back(piece.costs);
  }
  for (const Recipe& keepsake : rules().ornaments.keepsakes) {
    prices.push_back(keepsake.costs);
  }
  for (const Recipe& keepsake : rules().ornaments.carried) {
    prices.push_back(keepsake.costs);
  }
  for (const RegionPlan& region : scenario_of(world).regions) {
    prices.push_back(region.costs);
  }
  for (const Goods& price : prices) {
    EXPECT_LE(total_of(price), 20);
  }
}

TEST_F(Projects, EachIsBuiltOnceAndByItsOwnRole) {
  const BuildProject well{project("well").at, "well"};
  EXPECT_EQ(act(builder, well), "not_your_job");
  EXPECT_EQ(act(keeper, BuildProject{project("boat").at, "boat"}), "not_your_job");
  EXPECT_EQ(act(keeper, well), "ok");
  EXPECT_EQ(act(keeper, well), "already_so");
}

TEST_F(Projects, ShortSpansHoldLongerOnesCreakAndTheLongestBreak) {
  EXPECT_EQ(bridge_with({5, 8, 10}), "impossible_result");
  EXPECT_EQ(bridge_with({3, 6, 9}), "impossible_result") << "A duck nests at 6.";
  EXPECT_EQ(bridge_with({1, 3, 5, 8, 10}), "impossible_result") << "There are only four piers.";
  EXPECT_EQ(bridge_with({4, 8}), "ok");
  EXPECT_EQ(world.bridge.state, BridgeState::creaky);
  EXPECT_EQ(act(builder, MendBridge{world.bridge.at, "middle", {4, 8}}), "impossible_result");
  EXPECT_EQ(act(builder, MendBridge{world.bridge.at, "middle", {1, 3, 5, 8, 10}}), "ok");
  EXPECT_EQ(world.bridge.state, BridgeState::sturdy);
}

TEST_F(Projects, EveryCrossingCanBeMadeSturdyWithItsPiers) {
  for (const Crossing& crossing : rules().bridge.crossings) {
    world.bridge.state = BridgeState::planned;
    fill_pockets();
    EXPECT_EQ(act(builder, BuildBridge{world.bridge.at, crossing.id, sturdy_piers(crossing)}),
              "ok");
    EXPECT_EQ(world.bridge.state, BridgeState::sturdy) << crossing.id;
  }
}

TEST_F(Projects, TheBridgeOpensTheEastBank) {
  const auto has_crossed = [&] {
    return any_in(world.villagers,
                  [&](const Villager& each) { return each.walker.at.x > world.bridge.at.x + 1; });
  };
  EXPECT_FALSE(within_days(2, has_crossed));
  build_bridge();
  EXPECT_TRUE(within_days(2, has_crossed));
}

TEST_F(Projects, AStormShakesOnlyACreakyBridge) {
  ASSERT_EQ(bridge_with({4, 8}), "ok");
  ASSERT_TRUE(ever_happens(Event::storm));
  EXPECT_EQ(world.weather, Weather::storm);
  EXPECT_FALSE(world.bridge.is_open());
  ASSERT_EQ(act(builder, offers(builder, MendBridge::action_type).at(0).action), "ok");
  world.events_today.clear();
  EXPECT_FALSE(ever_happens(Event::storm));
}

TEST_F(Projects, TheFenceKeepsSheepOutOfTheWheat) {
  ASSERT_TRUE(ever_happens(Event::stray));
  build("fence");
  world.events_today.clear();
  EXPECT_FALSE(ever_happens(Event::stray));
  for (const Sheep& sheep : world.sheep) {
    EXPECT_TRUE(scenario_of(world).meadow.contains(sheep.walker.goal())) << sheep.id;
  }
}

TEST_F(Projects, TheWellEndsTummyAchesAndIsWherePeopleDrink) {
  ASSERT_TRUE(ever_happens(Event::tummy_ache));
  build("well");
  world.events_today.clear();
  EXPECT_TRUE(ever_at(Errand::drink, project("well").at));
  EXPECT_FALSE(ever_happens(Event::tummy_ache));
}

TEST_F(Projects, TheOuthouseSparesTheRunToTheThicket) {
  EXPECT_TRUE(ever_at(Errand::toilet, scenario_of(world).thicket));
  build("outhouse");
  EXPECT_TRUE(ever_at(Errand::toilet, project("outhouse").at));
}

TEST_F(Projects, ChildrenMopeUntilThereIsAPlayground) {
  EXPECT_TRUE(within_days(2, [&] { return villager("mia").is_doing(Errand::mope); }));
  build("playground");
  EXPECT_TRUE(ever_at(Errand::play, project("playground").at));
}

TEST_F(Projects, TheBoatTakesVillagersOutAndGivesOneCastMore) {
  const auto is_sailing = [&] { return any_in(world.villagers, is_aboard); };
  const CatchFish three{place_of(BuildingKind::jetty), 3};
  EXPECT_FALSE(within_days(2, is_sailing));
  EXPECT_EQ(act(keeper, three), "impossible_result");
  build("boat");
  EXPECT_TRUE(within_days(2, is_sailing));
  EXPECT_EQ(act(keeper, three), "ok");
}

TEST_F(Projects, NoHouseCanStandOnAProjectsSpotOrInThePen) {
  build_bridge();
  for (const Tile wish : {project("playground").at, scenario_of(world).meadow.middle()}) {
    ASSERT_EQ(act(builder, RaiseHouse{wish, "red"}), "ok");
    EXPECT_FALSE(footprint(world.buildings.back()).contains(wish));
  }
}

TEST_F(Projects, ABedHousesOneMoreAndPiecesNeverShareASpot) {
  const Tile home = villager("mia").home.value();
  EXPECT_EQ(act(keeper, FurnishHouse{home, "table", 2}), "ok");
  EXPECT_EQ(act(keeper, FurnishHouse{home, "table", 3}), "already_so");
  EXPECT_EQ(act(keeper, FurnishHouse{home, "window", 2}), "ok");
  EXPECT_FALSE(villager("otto").home);
  EXPECT_EQ(act(builder, FurnishHouse{home, "bed", 2}), "ok");
  EXPECT_EQ(villager("otto").home, home);
  EXPECT_EQ(act(builder, MoveFurniture{home, "bed", 2}), "ok");
  EXPECT_EQ(encode(find_by(world.buildings, &Building::at, home)->furniture),
            R"([{"piece":"table","spot":3},{"piece":"window","spot":2},{"piece":"bed","spot":2}])");
}

TEST_F(Projects, ARoadCostsAStoneForFourNewTilesAndVillagersPreferIt) {
  const Tile from{16, 19};
  const Tile to{20, 19};
  const std::vector<Tile> detour{{17, 20}, {18, 20}, {19, 20},       {19, 20},
                                 {20, 19}, {15, 19}, world.bridge.at};
  const auto takes_detour = [&] {
    return contains(find_path(walking_costs(world), from, to).value(), detour[1]);
  };
  EXPECT_FALSE(takes_detour());
  held(keeper, "stone") = 1;
  EXPECT_EQ(act(builder, LayRoad{detour}), "not_your_job");
  EXPECT_EQ(act(keeper, LayRoad{detour}), "ok");
  EXPECT_EQ(held(keeper, "stone"), 0);
  EXPECT_TRUE(world.map.is(world.bridge.at, Terrain::water));
  EXPECT_TRUE(takes_detour());
  EXPECT_EQ(act(keeper, LiftRoad{detour}), "ok");
  EXPECT_FALSE(takes_detour());
}

}  // namespace
}  // namespace lw::test
