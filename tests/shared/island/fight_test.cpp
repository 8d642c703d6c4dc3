// Fighting figures, the field, and the rising threat.
#include "island/fight.hpp"

#include "island/camp.hpp"
#include "island/prowess.hpp"
#include "island/threat.hpp"
#include "island/wounds.hpp"
#include "tests/support/test_island.hpp"

namespace lw::island {
namespace {

using namespace test;

TestIsland facing(const std::string& animal, int distance = 9) {
  TestIsland isle;
  isle.go_to("forest");
  confront(isle.world, Role::builder, *find_animal(animal));
  isle.site().fight->fighters[Role::builder].at = 10 - distance;
  return isle;
}

std::string words_for(const Attack& attack) {
  return encode(attack.accuracy) + "% for " + encode(attack.most_damage);
}

TEST(IslandProwess, EachWeaponHasItsEdgeAndDurability) {
  EXPECT_EQ(words_for(melee_of(TestIsland().castaway())), "50% for 5");
  for (const auto& [weapon, attack, durability] : {std::tuple("knife", "60% for 10", 50),
                                                   {"hammer", "40% for 15", 100},
                                                   {"axe", "45% for 20", 100},
                                                   {"spear", "55% for 20", 50},
                                                   {"torch", "60% for 10", 100},
                                                   {"bow", "50% for 5", 100}}) {
    TestIsland isle;
    EXPECT_EQ(isle.wear(weapon).health, durability);
    EXPECT_EQ(words_for(melee_of(isle.castaway())), attack) << weapon;
  }
}

TEST(IslandProwess, StrengthAgilityAndSkillAddUp) {
  for (const auto& [strength, damage] :
       {std::pair(9, 0), {10, 5}, {39, 5}, {40, 10}, {60, 15}, {80, 20}, {99, 20}, {100, 25}}) {
    TestIsland isle;
    isle.set_points(Attribute::strength, strength);
    EXPECT_EQ(melee_of(isle.castaway()).most_damage, damage) << strength;
  }
  for (const auto& [level, attack, armor] : {std::tuple(3, "56% for 5", 1),
                                             {4, "58% for 10", 1},
                                             {5, "60% for 10", 2},
                                             {7, "64% for 15", 2},
                                             {10, "70% for 20", 3}}) {
    TestIsland isle;
    isle.set_level(Skill::fighting, level);
    EXPECT_EQ(words_for(melee_of(isle.castaway())), attack);
    EXPECT_EQ(armor_of(isle.castaway(), true), armor);
  }
  for (const auto& [agility, accuracy] : {std::pair(4, 40), {60, 75}, {100, 95}}) {
    TestIsland isle;
    isle.set_points(Attribute::agility, agility);
    EXPECT_EQ(melee_of(isle.castaway()).accuracy, accuracy);
  }
  EXPECT_EQ(encode(damage_range(10)), R"({"least":7,"most":10})");
  EXPECT_EQ(encode(damage_range(25)), R"({"least":18,"most":25})");
}

TEST(IslandProwess, ShootingTakesABowAndArrowsAndNoStrength) {
  TestIsland isle;
  isle.set_points(Attribute::strength, 100);
  isle.wear("bow");
  EXPECT_FALSE(ranged_of(isle.castaway()));
  for (const auto& [arrow, attack] : {std::pair("bad-wooden-arrow", "21% for 5"),
                                      {"wooden-arrow", "31.5% for 5"},
                                      {"stone-tip-arrow", "31.5% for 15"}}) {
    isle.wear(arrow);
    EXPECT_EQ(words_for(ranged_of(isle.castaway()).value()), attack);
  }
  isle.set_points(Attribute::agility, 100);
  isle.set_level(Skill::fighting, 4);
  EXPECT_EQ(words_for(ranged_of(isle.castaway()).value()), "79.5% for 20");
}

TEST(IslandProwess, OnlyTheWeaponHandCounts) {
  TestIsland isle;
  isle.castaway().worn[Slot::left_hand] = isle.wear("axe");
  isle.castaway().worn.erase(Slot::right_hand);
  EXPECT_EQ(melee_of(isle.castaway()).most_damage, 5);
  inflict(isle.castaway(), Part::right_arm, Wound::splinted);
  EXPECT_EQ(melee_of(isle.castaway()).most_damage, 20);
}

TEST(IslandFight, ATrailLeadsToEachAnimalAsOftenAsItShould) {
  TestIsland start;
  start.go_to("forest");
  start.set_points(Attribute::perception, 100);
  std::map<std::string, double> met;
  mean_of(start, 3000, [&](TestIsland& isle) {
    isle.act(Gather{"track-animals"});
    const std::optional<Fight>& fight = isle.site().fight;
    EXPECT_TRUE(!fight || (fight->at == 10 && fight->fighters.at(Role::builder).at == 1));
    return met[fight ? fight->animal : ""] += 100.0 / 3000;
  });
  EXPECT_EQ(length(met), 7);
  EXPECT_NEAR(met[""], 10, 2);
  for (const auto& [animal, percent] : {std::pair("seagull", 30),
                                        {"rabbit", 20},
                                        {"kiwi", 15},
                                        {"turtle", 15},
                                        {"snake", 12},
                                        {"monkey", 8}}) {
    EXPECT_NEAR(met[animal], 0.9 * percent, 2) << animal;
  }
}

TEST(IslandFight, EachAnimalHasItsHealthVisionBiteAndReward) {
  struct Expected {
    std::string animal;
    int health;
    int vision;
    int accuracy;
    int most_damage;
    std::set<Goods> rewards;
  };
  const auto feathers = [](int count) { return Goods{{"feather", count}, {"raw-meat", 1}}; };
  for (const Expected& each : std::vector<Expected>{
           {"seagull", 10, 4, 0, 0, {feathers(2), feathers(3), feathers(4)}},
           {"rabbit", 10, 5, 0, 0, {Goods{{"raw-meat", 2}, {"leather", 1}}}},
           {"kiwi", 10, 5, 0, 0, {feathers(1), feathers(2)}},
           {"turtle", 25, 3, 40, 4, {Goods{{"raw-meat", 2}}}},
           {"snake", 15, 3, 60, 6, {Goods{{"raw-meat", 1}, {"leather", 1}}}},
           {"monkey", 100, 7, 70, 10, {Goods{{"raw-meat", 4}, {"leather", 3}}}}}) {
    SCOPED_TRACE(each.animal);
    for (const int beyond : {0, 1}) {
      TestIsland isle = facing(each.animal, each.vision + beyond);
      EXPECT_EQ(isle.site().fight->health, each.health);
      isle.act(TakeTurn{Move::wait});
      EXPECT_EQ(isle.site().fight->has_seen, beyond == 0);
    }
    int most_damage = 0;
    std::set<Goods> rewards;
    const double accuracy = percent_of(facing(each.animal, 1), 1000, [&](TestIsland& isle) {
      isle.act(TakeTurn{Move::wait});
      take_quarry(isle.world, Role::builder, *find_animal(each.animal));
      rewards.insert(isle.told(Happening::killed)->goods);
      const Event* bite = isle.told(Happening::was_hit);
      most_damage = std::max(most_damage, bite == nullptr ? 0 : bite->number);
      return bite != nullptr;
    });
    EXPECT_NEAR(accuracy, each.accuracy, 4);
    EXPECT_EQ(most_damage, each.most_damage);
    EXPECT_EQ(rewards, each.rewards);
  }
}

TEST(IslandFight, AnAnimalThatHasSeenNobodyWandersOneTurnInTen) {
  const auto moves = [](TestIsland& isle) {
    isle.act(TakeTurn{Move::wait});
    return isle.site().fight->at != 10;
  };
  EXPECT_NEAR(percent_of(facing("rabbit"), 2000, moves), 10, 2);
  EXPECT_NEAR(percent_of(facing("monkey"), 2000, moves), 10, 2);
  EXPECT_EQ(percent_of(facing("snake"), 200, moves), 0);
}

TEST(IslandFight, AShotIsLostAndSendsARabbitOffTheRightEdge) {
  TestIsland isle = facing("rabbit");
  EXPECT_EQ(isle.act(TakeTurn{Move::shoot}), "not_now");
  isle.wear("bow");
  isle.wear("bad-wooden-arrow");
  const std::string body_before = encode(isle.body().thirst) + encode(isle.body().energy);
  ASSERT_EQ(isle.act(TakeTurn{Move::shoot}), "ok");
  EXPECT_FALSE(isle.castaway().worn.contains(Slot::quiver));
  EXPECT_EQ(isle.site().fight->at, 11);
  ASSERT_EQ(isle.act(TakeTurn{Move::protect}), "ok");
  EXPECT_FALSE(isle.site().fight);
  EXPECT_EQ(isle.body().practice[Skill::fighting], 2);
  EXPECT_EQ(isle.world.stocks["animals"].left, 10);
  EXPECT_EQ(isle.world.minute, 7 * 60);
  EXPECT_EQ(encode(isle.body().thirst) + encode(isle.body().energy), body_before);
}

TEST(IslandFight, NobodyPassesNobodyHitsWhatFliesAndTheLeftEdgeIsTheWayOut) {
  EXPECT_EQ(facing("turtle", 1).act(TakeTurn{Move::chase}), "no_room");
  EXPECT_EQ(facing("turtle", 2).act(TakeTurn{Move::attack}), "out_of_reach");
  EXPECT_EQ(facing("seagull", 1).act(TakeTurn{Move::attack}), "out_of_reach");
  TestIsland isle = facing("turtle");
  EXPECT_EQ(isle.act(Rest{}), "in_a_fight");
  ASSERT_EQ(isle.act(TakeTurn{Move::flee}), "ok");
  EXPECT_TRUE(isle.site().fight);
  ASSERT_EQ(isle.act(TakeTurn{Move::flee}), "ok");
  EXPECT_FALSE(isle.site().fight);
}

TEST(IslandFight, AMonkeyComesOnUntilItIsBadlyHurtAndChangingWeaponsCostsATurn) {
  TestIsland isle = facing("monkey", 5);
  isle.give({{"clothes", 1}, {"spear", 1}});
  const Pile bag = isle.castaway().bag;
  EXPECT_EQ(isle.act(Equip{"clothes", bag[0].piece, Slot::body}), "in_a_fight");
  isle.site().fight->health = 21;
  ASSERT_EQ(isle.act(Equip{"spear", bag[1].piece, Slot::right_hand}), "ok");
  EXPECT_EQ(isle.site().fight->at, 9);
  EXPECT_EQ(isle.world.minute, 7 * 60);
  isle.site().fight->health = 20;
  ASSERT_EQ(isle.act(TakeTurn{Move::wait}), "ok");
  EXPECT_EQ(isle.site().fight->at, 10);
}

TEST(IslandFight, OnlyHitsWearAWeaponAndAKillTakesFromTheForest) {
  TestIsland start = facing("snake", 1);
  start.wear("spear").health = 1;
  start.site().fight->health = 14;
  const double kills = percent_of(start, 1000, [](TestIsland& isle) {
    isle.act(TakeTurn{Move::attack});
    const bool has_killed = !isle.site().fight;
    EXPECT_EQ(isle.castaway().worn.empty(), has_killed);
    EXPECT_EQ(isle.held("leather") + isle.world.stocks["animals"].left, 10);
    return has_killed;
  });
  EXPECT_NEAR(kills, 55, 4);
}

TEST(IslandFight, BitesLandByPartAndSpareTheLastPointOfHealth) {
  TestIsland start = facing("monkey", 1);
  for (auto& [part, state] : start.body().parts) {
    state.health = 5;
  }
  std::map<std::string, double> hits;
  const double bleeding = percent_of(start, 5000, [&](TestIsland& isle) {
    isle.act(TakeTurn{Move::wait});
    if (const Event* bite = isle.told(Happening::was_hit)) {
      hits[bite->about] += 100 / (0.7 * 5000);
      EXPECT_EQ(isle.health(value_named<Part>(bite->about).value()), 1);
    }
    return drain_of(isle.body()) > 0;
  });
  for (const auto& [part, percent] : {std::pair("head", 5),
                                      {"torso", 35},
                                      {"left_arm", 20},
                                      {"right_arm", 20},
                                      {"left_leg", 10},
                                      {"right_leg", 10}}) {
    EXPECT_NEAR(hits[part], percent, 2) << part;
  }
  EXPECT_NEAR(bleeding, 0.7 * 30, 2);

  inflict(start.castaway(), Part::left_arm, Wound::missing);
  EXPECT_EQ(percent_of(start, 200,
                       [](TestIsland& isle) {
                         isle.act(TakeTurn{Move::wait});
                         const Event* bite = isle.told(Happening::was_hit);
                         return bite != nullptr && bite->about == "left_arm";
                       }),
            0);
}

TEST(IslandFight, ArmorStopsDamageAndStillWears) {
  TestIsland start = facing("snake", 1);
  start.wear("leather-jacket");
  start.wear("leather-hat");
  const auto is_unhurt_but_worn = [](Move move) {
    return [move](TestIsland& isle) {
      isle.act(TakeTurn{move});
      return health_of(isle.body()) == 100 && isle.castaway().worn[Slot::body].health == 199 &&
             isle.castaway().worn[Slot::head].health == 99;
    };
  };
  EXPECT_NEAR(percent_of(start, 1000, is_unhurt_but_worn(Move::wait)), 30, 4);
  EXPECT_NEAR(percent_of(start, 1000, is_unhurt_but_worn(Move::protect)), 60, 4);
}

/// A minute before the prowlers' hour, with twenty eggs in the camp's storage.
TestIsland stocked_camp(int day) {
  TestIsland isle;
  isle.go_to("camp");
  isle.build("small-storage");
  put(isle.site().piles[Spot::storage], {.item = "bird-egg", .count = 20});
  isle.set_time(day, 23);
  --isle.world.minute;
  return isle;
}

bool is_raided(TestIsland& isle) {
  isle.pass(30);
  return isle.site().fight.has_value();
}

TEST(IslandThreat, EachTierIsAnnouncedADayAhead) {
  for (const auto& [day, tier] : {std::pair(7, 1), {15, 2}, {30, 3}}) {
    TestIsland isle;
    isle.set_time(day - 1, 6);
    isle.pass(120);
    EXPECT_EQ(isle.told(Happening::threat_nears, Role::keeper)->number, tier);
    EXPECT_EQ(tier_of(isle.world), tier - 1);
    isle.set_time(day, 6);
    isle.pass(120);
    EXPECT_EQ(isle.told(Happening::threat_rose)->number, tier);
  }
}

TEST(IslandThreat, EachTiersProwlerTakesABetterDefence) {
  EXPECT_EQ(percent_of(stocked_camp(6), 100, is_raided), 0);
  for (const auto& [day, percent, too_weak, enough] : {std::tuple(7, 35, "garden", "campfire"),
                                                       {15, 45, "furnace", "fence"},
                                                       {30, 55, "fence", "palisade"}}) {
    const auto defended_by = [start = stocked_camp(day)](const char* building) {
      TestIsland isle = start;
      isle.build(building);
      isle.site().fuel = 5;
      isle.site().is_burning = isle.site().built.contains(Plot::fire);
      return isle;
    };
    EXPECT_NEAR(percent_of(defended_by(too_weak), 500, is_raided), percent, 6);
    EXPECT_EQ(percent_of(defended_by(enough), 100, is_raided), 0);
  }
}

TEST(IslandThreat, AProwlerWakesASleeperAndEatsOnlyIfNobodyStandsUpToIt) {
  TestIsland unwatched = stocked_camp(7);
  Pile& stored = unwatched.site().piles[Spot::storage];
  TestIsland watched = unwatched;
  unwatched.go_to("beach");
  raid(unwatched.world, "camp", *find_animal("civet"), 3);
  EXPECT_EQ(count_of(stored, "bird-egg"), 17);

  watched.body().energy = 10;
  const auto wakes = [](TestIsland& isle) {
    isle.act(Sleep{});
    return isle.site().fight && isle.world.hour() == 23 && !isle.castaway().task;
  };
  EXPECT_NEAR(percent_of(watched, 200, wakes), 35, 9);

  raid(watched.world, "camp", *find_animal("civet"), 3);
  TestIsland coward = watched;
  coward.act(TakeTurn{Move::flee});
  coward.act(TakeTurn{Move::flee});
  EXPECT_EQ(coward.told(Happening::robbed)->goods, (Goods{{"bird-egg", 3}}));
  watched.site().fight->health = 5;
  watched.act(TakeTurn{Move::wait});
  watched.act(TakeTurn{Move::wait});
  EXPECT_FALSE(watched.site().fight);
  EXPECT_EQ(count_of(watched.site().piles[Spot::storage], "bird-egg"), 20);
}

TEST(IslandThreat, StormsDamageWhatIsTooWeakUntilItIsRepaired) {
  const auto damaged_percent = [](int day, const std::vector<std::string>& buildings) {
    TestIsland start = stocked_camp(day);
    for (const std::string& building : buildings) {
      start.build(building);
    }
    return percent_of(start, 500, [](TestIsland& isle) {
      batter_buildings(isle.world);
      return !has_roof(isle.site());
    });
  };
  EXPECT_EQ(damaged_percent(6, {"shelter"}), 0);
  EXPECT_NEAR(damaged_percent(7, {"shelter"}), 40, 6);
  EXPECT_EQ(damaged_percent(7, {"hut"}), 0);
  EXPECT_NEAR(damaged_percent(15, {"hut"}), 55, 6);
  EXPECT_EQ(damaged_percent(15, {"hut", "fence"}), 0);
  EXPECT_NEAR(damaged_percent(30, {"hut", "fence"}), 70, 6);
  EXPECT_EQ(damaged_percent(30, {"hut", "palisade"}), 0);
  EXPECT_EQ(damaged_percent(30, {"house"}), 0);

  TestIsland isle = stocked_camp(1);
  isle.site().built[Plot::storage].is_damaged = true;
  isle.give({{"stick", 4}, {"vine", 1}});
  EXPECT_EQ(isle.act(Store{{"stick"}}), "no_room");
  EXPECT_EQ(isle.act(PickUp{{"bird-egg"}, Spot::storage}), "ok");
  ASSERT_EQ(isle.act(Repair{Plot::storage}), "ok");
  EXPECT_EQ(isle.act(Store{{"stick"}}), "ok");
}

TEST(IslandFight, AKillGoesIntoTheBagHoweverFullItIs) {
  TestIsland isle;
  isle.give({{"log", 7}});
  take_quarry(isle.world, Role::builder, *find_animal("monkey"));
  EXPECT_EQ(isle.held("raw-meat"), 4);
}

}  // namespace
}  // namespace lw::island
