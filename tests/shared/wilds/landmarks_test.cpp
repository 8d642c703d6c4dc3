// How landmarks are found and kept, and where routes lead.
#include <numeric>

#include "tests/support/test_wilds.hpp"
#include "wilds/landmarks.hpp"

namespace lw::wilds {
namespace {

using test::rate_tolerance;
using test::TestWilds;
using testing::ElementsAre;
using testing::IsEmpty;

TestWilds wilds_in_biome(const std::string& biome) {
  TestWilds wilds;
  while (biome_of(wilds.world, wilds.world.area).id != biome) {
    ++wilds.world.area;
  }
  return wilds;
}

TEST(WildsLandmarks, EachBiomeHasItsOwnChanceOfOne) {
  for (const auto& [biome, chance] :
       {std::pair{"forest", 0.3}, {"marsh", 0.35}, {"desert", 0.25}, {"highlands", 0.3}}) {
    const auto finds = [](TestWilds& wilds) {
      look_for_landmark(wilds.world);
      return wilds.world.landmarks_found;
    };
    EXPECT_NEAR(rate_of(wilds_in_biome(biome), finds), chance, rate_tolerance) << biome;
  }
}

TEST(WildsLandmarks, EachBiomeFavoursSomeKindsAndHasAllSix) {
  const std::map<std::string, std::vector<double>> weights{{"forest", {3, 3, 2, 2, 4, 2}},
                                                           {"marsh", {7, 1, 3, 3, 1, 2}},
                                                           {"desert", {1, 3, 4, 2, 2, 4}},
                                                           {"highlands", {2, 7, 2, 2, 2, 2}}};
  const std::vector kinds{Landmark::lake,    Landmark::cave, Landmark::nest,
                          Landmark::mansion, Landmark::town, Landmark::route};
  for (const auto& [biome, weight] : weights) {
    std::map<Landmark, double> shares;
    rate_of(wilds_in_biome(biome), [&](TestWilds& wilds) {
      World& world = wilds.world;
      while (world.landmarks_found == 0) {
        look_for_landmark(world);
      }
      const Landmark lasting = world.routes.empty() ? Landmark::town : Landmark::route;
      return shares[world.sites.empty() ? lasting : world.sites.front().kind] += 1.0 / 2000;
    });
    const double total = std::accumulate(weight.begin(), weight.end(), 0.0);
    for (int kind = 0; kind < length(kinds); ++kind) {
      EXPECT_NEAR(shares[nth(kinds, kind)], nth(weight, kind) / total, rate_tolerance) << biome;
    }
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

TEST(WildsLandmarks, TheListsHoldThreeOfEachSiteButTwoMansionsAndEachTownOnce) {
  TestWilds wilds;
  for (int room = 0; room < 1000; ++room) {
    look_for_landmark(wilds.world);
  }
  std::map<std::string, int> kept;
  for (const Site& site : wilds.world.sites) {
    ++kept[name_of(site.kind)];
  }
  EXPECT_EQ(kept, (Goods{{"lake", 3}, {"cave", 3}, {"nest", 3}, {"mansion", 2}}));
  EXPECT_THAT(wilds.world.shops,
              testing::UnorderedElementsAre(Shop::general, Shop::grocer, Shop::smith,
                                            Shop::apothecary, Shop::locksmith, Shop::curios));
  EXPECT_THAT(wilds.world.services,
              testing::UnorderedElementsAre(Service::analysis, Service::scanning));
}

TEST(WildsLandmarks, EachKindOfSiteIsGoneOnceLeftAndNotedOnceAsVisited) {
  TestWilds wilds;
  wilds.world.sites = {{Landmark::nest, 0},
                       {Landmark::lake, 1},
                       {Landmark::nest, 2},
                       {Landmark::mansion, 3},
                       {Landmark::cave, 4}};
  const std::string outdoors = encode(wilds.world.outdoors);
  EXPECT_THAT(wilds.world.visited, IsEmpty());
  for (int id = 0; id < 5; ++id) {
    EXPECT_EQ(wilds.finish(EnterSite{id}), 20);
    EXPECT_EQ(wilds.begin(EnterSite{4}), id < 4 ? "not_here" : "nothing_there");
    wilds.finish(LeaveSite{});
    EXPECT_EQ(wilds.begin(EnterSite{id}), "nothing_there");
  }
  EXPECT_EQ(encode(wilds.world.outdoors), outdoors);
  EXPECT_THAT(wilds.world.visited,
              ElementsAre(Landmark::nest, Landmark::lake, Landmark::mansion, Landmark::cave));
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

TEST(WildsRoutes, OneThatIsKnownCanBeTakenAgainAndAgainAndNoOther) {
  TestWilds wilds;
  wilds.world.routes = {{-2, 0}, {1, 2}};
  wilds.give({{"coin", 50}});
  for (const int area : {-2, 0, -2, 0}) {
    EXPECT_EQ(wilds.finish(TakeRoute{area}), 20);
    EXPECT_EQ(wilds.world.area, area);
  }
  EXPECT_EQ(wilds.world.held("coin"), 2);
  EXPECT_EQ(wilds.begin(TakeRoute{1}), "nothing_there");
}

TEST(WildsRoutes, LinkAreasOneApartAlwaysTwoOrThreeApartAtTimesAndNoneFurther) {
  const World world = new_world(1);
  for (const auto& [distance, share] :
       {std::pair{0, 0.0}, {1, 1.0}, {2, 0.4}, {3, 0.4}, {4, 0.0}}) {
    int links = 0;
    for (int area = -1000; area < 1000; ++area) {
      const bool is_linked = are_linked(world, area, area + distance);
      ASSERT_EQ(are_linked(world, area + distance, area), is_linked);
      links += is_linked ? 1 : 0;
    }
    EXPECT_NEAR(links / 2000.0, share, share == 0.4 ? rate_tolerance : 0) << distance;
  }
}

}  // namespace
}  // namespace lw::wilds
