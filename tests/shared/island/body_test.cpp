// Bars, attributes, wounds, food groups and sleep.
#include "island/wounds.hpp"
#include "tests/support/test_island.hpp"

namespace lw::island {
namespace {

using namespace test;

TEST(IslandBody, ACastawayArrivesHurtAndThirstyOnTheBeach) {
  const World world = new_world(1);
  EXPECT_EQ((std::array{world.day(), world.hour()}), (std::array{1, 7}));
  EXPECT_EQ(world.weather, Weather::clear);
  const Castaway& builder = world.castaways.at(Role::builder);
  const Body& body = builder.body;
  EXPECT_EQ(builder.location, "beach");
  EXPECT_EQ(encode(std::vector{body.thirst, body.hunger, body.energy}), "[45,30,70]");
  std::vector<Decimal> health;
  for (const auto& [part, state] : body.parts) {
    health.push_back(state.health);
  }
  EXPECT_EQ(encode(health), "[9,27,11.25,13.5,13.5,13.5]");
  EXPECT_EQ(encode(body.parts.at(Part::left_arm).wounds), R"({"injured":4320})");
  EXPECT_EQ(attribute_of(body, Attribute::strength), 18);
  EXPECT_EQ(builder.worn.at(Slot::body).health, 60);
  EXPECT_TRUE(builder.bag.empty());
}

TEST(IslandBody, EachRoleBringsTwoSkillsUnlessUntrained) {
  const World world = new_world(1);
  EXPECT_EQ(encode(world.castaways.at(Role::builder).body.practice),
            R"({"building":200,"crafting":200})");
  EXPECT_EQ(encode(world.castaways.at(Role::keeper).body.practice),
            R"({"fighting":200,"foraging":200})");
  EXPECT_TRUE(new_world(1, Training::none).castaways.at(Role::keeper).body.practice.empty());
}

TEST(IslandBody, ThirstAndHungerGrowByTheHourAndSlowerInSleep) {
  TestIsland isle;
  isle.body().energy = 20;
  ASSERT_EQ(isle.act(Rest{}), "ok");
  EXPECT_EQ(isle.body().thirst, 4);
  EXPECT_THAT(isle.body().hunger, is_about(1.5));
  EXPECT_EQ(isle.body().energy, 25);

  isle.build("shelter");
  ASSERT_EQ(isle.act(Sleep{}), "ok");
  EXPECT_THAT(isle.body().thirst, is_about(4 + 8 * 2.4));
  EXPECT_THAT(isle.body().hunger, is_about(1.5 + 8 * 0.9));
}

TEST(IslandBody, TheTorsoPaysForWhatABarCannot) {
  TestIsland tired;
  tired.body().energy = 2;
  tired.body().thirst = 60;
  ASSERT_EQ(tired.act(Gather{"climb-palm"}), "ok");
  EXPECT_THAT(tired.health(Part::torso), is_about(30 - 8 * 0.3));
  EXPECT_EQ(tired.body().energy, 0);

  TestIsland parched;
  parched.body().thirst = 100;
  parched.body().hunger = 100;
  parched.pass(120);
  EXPECT_THAT(parched.health(Part::torso), is_about(30 - 8 * 0.375 - 3 * 0.45));
  EXPECT_EQ(parched.body().thirst, 100);
}

TEST(IslandBody, StrengthAndEnduranceSetTheLimits) {
  TestIsland isle;
  isle.set_points(Attribute::strength, 60);
  isle.set_points(Attribute::endurance, 45);
  EXPECT_EQ(capacity_kg(isle.body()), 40);
  EXPECT_EQ(bar_size(isle.body()), 125);
  EXPECT_EQ(full_health(isle.body(), Part::torso), 42);

  inflict(isle.castaway(), Part::torso, Wound::injured);
  EXPECT_EQ(capacity_kg(isle.body()), 37);
  EXPECT_EQ(bar_size(isle.body()), 121);
  EXPECT_EQ(full_health(isle.body(), Part::head), 14);
  EXPECT_EQ(full_health(isle.body(), Part::left_leg), 21);
}

TEST(IslandBody, APointCostsTenPlusThePointsThereAreAndSurplusCarriesOver) {
  TestIsland isle;
  learn_from(isle.castaway(), {.trains = {{Attribute::agility, 29}}}, 1);
  EXPECT_EQ(isle.attribute(Attribute::agility), 20);
  learn_from(isle.castaway(), {.trains = {{Attribute::agility, 3}}}, 1);
  EXPECT_EQ(encode(isle.body().talents[Attribute::agility]), R"({"points":21,"training":2})");
  isle.set_points(Attribute::agility, 100);
  learn_from(isle.castaway(), {.trains = {{Attribute::agility, 500}}}, 1);
  EXPECT_EQ(isle.body().talents[Attribute::agility].points, 100);
}

TEST(IslandBody, EachWoundTakesItsShareOfAttributesAndHealth) {
  struct Case {
    Part part;
    Wound wound;
    const char* attributes;
    double health_limit;
  };
  for (const Case& each :
       std::vector<Case>{{Part::left_arm, Wound::injured, "[18,20,20,20]", 11.25},
                         {Part::right_leg, Wound::burnt, "[20,20,20,18]", 11.25},
                         {Part::torso, Wound::injured, "[18,18,20,20]", 22.5},
                         {Part::head, Wound::burnt, "[20,18,18,20]", 7.5},
                         {Part::head, Wound::bandaged, "[20,19.2,19.2,20]", 9},
                         {Part::left_arm, Wound::fractured, "[16,20,20,20]", 7.5},
                         {Part::left_leg, Wound::fractured, "[20,20,20,15]", 7.5},
                         {Part::left_arm, Wound::splinted, "[18.4,20,20,20]", 11.25},
                         {Part::left_leg, Wound::splinted, "[20,20,20,18]", 11.25},
                         {Part::right_arm, Wound::missing, "[14,20,20,20]", 0},
                         {Part::left_leg, Wound::missing, "[20,20,20,12]", 0}}) {
    TestIsland isle;
    inflict(isle.castaway(), each.part, each.wound);
    std::vector<Decimal> attributes;
    for (const Attribute attribute : all_values<Attribute>()) {
      attributes.push_back(isle.attribute(attribute));
    }
    EXPECT_EQ(encode(attributes), each.attributes) << name_of(each.wound);
    EXPECT_THAT(isle.health(each.part), is_about(each.health_limit)) << name_of(each.wound);
  }
}

TEST(IslandBody, ModifiersAddUpBySourceAndStopAtNinetyPercent) {
  TestIsland isle;
  isle.body().thirst = 80;
  isle.body().conditions[Condition::good_sleep] = 60;
  inflict(isle.castaway(), Part::left_leg, Wound::injured);
  EXPECT_EQ(length(modifiers_of(isle.body(), Attribute::agility)), 3);
  EXPECT_EQ(isle.attribute(Attribute::agility), 16);

  isle.body().thirst = 100;
  isle.body().hunger = 100;
  add_dose(isle.body(), Condition::dizzy, Severity::heavy);
  EXPECT_EQ(isle.attribute(Attribute::agility), 2);
}

TEST(IslandBody, ThirstHungerAndExhaustionAreGraded) {
  for (const auto& [bar, perception] :
       {std::pair(50, 20), {51, 18}, {75, 18}, {76, 16}, {90, 16}, {91, 13}}) {
    TestIsland isle;
    isle.body().hunger = bar;
    EXPECT_EQ(isle.attribute(Attribute::perception), perception) << bar;
    std::swap(isle.body().hunger, isle.body().thirst);
    EXPECT_EQ(isle.attribute(Attribute::perception), perception) << bar;
  }
  TestIsland isle;
  isle.body().energy = 10;
  EXPECT_FALSE(isle.has(Condition::dizzy));
  isle.body().energy = 9;
  EXPECT_EQ(isle.attribute(Attribute::agility), 16);
  add_dose(isle.body(), Condition::dizzy, Severity::heavy);
  EXPECT_EQ(isle.attribute(Attribute::agility), 13);
}

TEST(IslandBody, PoisonAndBleedingEaseGradeByGrade) {
  TestIsland poisoned;
  add_dose(poisoned.body(), Condition::poisoned, Severity::medium);
  add_dose(poisoned.body(), Condition::poisoned, Severity::medium);
  poisoned.pass(6 * 60);
  EXPECT_THAT(poisoned.health(Part::torso), is_about(30 - 2 * 1.8 - 2 * 0.9 - 2 * 0.3));
  EXPECT_FALSE(poisoned.has(Condition::poisoned));

  TestIsland cut;
  cause_bleeding(cut.castaway(), Part::left_leg, Severity::heavy);
  cut.pass(270);
  EXPECT_THAT(cut.health(Part::torso), is_about(30 - 2 * 2.4 - 1.5 * 1.2 - 0.45));
  EXPECT_EQ(encode(cut.body().parts[Part::left_leg].wounds), R"({"injured":4050})");
}

TEST(IslandBody, ALimbIsInjuredThenFracturedThenLost) {
  TestIsland isle;
  const auto wounds_after = [&](const char* damage) {
    hurt(isle.castaway(), Part::left_leg, decode<Decimal>(damage));
    return encode(isle.body().parts[Part::left_leg].wounds);
  };
  EXPECT_EQ(wounds_after("7.5"), "{}");
  EXPECT_EQ(wounds_after("3.75"), R"({"injured":4320})");
  EXPECT_EQ(wounds_after("0.01"), R"({"injured":4320,"fractured":0})");
  EXPECT_EQ(wounds_after("9"), R"({"missing":0})");
}

TEST(IslandBody, ABandageHalvesTheLongestWoundAndComesOffWithANewOne) {
  TestIsland isle;
  isle.give({{"bandage", 2}});
  const Bandage arm{Role::builder, Part::left_arm};
  EXPECT_EQ(isle.act(arm), "no_need");
  inflict(isle.castaway(), Part::left_arm, Wound::burnt);
  cause_bleeding(isle.castaway(), Part::left_arm, Severity::light);
  EXPECT_EQ(isle.effort(arm), "10 min, 0 energy, P1");
  ASSERT_EQ(isle.act(arm), "ok");
  std::map<Wound, int>& wounds = isle.body().parts[Part::left_arm].wounds;
  EXPECT_EQ(encode(wounds), R"({"bandaged":2875})");

  hurt(isle.castaway(), Part::left_arm, 1);
  EXPECT_EQ(encode(wounds), R"({"injured":4320})");
  wounds[Wound::injured] = 100;
  ASSERT_EQ(isle.act(arm), "ok");
  EXPECT_EQ(encode(wounds), R"({"bandaged":360})");
}

TEST(IslandBody, AFractureHealsOnlyInASplint) {
  TestIsland isle;
  const Splint leg{Role::builder, Part::left_leg};
  inflict(isle.castaway(), Part::left_leg, Wound::fractured);
  isle.pass(600);
  EXPECT_THAT(isle.unmet(Gather{"dive"}), testing::ElementsAre("is:no_open_fracture"));
  EXPECT_EQ(isle.offer(leg).terms.costs, (Goods{{"any:rope", 1}, {"any:stick", 2}}));
  isle.give({{"stick", 2}, {"vine", 1}});
  EXPECT_EQ(isle.effort(leg), "20 min, 3 energy, E1, P1");
  ASSERT_EQ(isle.act(leg), "ok");
  EXPECT_EQ(encode(isle.body().parts[Part::left_leg].wounds), R"({"splinted":7200})");
  EXPECT_THAT(isle.unmet(Gather{"dive"}), testing::IsEmpty());
  EXPECT_THAT(isle.unmet(Gather{"climb-palm"}), testing::ElementsAre("is:sound_limbs"));

  hurt(isle.castaway(), Part::left_leg, 5);
  EXPECT_FALSE(has_wound(isle.body(), Part::left_leg, Wound::splinted));
  EXPECT_TRUE(has_wound(isle.body(), Part::left_leg, Wound::fractured));
}

TEST(IslandBody, HealingIsSharedSixWaysAndNeedsContentBars) {
  TestIsland isle;
  isle.health(Part::head) = 6;
  isle.pass(6 * 60);
  EXPECT_THAT(isle.health(Part::head), is_about(6.5));
  EXPECT_EQ(isle.health(Part::torso), 30);

  TestIsland hungry = isle;
  hungry.body().hunger = 51;
  hungry.pass(60);
  EXPECT_THAT(hungry.health(Part::head), is_about(6.5));
  add_dose(isle.body(), Condition::poisoned, Severity::light);
  isle.pass(60);
  EXPECT_THAT(isle.health(Part::head), is_about(6.5));
}

TEST(IslandBody, OneSidedMealsEndInMalnutrition) {
  TestIsland isle;
  isle.give({{"wild-berries", 34}, {"seaweed", 1}});
  const auto eat = [&](const char* food, int times) {
    for (int meal = 0; meal < times; ++meal) {
      isle.body().hunger = 20;
      EXPECT_EQ(isle.act(Eat{food}), "ok");
    }
    return encode(isle.body().nutrition);
  };
  EXPECT_EQ(eat("wild-berries", 1), R"({"vegetables":32,"meat":32,"fruits":35})");
  EXPECT_EQ(eat("wild-berries", 33), R"({"vegetables":0,"meat":0,"fruits":99})");
  EXPECT_EQ(isle.attribute(Attribute::endurance), 17);
  EXPECT_EQ(eat("seaweed", 1), R"({"vegetables":1,"meat":0,"fruits":98})");
}

TEST(IslandSleep, TheBedDecidesWhatComesOfIt) {
  struct Case {
    std::string bed;
    int energy;
    int healing;
    int strength;
  };
  for (const Case& each : std::vector<Case>{{"", 7, 0, 16},
                                            {"sleeping-mat", 8, 0, 18},
                                            {"shelter", 10, 1, 20},
                                            {"hut", 12, 2, 22},
                                            {"house", 15, 3, 24}}) {
    TestIsland isle;
    if (!each.bed.empty()) {
      isle.build(each.bed);
    }
    isle.set_time(1, 2);
    isle.wear("clothes");
    isle.body().energy = 10;
    isle.body().conditions[Condition::perfect_sleep] = 900;
    isle.health(Part::torso) = 20;
    ASSERT_EQ(isle.act(Sleep{Waking::in_the_morning}), "ok");
    EXPECT_EQ(isle.world.minute, 6 * 60);
    EXPECT_EQ(isle.body().energy, 10 + 4 * each.energy) << each.bed;
    EXPECT_THAT(isle.health(Part::torso), is_about(20 + 4 * each.healing / 6.0)) << each.bed;
    EXPECT_EQ(isle.attribute(Attribute::strength), each.strength) << each.bed;
    EXPECT_THAT(isle.body().conditions, testing::Each(testing::Pair(testing::_, 20 * 60)));
  }
}

TEST(IslandSleep, IsOfferedToTheTiredAndTheSleepy) {
  TestIsland isle;
  isle.wear("clothes");
  isle.body().energy = 50;
  EXPECT_EQ(isle.act(Sleep{}), "no_need");
  isle.body().energy = 49;
  isle.set_time(1, 17);
  EXPECT_EQ(isle.act(Sleep{Waking::in_the_morning}), "not_now");
  isle.set_time(1, 18);
  EXPECT_EQ(isle.effort(Sleep{Waking::in_the_morning}), "720 min, 0 energy");

  isle.body().energy = 90;
  isle.pass(20 * 60 - 1);
  EXPECT_FALSE(isle.has(Condition::sleepy));
  isle.pass(1);
  EXPECT_EQ(isle.attribute(Attribute::endurance), 16);
  isle.body().thirst = 0;
  ASSERT_EQ(isle.act(Sleep{}), "ok");
  EXPECT_FALSE(isle.has(Condition::sleepy));
}

TEST(IslandBody, APartThatIsHurtBelowHalfIsInjuredUnlessItIsInABandage) {
  TestIsland isle;
  isle.health(Part::torso) = 12;
  hurt(isle.castaway(), Part::torso, 1);
  EXPECT_TRUE(has_wound(isle.body(), Part::torso, Wound::injured));
  put_on_bandage(isle.body(), Part::torso);
  hurt(isle.castaway(), Part::torso, 1);
  EXPECT_TRUE(has_wound(isle.body(), Part::torso, Wound::bandaged));
}

}  // namespace
}  // namespace lw::island
