// Mansions, with their loot, lockboxes and traps.
#include "tests/support/test_wilds.hpp"
#include "wilds/rooms.hpp"

namespace lw::wilds {
namespace {

using test::rate_tolerance;
using test::TestWilds;
using test::wilds_for_two;
using testing::ElementsAre;
using testing::IsEmpty;

TEST(WildsMansion, WhatLiesOpenIsMostlyJunkOrFood) {
  const auto rate_of_finding = [](bool (*is_meant)(const std::string&)) {
    return rate_of(TestWilds(), [&](TestWilds& wilds) {
      return is_meant(mansion_room(wilds.world).features.front().goods.begin()->first);
    });
  };
  const auto is_junk = [](const std::string& item) {
    return find_supply(item) != nullptr && !find_supply(item)->scrap.empty();
  };
  const auto is_food = [](const std::string& item) { return find_food(item) != nullptr; };
  EXPECT_NEAR(rate_of_finding(is_junk), 0.5, rate_tolerance);
  EXPECT_NEAR(rate_of_finding(is_food), 0.375, rate_tolerance);
}

TEST(WildsMansion, TwoRoomsInFiveHaveALockboxWithTheTreasureOfItsLock) {
  std::map<Lock, std::set<std::string>> treasures;
  const auto has_lockbox = [&](TestWilds& wilds) {
    const Feature last = mansion_room(wilds.world).features.back();
    if (last.lock) {
      treasures[*last.lock].insert(last.goods.begin()->first);
    }
    return last.lock.has_value();
  };
  EXPECT_NEAR(rate_of(TestWilds(), has_lockbox), 0.4, rate_tolerance);
  EXPECT_THAT(treasures[Lock::bronze], ElementsAre("goblet", "silver-key"));
  EXPECT_THAT(treasures[Lock::silver], ElementsAre("gold-key", "grindstone", "necklace"));
  EXPECT_THAT(treasures[Lock::gold], ElementsAre("crown", "grindstone"));
}

TEST(WildsMansion, ALockboxShowsItsTreasureAndUsesUpItsOwnKey) {
  TestWilds wilds;
  wilds.enter(Landmark::mansion);
  wilds.world.room().features = {{.goods = {{"necklace", 1}}, .lock = Lock::silver}};
  wilds.give({{"bronze-key", 1}, {"gold-key", 1}});
  const Offer offer = Place::actions().offer_for(wilds.world, Role::builder, make_action(Loot{0}));
  EXPECT_EQ(offer.terms.gives, (Goods{{"necklace", 1}}));
  EXPECT_EQ(wilds.begin(Loot{0}), "not_enough");
  wilds.give({{"silver-key", 1}});
  wilds.finish(Loot{0});
  EXPECT_EQ(wilds.world.bag, (Goods{{"bronze-key", 1}, {"gold-key", 1}, {"necklace", 1}}));
}

TEST(WildsMansion, ThreeStepsInFiveSpringATrapThatCostsBothSixToFourteenHealth) {
  TestWilds start = wilds_for_two();
  start.enter(Landmark::mansion);
  std::set<int> losses;
  const auto is_hurt = [&](TestWilds& wilds) {
    wilds.finish(Walk{0});
    losses.insert(100 - wilds.me().health);
    EXPECT_EQ(wilds.me(Role::keeper).health, wilds.me().health);
    return wilds.me().health < 100;
  };
  EXPECT_NEAR(rate_of(start, is_hurt), 0.6, rate_tolerance);
  EXPECT_THAT(losses, ElementsAre(0, 6, 7, 8, 9, 10, 11, 12, 13, 14));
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

TEST(WildsMansion, ThrowsOutTwoOnlyWhenBothAreBeaten) {
  TestWilds wilds = wilds_for_two();
  wilds.enter(Landmark::mansion);
  wilds.me().health = 0;
  EXPECT_EQ(wilds.begin(Walk{0}), "no_health");
  for (int room = 0; room < 200 && wilds.world.visit; ++room) {
    ASSERT_GT(wilds.me(Role::keeper).health, 0);
    wilds.finish(Walk{0}, Role::keeper);
  }
  EXPECT_FALSE(wilds.world.visit);
  EXPECT_EQ(wilds.me(Role::keeper).health, 0);
  EXPECT_THAT(wilds.world.sites, IsEmpty());
}

}  // namespace
}  // namespace lw::wilds
