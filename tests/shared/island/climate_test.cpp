// Weather, temperature and wetness, and what rain does to fires, torches and the collector.
#include "island/climate.hpp"

#include "tests/support/test_island.hpp"

namespace lw::island {
namespace {

using namespace test;
using testing::ElementsAre;

TestIsland beside_a_fire(const std::string& fire = "campfire") {
  TestIsland isle;
  isle.go_to("camp");
  isle.build(fire);
  isle.site().fuel = 5;
  isle.site().is_burning = true;
  return isle;
}

TEST(IslandClimate, TheHourSetsTheTemperatureAndTheWeatherShiftsIt) {
  const auto day_under = [](Weather weather) {
    TestIsland isle;
    isle.world.weather = weather;
    std::string steps;
    for (int hour = 0; hour < 24; ++hour) {
      isle.set_time(1, hour);
      steps += "Cc-hH"[static_cast<int>(island_temperature(isle.world))];
    }
    return steps;
  };
  EXPECT_EQ(day_under(Weather::cloudy), "ccccccc----hhhhhh-----cc");
  EXPECT_EQ(day_under(Weather::clear), "-------hhhhHHHHHHhhhhh--");
  EXPECT_EQ(day_under(Weather::windy), "CCCCCCCcccc------cccccCC");
  EXPECT_EQ(day_under(Weather::rainy), "CCCCCCCcccc------cccccCC");
  EXPECT_EQ(day_under(Weather::stormy), "CCCCCCCCCCCccccccCCCCCCC");
}

TEST(IslandClimate, EachWeatherComesAsOftenAndLastsAsLongAsItShould) {
  TestIsland isle;
  std::map<Weather, std::vector<int>> lengths;
  for (int spell = 0; spell < 20'000; ++spell) {
    begin_weather(isle.world, draw_weather(isle.world.random));
    lengths[isle.world.weather].push_back(isle.world.weather_minutes_left);
  }
  for (const auto& [weather, percent, most_hours] : {std::tuple(Weather::clear, 30, 16),
                                                     {Weather::cloudy, 20, 16},
                                                     {Weather::windy, 20, 10},
                                                     {Weather::rainy, 20, 4},
                                                     {Weather::stormy, 10, 3}}) {
    const auto [least, most] =
        std::minmax_element(lengths[weather].begin(), lengths[weather].end());
    EXPECT_NEAR(length(lengths[weather]) / 200.0, percent, 1);
    EXPECT_NEAR(*least, 60, 2);
    EXPECT_NEAR(*most, most_hours * 60, 2);
  }
}

TEST(IslandClimate, ShadeAndARoofCoolByOneStepTogether) {
  TestIsland isle;
  isle.world.weather = Weather::clear;
  isle.set_time(1, 12);
  isle.wear("baseball-hat");
  EXPECT_EQ(body_temperature(isle.world, Role::builder), Temperature::hot);
  isle.build("shelter");
  EXPECT_EQ(body_temperature(isle.world, Role::builder), Temperature::hot);
  isle.castaway().worn.clear();
  EXPECT_EQ(body_temperature(isle.world, Role::builder), Temperature::hot);
}

TEST(IslandClimate, FireAndClothesEachWarmByOneStepAndWetnessCools) {
  TestIsland isle = beside_a_fire();
  isle.world.weather = Weather::windy;
  isle.set_time(1, 23);
  EXPECT_EQ(body_temperature(isle.world, Role::builder), Temperature::cold);
  isle.wear("clothes");
  EXPECT_EQ(body_temperature(isle.world, Role::builder), Temperature::normal);
  isle.world.weather = Weather::cloudy;
  EXPECT_EQ(body_temperature(isle.world, Role::builder), Temperature::normal);
  isle.body().conditions[Condition::wet] = 60;
  EXPECT_EQ(body_temperature(isle.world, Role::builder), Temperature::cold);
}

TEST(IslandClimate, TemperatureBendsThirstAndHunger) {
  for (const auto& [weather, hour, thirst, hunger] : {std::tuple(Weather::cloudy, 12, 5.0, 1.5),
                                                      {Weather::clear, 12, 6.0, 1.5},
                                                      {Weather::cloudy, 2, 3.6, 1.875},
                                                      {Weather::windy, 2, 3.6, 2.25}}) {
    TestIsland isle;
    isle.world.weather = weather;
    isle.set_time(1, hour);
    isle.pass(60);
    EXPECT_THAT(isle.body().thirst, is_about(thirst));
    EXPECT_THAT(isle.body().hunger, is_about(hunger));
  }
}

TEST(IslandClimate, OverAnHourOfGreatHeatOverheatsUntilHalfAnHourAfter) {
  TestIsland isle;
  isle.go_to("spring");
  EXPECT_EQ(isle.act(TakeComfort{"wash-at-spring"}), "no_need");
  isle.world.weather = Weather::clear;
  isle.set_time(1, 11);
  isle.pass(60);
  EXPECT_FALSE(isle.has(Condition::overheated));
  isle.pass(30);
  EXPECT_EQ(isle.attribute(Attribute::endurance), 16);

  TestIsland washed = isle;
  EXPECT_EQ(washed.effort(TakeComfort{"wash-at-spring"}), "5 min, 1 energy");
  ASSERT_EQ(washed.act(TakeComfort{"wash-at-spring"}), "ok");
  EXPECT_EQ(washed.body().conditions.at(Condition::overheated), 15);
  washed.pass(60);
  EXPECT_FALSE(washed.has(Condition::overheated));

  isle.world.weather = Weather::cloudy;
  isle.pass(29);
  EXPECT_TRUE(isle.has(Condition::overheated));
  isle.pass(1);
  EXPECT_FALSE(isle.has(Condition::overheated));
}

TEST(IslandClimate, TenMinutesOfRainWetUnlessUnderARoofOrARaincoat) {
  TestIsland isle;
  isle.world.weather = Weather::rainy;
  isle.pass(9);
  EXPECT_FALSE(isle.has(Condition::wet));

  TestIsland coated = isle;
  coated.wear("makeshift-raincoat");
  coated.pass(30);
  coated.castaway().worn.clear();
  coated.pass(9);
  EXPECT_FALSE(coated.has(Condition::wet));

  TestIsland sheltered = isle;
  sheltered.build("shelter");
  sheltered.pass(30);
  EXPECT_FALSE(sheltered.has(Condition::wet));
  ASSERT_EQ(sheltered.act(Travel{"forest"}), "ok");
  EXPECT_TRUE(sheltered.has(Condition::wet));

  isle.pass(1);
  EXPECT_TRUE(isle.has(Condition::wet));
}

TEST(IslandClimate, DryingTakesTwoHoursOrOneInTheHeat) {
  for (const auto& [hour, minutes] : {std::pair(7, 120), {12, 60}}) {
    TestIsland isle;
    isle.set_time(1, hour);
    isle.world.weather = Weather::rainy;
    isle.pass(20);
    isle.world.weather = Weather::cloudy;
    isle.pass(minutes - 1);
    EXPECT_TRUE(isle.has(Condition::wet));
    isle.pass(1);
    EXPECT_FALSE(isle.has(Condition::wet));
  }
}

TEST(IslandClimate, ARainyNightFreezesTheWetAndAFurnaceHelps) {
  TestIsland isle = beside_a_fire();
  isle.wear("clothes");
  isle.set_time(1, 23);
  isle.world.weather = Weather::rainy;
  TestIsland by_furnace = isle;
  isle.pass(75);
  EXPECT_FALSE(isle.site().is_burning);
  EXPECT_TRUE(isle.has(Condition::freezing));
  EXPECT_THAT(isle.unmet(TakeComfort{"sit-by-fire"}), ElementsAre("is:burning_fire"));

  by_furnace.build("furnace");
  by_furnace.pass(75);
  EXPECT_TRUE(by_furnace.has(Condition::wet));
  EXPECT_FALSE(by_furnace.has(Condition::freezing));

  isle.world.weather = Weather::cloudy;
  isle.site().is_burning = true;
  ASSERT_EQ(isle.act(TakeComfort{"sit-by-fire"}), "ok");
  EXPECT_EQ(encode(isle.body().conditions), R"({"wet":100,"freezing":10})");
}

TEST(IslandFire, EachHearthHoldsAndBurnsItsOwnAmount) {
  for (const auto& [fire, holds, burns] :
       {std::tuple("campfire", 5, 1.0), {"fireplace", 15, 1.0}, {"furnace", 20, 0.7}}) {
    TestIsland isle = beside_a_fire(fire);
    isle.give({{"stick", 30}});
    while (isle.act(AddFuel{"stick"}) == "ok") {
    }
    EXPECT_EQ(isle.site().fuel, holds);
    isle.pass(120);
    EXPECT_THAT(isle.site().fuel, is_about(holds - 2 * burns));
  }
}

TEST(IslandFire, EachFuelAddsItsHoursAndAnEmptyFireGoesOut) {
  TestIsland isle = beside_a_fire();
  for (const auto& [item, fuel] : std::map<std::string, double>{{"log", 3},
                                                                {"stick", 1},
                                                                {"rope", 0.7},
                                                                {"vine", 0.5},
                                                                {"threads", 0.3},
                                                                {"cloth", 0.3},
                                                                {"bandage", 0.3},
                                                                {"moss", 0.2},
                                                                {"grass", 0.1}}) {
    isle.site().fuel = 0;
    isle.give({{item, 1}});
    EXPECT_EQ(isle.effort(AddFuel{item}), "0 min, 0 energy");
    ASSERT_EQ(isle.act(AddFuel{item}), "ok");
    EXPECT_THAT(isle.site().fuel, is_about(fuel)) << item;
  }
  isle.give({{"leaves", 1}, {"bow", 1}});
  EXPECT_EQ(isle.act(AddFuel{"leaves"}), "nothing_there");
  EXPECT_EQ(isle.act(AddFuel{"bow"}), "nothing_there");
  isle.pass(30);
  EXPECT_FALSE(isle.site().is_burning);
  EXPECT_EQ(isle.act(LightFire{"friction"}), "nothing_there");
}

TEST(IslandFire, CanBeLitInFourWays) {
  TestIsland cold = beside_a_fire();
  ASSERT_EQ(cold.act(PutOutFire{}), "ok");
  EXPECT_EQ(cold.site().fuel, 5);
  cold.give({{"stick", 1}});
  EXPECT_THAT(cold.unmet(LightFire{"friction"}), ElementsAre("stick"));
  EXPECT_THAT(cold.unmet(LightFire{"bow-drill"}), ElementsAre("bow"));
  EXPECT_THAT(cold.unmet(LightFire{"flints"}), ElementsAre("pair-of-flints"));
  EXPECT_THAT(cold.unmet(LightFire{"torch"}), ElementsAre("is:lit_torch"));

  cold.give({{"stick", 1}, {"bow", 1}, {"pair-of-flints", 1}});
  cold.wear("torch").is_lit = true;
  for (const auto& [way, effort, sticks, flint] :
       {std::tuple("bow-drill", "15 min, 3 energy", 1, 20),
        {"flints", "10 min, 1 energy", 2, 19},
        {"friction", "30 min, 5 energy", 1, 20},
        {"torch", "0 min, 0 energy", 2, 20}}) {
    TestIsland isle = cold;
    EXPECT_EQ(isle.effort(LightFire{way}), effort);
    ASSERT_EQ(isle.act(LightFire{way}), "ok");
    EXPECT_TRUE(isle.site().is_burning);
    EXPECT_EQ(isle.held("stick"), sticks) << way;
    EXPECT_EQ(find_by(isle.castaway().bag, &Lot::item, "pair-of-flints")->health, flint) << way;
  }
  EXPECT_NEAR(percent_of(cold, 1000,
                         [](TestIsland& isle) {
                           isle.act(LightFire{"friction"});
                           return isle.body().parts[Part::right_arm].wounds.contains(Wound::burnt);
                         }),
              10, 3);

  cold.build("shelter");
  cold.world.weather = Weather::rainy;
  EXPECT_THAT(cold.unmet(LightFire{"torch"}), ElementsAre("is:fire_out_of_rain"));
  cold.build("furnace");
  EXPECT_EQ(cold.act(LightFire{"torch"}), "ok");
}

TEST(IslandFire, ATorchBurnsDownAnywhereButInTheStorageOrTheRain) {
  TestIsland isle = beside_a_fire();
  isle.build("small-storage");
  isle.give({{"torch", 1}});
  const int piece = isle.castaway().bag.front().piece;
  ASSERT_EQ(isle.act(SetTorch{piece, true}), "ok");
  isle.pass(90);
  EXPECT_EQ(isle.castaway().bag.front().health, 97);

  TestIsland dropped = isle;
  ASSERT_EQ(dropped.act(Drop{{"torch", 1, piece}}), "ok");
  dropped.site().piles[Spot::ground].front().health = 1;
  dropped.pass(30);
  EXPECT_TRUE(dropped.site().piles[Spot::ground].empty());

  TestIsland stored = isle;
  ASSERT_EQ(stored.act(Store{{"torch", 1, piece}}), "ok");
  EXPECT_FALSE(stored.site().piles[Spot::storage].front().is_lit);

  isle.build("shelter");
  isle.world.weather = Weather::rainy;
  isle.pass(10);
  EXPECT_TRUE(isle.castaway().bag.front().is_lit);
  ASSERT_EQ(isle.act(Travel{"forest"}), "ok");
  EXPECT_FALSE(isle.castaway().bag.front().is_lit);
  EXPECT_EQ(isle.act(SetTorch{piece, true}), "not_now");
}

TEST(IslandCollector, FillsInRainAndGivesDrinksBottlesAndAWash) {
  TestIsland isle;
  isle.go_to("camp");
  isle.build("rain-collector");
  isle.world.weather = Weather::rainy;
  isle.pass(3);
  EXPECT_THAT(isle.site().rainwater, is_about(0.5));
  EXPECT_THAT(isle.unmet(TakeComfort{"drink-rainwater"}), ElementsAre("rainwater"));
  isle.world.weather = Weather::stormy;
  isle.pass(4);
  EXPECT_THAT(isle.site().rainwater, is_about(1.5));
  isle.pass(60);
  EXPECT_EQ(isle.site().rainwater, 2);

  isle.world.weather = Weather::clear;
  isle.set_time(1, 12);
  TestIsland washed = isle;
  ASSERT_EQ(washed.act(TakeComfort{"wash-in-rainwater"}), "ok");
  EXPECT_THAT(washed.site().rainwater, is_about(1.5));

  isle.body().thirst = 50;
  isle.give({{"empty-bottle", 1}});
  ASSERT_EQ(isle.act(TakeComfort{"drink-rainwater"}), "ok");
  EXPECT_EQ(isle.body().thirst.floor(), 15);
  ASSERT_EQ(isle.act(TakeComfort{"fill-bottle"}), "ok");
  EXPECT_EQ(isle.held("bottle-of-water"), 1);
  EXPECT_EQ(isle.held("empty-bottle"), 0);
  EXPECT_EQ(isle.site().rainwater, 0);
}

TEST(IslandClimate, ReachingARoofStartsTheTenMinutesOver) {
  TestIsland isle;
  isle.build("shelter");
  isle.go_to("forest");
  isle.world.weather = Weather::rainy;
  ASSERT_EQ(isle.act(Travel{"beach"}), "ok");
  EXPECT_TRUE(isle.has(Condition::wet));
  EXPECT_FALSE(isle.body().exposure.contains(Condition::wet));
}

}  // namespace
}  // namespace lw::island
