// The third seat.
#include "places/places.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/test_village.hpp"
#include "village/ground.hpp"
#include "village/guide/guide.hpp"

namespace lw::test {
namespace {

using namespace village;

struct Kitchen : testing::Test, TestVillage {
  CookDish dish(const std::string& id) const {
    return {place_of(BuildingKind::kitchen), id, {{7, {5, 2}}, {3, {1, 1, 1}}}};
  }
};

TEST_F(Kitchen, ComesWithTheCookAndNotBefore) {
  EXPECT_EQ(act(cook, TakeStone{world.rocks[0].at}), "no_such_role");
  EXPECT_EQ(find_building(world, BuildingKind::kitchen), nullptr);
  add_cook();
  for (const auto kind : {BuildingKind::kitchen, BuildingKind::larder, BuildingKind::table}) {
    const Tile door = find_building(world, kind)->door();
    EXPECT_TRUE(find_path(walking_costs(world), scenario_of(world).centre, door)) << name_of(kind);
  }
  EXPECT_EQ(act(cook, WorkStation{station("hens").at, "hens"}), "ok");
  EXPECT_EQ(load_game(encode(world))->hash(), hash_of(world));
}

TEST(KitchenThatMustGiveWay, KeepsClearOfTheCooksStations) {
  for (const std::string& scenario : village::scenario_ids()) {
    for (const Building& planned : scenario_of(TestVillage(1, scenario).world).kitchen) {
      TestVillage village(1, scenario);
      village.world.ornaments.push_back({"bench", planned.at, true});
      village.add_cook();
      const Building& built = *find_building(village.world, planned.kind);
      EXPECT_NE(built.at, planned.at);
      for (const Station& station : village.world.stations) {
        EXPECT_FALSE(footprint(built).grown(1).contains(station.at)) << scenario << station.kind;
      }
    }
  }
}

TEST_F(Kitchen, FindsRoomInAVillageThatIsFullOfHouses) {
  for (std::optional<Tile> site; (site = next_house_site(world));) {
    fill_pockets();
    ASSERT_EQ(act(Role::builder, RaiseHouse{*site, "red"}), "ok");
  }
  const int buildings = length(world.buildings);
  add_cook();
  EXPECT_EQ(length(world.buildings), buildings + 3);
}

TEST_F(Kitchen, ADishIsMadeOfWhatTheOthersBring) {
  add_cook();
  held(cook, "carrots") = held(Role::keeper, "fish") = 1;
  EXPECT_EQ(act(cook, dish("soup")), "not_enough");
  ASSERT_EQ(act(Role::keeper, GiveGoods{cook, "fish", 1}), "ok");
  ASSERT_EQ(act(Role::builder, GiveGoods{cook, "wood", 1}), "ok");
  EXPECT_EQ(act(Role::builder, dish("soup")), "not_your_job");
  EXPECT_EQ(act(cook, dish("soup")), "ok");
  EXPECT_THAT(world.dishes, testing::ElementsAre("soup"));
}

TEST_F(Kitchen, OnlyExactMeasuresWithRealScoopsPass) {
  add_cook();
  fill_pockets();
  for (const Measure& wrong : {Measure{7, {5, 1}}, Measure{7, {7}}, Measure{1, {1}}}) {
    CookDish soup = dish("soup");
    soup.measures[0] = wrong;
    EXPECT_EQ(act(cook, soup), "impossible_result") << encode(wrong);
  }
  EXPECT_EQ(act(cook, CookDish{dish("soup").at, "soup"}), "impossible_result");
  EXPECT_EQ(act(cook, dish("mud")), "no_such_choice");
}

TEST_F(Kitchen, ThreeDishesMakeASupperThatFeedsAndGathersEverybody) {
  add_cook();
  fill_pockets();
  const ServeSupper supper{place_of(BuildingKind::table)};
  for (const char* id : {"soup", "toast", "salad"}) {
    EXPECT_EQ(act(cook, supper), "not_yet");
    ASSERT_EQ(act(cook, dish(id)), "ok");
  }
  villager("otto").ticks_until_hungry = 0;
  EXPECT_EQ(act(cook, supper), "ok");
  run(200);
  EXPECT_FALSE(villager("otto").is_hungry());
  for (const Villager& guest : world.villagers) {
    EXPECT_TRUE(guest.is_doing(Errand::feast)) << guest.id;
    EXPECT_LE(steps_between(guest.walker.at, supper.at), 3) << guest.id;
  }
  EXPECT_TRUE(world.dishes.empty());
}

TEST_F(Kitchen, TheGuideNeverWaitsForACookWhoIsAway) {
  add_cook();
  world.present = {Role::builder, Role::keeper};
  within_days(3, [&] {
    const std::vector<Step> steps = guide(world, Role::builder).steps();
    EXPECT_EQ(find_by(steps, &Step::who, cook), nullptr);
    return false;
  });
}

}  // namespace
}  // namespace lw::test
