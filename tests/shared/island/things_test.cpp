// Items, food, clothes, and where they are kept.
#include "island/bag.hpp"
#include "island/wounds.hpp"
#include "tests/support/test_island.hpp"

namespace lw::island {
namespace {

using namespace test;

Equip piece_for(TestIsland& isle, const std::string& item, Slot slot) {
  return {item, find_by(isle.castaway().bag, &Lot::item, item)->piece, slot};
}

TEST(IslandThings, EachWeighsAndLastsWhatItShould) {
  constexpr int day = 24;
  const std::map<std::string, std::pair<double, int>> table{{"stick", {0.3, 3 * day}},
                                                            {"grass", {0.1, day}},
                                                            {"vine", {0.2, 3 * day}},
                                                            {"stone", {0.5, 60 * day}},
                                                            {"flint", {0.3, 60 * day}},
                                                            {"pebble", {0.05, 60 * day}},
                                                            {"feather", {0.01, 5 * day}},
                                                            {"log", {3, 20 * day}},
                                                            {"threads", {0.05, 5 * day}},
                                                            {"rope", {0.4, 30 * day}},
                                                            {"cloth", {0.1, 10 * day}},
                                                            {"resin", {0.1, 30 * day}},
                                                            {"leather", {0.4, 30 * day}},
                                                            {"leaves", {0.05, day}},
                                                            {"moss", {0.1, 2 * day}},
                                                            {"clay", {0.5, 60 * day}},
                                                            {"pair-of-flints", {0.6, 60 * day}},
                                                            {"bandage", {0.1, 10 * day}},
                                                            {"coconut", {1, 10 * day}},
                                                            {"coconut-shell", {0.2, 30 * day}},
                                                            {"empty-bottle", {0.3, 90 * day}},
                                                            {"bad-wooden-arrow", {0.05, 10 * day}},
                                                            {"wooden-arrow", {0.05, 15 * day}},
                                                            {"stone-tip-arrow", {0.06, 30 * day}},
                                                            {"torch", {0.5, 15 * day}},
                                                            {"knife", {0.3, 90 * day}},
                                                            {"hammer", {1.2, 60 * day}},
                                                            {"bow", {0.6, 15 * day}},
                                                            {"axe", {1.4, 60 * day}},
                                                            {"spear", {1.2, 20 * day}},
                                                            {"clothes", {0.8, 30 * day}},
                                                            {"baseball-hat", {0.1, 30 * day}},
                                                            {"makeshift-clothes", {0.8, 30 * day}},
                                                            {"makeshift-hat", {0.1, 30 * day}},
                                                            {"rope-armor", {2.5, 30 * day}},
                                                            {"leather-tunic", {1.5, 30 * day}},
                                                            {"leather-hat", {0.3, 30 * day}},
                                                            {"leather-jacket", {2.5, 30 * day}},
                                                            {"makeshift-raincoat", {1.5, 30 * day}},
                                                            {"opened-coconut", {0.9, day}},
                                                            {"wild-berries", {0.1, 18}},
                                                            {"bitter-berries", {0.1, 18}},
                                                            {"mushroom", {0.1, day}},
                                                            {"seaweed", {0.2, day}},
                                                            {"ship-biscuit", {0.1, 20 * day}},
                                                            {"raw-crab", {0.4, 8}},
                                                            {"cooked-crab", {0.3, 12}},
                                                            {"raw-mussels", {0.3, 8}},
                                                            {"cooked-mussels", {0.25, 12}},
                                                            {"raw-fish", {0.6, 8}},
                                                            {"cooked-fish", {0.5, 12}},
                                                            {"raw-meat", {1, 8}},
                                                            {"roasted-meat", {0.8, 12}},
                                                            {"bird-egg", {0.1, day}},
                                                            {"cooked-egg", {0.1, day}},
                                                            {"bottle-of-water", {0.7, 90 * day}}};
  for (const auto& [item, figures] : table) {
    TestIsland isle;
    isle.give({{item, 1}});
    EXPECT_THAT(load_of(isle.castaway()), is_about(figures.first)) << item;
    ASSERT_EQ(isle.act(Drop{picks_in(isle.castaway().bag).front()}), "ok");
    Pile& ground = isle.site().piles[Spot::ground];
    ground.front().minutes_on_ground = (figures.second - 1) * 60 - 1;
    isle.pass(60);
    EXPECT_EQ(length(ground), 1) << item;
    isle.pass(1);
    EXPECT_TRUE(ground.empty()) << item;
  }
}

TEST(IslandThings, NothingRotsInABagOrInStorage) {
  TestIsland isle;
  isle.give({{"raw-fish", 3}});
  EXPECT_EQ(isle.act(Store{{"raw-fish"}}), "no_room");
  isle.build("small-storage");
  EXPECT_EQ(isle.effort(Store{{"raw-fish"}}), "1 min, 0 energy");
  EXPECT_EQ(isle.effort(Drop{{"raw-fish"}}), "0 min, 0 energy");
  ASSERT_EQ(isle.act(Store{{"raw-fish"}}), "ok");
  ASSERT_EQ(isle.act(Drop{{"raw-fish"}}), "ok");
  isle.pass(9 * 60);
  EXPECT_EQ(isle.act(PickUp{{"raw-fish"}, Spot::ground}), "nothing_there");
  EXPECT_EQ(isle.act(PickUp{{"raw-fish"}, Spot::storage}), "ok");
  EXPECT_EQ(isle.held("raw-fish"), 2);
}

TEST(IslandThings, EachStorageHoldsItsWeight) {
  for (const auto& [storage, kg] :
       {std::pair("small-storage", 40), {"medium-storage", 80}, {"big-storage", 150}}) {
    TestIsland isle;
    isle.build(storage);
    isle.give({{"coconut", kg + 1}});
    EXPECT_EQ(isle.act(Store{{"coconut", kg + 1}}), "no_room");
    EXPECT_EQ(isle.act(Store{{"coconut", kg}}), "ok");
  }
}

TEST(IslandFood, EachDoesWhatItShouldAtItsRisks) {
  struct Expected {
    int hunger;
    int thirst;
    std::optional<FoodGroup> group;
    /// The minutes of poison and of dizziness, each with its chance.
    std::pair<int, int> poison{};
    std::pair<int, int> dizziness{};
  };
  const auto fruit = FoodGroup::fruits;
  const auto vegetable = FoodGroup::vegetables;
  const auto meat = FoodGroup::meat;
  const std::map<std::string, Expected> table{
      {"opened-coconut", {-10, -20, fruit}},
      {"wild-berries", {-5, -3, fruit}},
      {"bitter-berries", {-6, -2, fruit, {240, 50}}},
      {"mushroom", {-6, -1, vegetable, {120, 10}, {120, 40}}},
      {"seaweed", {-6, 3, vegetable}},
      {"ship-biscuit", {-18, 3, vegetable}},
      {"raw-crab", {-8, -2, meat, {120, 15}, {60, 15}}},
      {"cooked-crab", {-20, -2, meat}},
      {"raw-mussels", {-6, -3, meat, {240, 30}}},
      {"cooked-mussels", {-14, -3, meat}},
      {"raw-fish", {-10, -4, meat, {120, 10}, {60, 10}}},
      {"cooked-fish", {-28, -3, meat}},
      {"raw-meat", {-12, -2, meat, {240, 25}}},
      {"roasted-meat", {-40, -2, meat}},
      {"bird-egg", {-6, -2, meat, {120, 5}}},
      {"cooked-egg", {-12, -1, meat}},
      {"bottle-of-water", {0, -35}}};
  for (const auto& [food, expected] : table) {
    SCOPED_TRACE(food);
    TestIsland start;
    start.body().hunger = start.body().thirst = start.body().energy = 45;
    start.give({{food, 1}});
    const Eat eat{food};
    for (const auto& risk : {std::pair(Condition::poisoned, expected.poison),
                             {Condition::dizzy, expected.dizziness}}) {
      const double percent = percent_of(start, 1000, [&](TestIsland& isle) {
        isle.act(eat);
        const int minutes = value_or_zero(isle.body().conditions, risk.first);
        EXPECT_THAT(minutes, testing::AnyOf(0, risk.second.first));
        return minutes > 0;
      });
      EXPECT_NEAR(percent, risk.second.second, std::min(4.0, 0.4 * risk.second.second));
    }
    ASSERT_EQ(start.act(eat), "ok");
    const double hours = (expected.group ? 5 : 2) / 60.0;
    EXPECT_THAT(start.body().hunger, is_about(45 + 1.5 * hours + expected.hunger));
    EXPECT_THAT(start.body().thirst, is_about(45 + 4 * hours + expected.thirst));
    EXPECT_EQ(start.body().energy, food == "roasted-meat" ? 50 : 45);
    EXPECT_EQ(start.body().nutrition[expected.group.value_or(meat)], expected.group ? 35 : 33);
    EXPECT_EQ(start.castaway().knows.tasted, std::vector{food});
  }
}

TEST(IslandFood, IsRefusedToTheSatedAndLeavesItsWrapping) {
  TestIsland start;
  start.give({{"coconut", 1}, {"opened-coconut", 1}, {"bottle-of-water", 1}, {"seaweed", 1}});
  EXPECT_EQ(start.act(Eat{"opened-coconut"}), "no_need");
  start.body().thirst = 50;
  EXPECT_EQ(start.act(Eat{"seaweed"}), "no_need");
  EXPECT_EQ(start.act(Eat{"coconut"}), "nothing_there");
  EXPECT_NEAR(percent_of(start, 1000,
                         [](TestIsland& isle) {
                           isle.act(Eat{"opened-coconut"});
                           return isle.held("coconut-shell") == 1;
                         }),
              30, 4);
  ASSERT_EQ(start.act(Eat{"bottle-of-water"}), "ok");
  EXPECT_EQ(start.held("empty-bottle"), 1);
}

TEST(IslandFood, IsCookedOverABurningFire) {
  for (const auto& [raw, cooked] : {std::pair("raw-crab", "cooked-crab"),
                                    {"raw-mussels", "cooked-mussels"},
                                    {"raw-fish", "cooked-fish"},
                                    {"raw-meat", "roasted-meat"},
                                    {"bird-egg", "cooked-egg"}}) {
    TestIsland isle;
    isle.build("campfire");
    isle.site().fuel = 1;
    isle.give({{raw, 1}});
    EXPECT_THAT(isle.unmet(Cook{raw}), testing::ElementsAre("is:burning_fire"));
    isle.site().is_burning = true;
    EXPECT_EQ(isle.effort(Cook{raw}), "15 min, 0 energy, P1");
    ASSERT_EQ(isle.act(Cook{raw}), "ok");
    EXPECT_EQ((std::array{isle.held(raw), isle.held(cooked)}), (std::array{0, 1}));
  }
}

TEST(IslandFood, TheSpringQuenchesAndFillsShellsAndTheSeaDoesHarm) {
  TestIsland isle;
  ASSERT_EQ(isle.act(TakeComfort{"drink-seawater"}), "ok");
  EXPECT_THAT(isle.body().thirst, is_about(8 + 4 * 2 / 60.0));
  EXPECT_EQ(isle.body().conditions.at(Condition::dizzy), 60);

  isle.go_to("spring");
  isle.set_points(Attribute::endurance, 100);
  isle.body().thirst = 180;
  ASSERT_EQ(isle.act(TakeComfort{"drink-at-spring"}), "ok");
  EXPECT_EQ(isle.body().thirst, 0);
  EXPECT_THAT(isle.unmet(TakeComfort{"drink-at-spring"}), testing::ElementsAre("is:thirsty"));
  isle.give({{"coconut-shell", 1}});
  ASSERT_EQ(isle.act(TakeComfort{"fill-shell-at-spring"}), "ok");
  ASSERT_EQ(isle.act(Eat{"shell-of-water"}), "ok");
  EXPECT_EQ(isle.held("coconut-shell"), 1);
}

TEST(IslandClothes, EachHasItsSlotHealthAndEffects) {
  const std::map<std::string, std::string> table{
      {"clothes", "body 100 warm armor 0"},
      {"baseball-hat", "head 100 shade armor 0"},
      {"makeshift-clothes", "body 60 warm armor 0"},
      {"makeshift-hat", "head 30 shade armor 0"},
      {"rope-armor", "body 100 armor 2"},
      {"leather-tunic", "body 100 warm armor 2"},
      {"leather-hat", "head 100 shade armor 1"},
      {"leather-jacket", "body 200 warm armor 4"},
      {"makeshift-raincoat", "body 100 warm dry armor 0"}};
  for (const auto& [item, expected] : table) {
    TestIsland isle;
    const Decimal health = isle.wear(item).health;
    const Clothing worn = clothing_of(isle.castaway());
    EXPECT_EQ(name_of(isle.castaway().worn.begin()->first) + " " + encode(health) +
                  (worn.is_warm ? " warm" : "") + (worn.gives_shade ? " shade" : "") +
                  (worn.is_waterproof ? " dry" : "") + " armor " + encode(worn.armor),
              expected);
  }
}

TEST(IslandClothes, WearOutOnlyWhileWorn) {
  TestIsland isle;
  isle.wear("makeshift-hat").health = 1;
  isle.wear("knife");
  isle.give({{"clothes", 1}});
  isle.pass(12 * 60);
  EXPECT_THAT(isle.castaway().worn.at(Slot::head).health, is_about(0.5));
  isle.pass(12 * 60);
  EXPECT_FALSE(isle.castaway().worn.contains(Slot::head));
  EXPECT_EQ(isle.told(Happening::worn_out)->about, "makeshift-hat");
  EXPECT_EQ(isle.castaway().worn.at(Slot::right_hand).health, 50);
  EXPECT_EQ(isle.castaway().bag.front().health, 100);
}

TEST(IslandHands, ABowTakesBothAndGoesIntoTheBagWhenEitherArmBreaks) {
  TestIsland isle;
  isle.give({{"bow", 1}, {"knife", 1}});
  ASSERT_EQ(isle.act(piece_for(isle, "knife", Slot::left_hand)), "ok");
  ASSERT_EQ(isle.act(piece_for(isle, "bow", Slot::right_hand)), "ok");
  EXPECT_EQ(isle.held("knife"), 1);

  TestIsland swapped = isle;
  ASSERT_EQ(swapped.act(piece_for(swapped, "knife", Slot::left_hand)), "ok");
  EXPECT_EQ(swapped.held("bow"), 1);

  hurt(isle.castaway(), Part::left_arm, 12);
  isle.pass(1);
  EXPECT_EQ(isle.held("bow"), 1);
  put_on_splint(isle.body(), Part::left_arm);
  EXPECT_EQ(isle.act(piece_for(isle, "bow", Slot::right_hand)), "cannot_hold");
  EXPECT_EQ(isle.act(piece_for(isle, "knife", Slot::left_hand)), "cannot_hold");
  EXPECT_EQ(isle.act(piece_for(isle, "knife", Slot::head)), "cannot_hold");
  EXPECT_EQ(isle.act(piece_for(isle, "knife", Slot::right_hand)), "ok");
}

TEST(IslandHands, TheQuiverTakesAllArrowsOfOneKind) {
  TestIsland isle;
  isle.give({{"wooden-arrow", 4}, {"bad-wooden-arrow", 5}});
  ASSERT_EQ(isle.act(Equip{.item = "wooden-arrow", .slot = Slot::quiver}), "ok");
  isle.give({{"wooden-arrow", 2}});
  EXPECT_EQ(isle.castaway().worn.at(Slot::quiver).count, 4);
  EXPECT_THAT(load_of(isle.castaway()), is_about(0.55));
  ASSERT_EQ(isle.act(Equip{.item = "bad-wooden-arrow", .slot = Slot::quiver}), "ok");
  EXPECT_EQ(isle.held("wooden-arrow"), 6);
  ASSERT_EQ(isle.act(Unequip{Slot::quiver}), "ok");
  EXPECT_EQ(isle.held("bad-wooden-arrow"), 5);
}

}  // namespace
}  // namespace lw::island
