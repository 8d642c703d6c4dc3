// Each effect of a potion, by a figure of play without it and with it.
#include "tests/support/test_wilds.hpp"
#include "wilds/campfire.hpp"
#include "wilds/rooms.hpp"

namespace lw::wilds {
namespace {

using test::rate_tolerance;
using test::TestWilds;

using Measure = std::function<double(TestWilds&)>;

struct EffectFigure {
  Effect effect;
  Measure measure;
  double sober;
  double drunk;
  /// For a mean that depends on luck.
  double tolerance = 0;
};

template <class Arguments>
Measure ticks_to(const Arguments& arguments, const Goods& goods = {}) {
  return [=](TestWilds& wilds) {
    wilds.light_fire();
    wilds.give(goods);
    return wilds.finish(arguments);
  };
}

template <class Arguments>
Measure held_after(const Arguments& arguments, const Goods& goods, const std::string& item) {
  return [=](TestWilds& wilds) {
    ticks_to(arguments, goods)(wilds);
    return wilds.world.held(item);
  };
}

template <class Arguments>
Measure coins_spent_on(const Arguments& arguments) {
  return [=](TestWilds& wilds) {
    wilds.world.shops = all_values<Shop>();
    wilds.world.services = all_values<Service>();
    wilds.world.routes = {{0, 1}};
    return 50 - held_after(arguments, {{"coin", 50}, {"rope", 1}}, "coin")(wilds);
  };
}

/// The places of what every measure finds in the room.
enum Laid { slate_at, reed_at, oak_at, hare_at, chest_at };

double axe_after_a_tree(TestWilds& wilds) {
  wilds.finish(Harvest{oak_at, ToolKind::axe});
  return wilds.tool(ToolKind::axe).durability;
}

double landmarks_of_a_walk(TestWilds& wilds) {
  wilds.finish(Walk{0});
  return wilds.world.landmarks_found;
}

double creatures_in_a_room(TestWilds& wilds) {
  return count_in(outdoor_room(wilds.world, {}).features, [](const Feature& each) {
    return each.specimen && family_of(*each.specimen).tools.empty();
  });
}

/// At a lake with this figure, and with nothing in the bag but what the cast takes.
Measure at_a_lake(int Lake::*figure, int value, const Measure& measure) {
  TestWilds scout;
  scout.enter_lake(figure, value);
  return [=, lake = scout.world.visit](TestWilds& wilds) {
    wilds.world.visit = lake;
    wilds.world.bag.clear();
    return measure(wilds);
  };
}

Measure catches_of(const Fish& cast, bool of_fish) {
  return [=](TestWilds& wilds) {
    ticks_to(cast, {{cast.with, 1}})(wilds);
    return count_in(wilds.world.bag,
                    [&](const auto& item) { return as<Raw>(item.first).has_value() == of_fish; });
  };
}

Measure left_after(const Exit& exit, const std::string& item) {
  return [=](TestWilds& wilds) {
    wilds.enter(Landmark::cave);
    wilds.world.room().exits.front() = exit;
    return held_after(Walk{0}, {{"torch", 1}, {"rope", 1}, {"gold-key", 1}}, item)(wilds);
  };
}

double doors_in_a_room(TestWilds& wilds) {
  return cave_room(wilds.world, {}, 0).exits.back().door ? 1 : 0;
}

double finds_in_a_chest(TestWilds& wilds) {
  wilds.finish(Loot{chest_at});
  return count_in(wilds.world.log.events,
                  [](const Event& event) { return event.what == Happening::gained; });
}

double keys_after_a_lockbox(TestWilds& wilds) {
  wilds.world.room().features = {{.lock = Lock::gold}};
  return held_after(Loot{0}, {{"gold-key", 1}}, "gold-key")(wilds);
}

double damage_of_traps(TestWilds& wilds) {
  wilds.enter(Landmark::mansion);
  wilds.finish(Walk{0});
  return 50 - wilds.me().health;
}

template <class Attack>
double damage_of(TestWilds& wilds) {
  const Battle& battle = wilds.fight({"troll"});
  ticks_to(Attack{}, {{"arrow", 1}})(wilds);
  return 60 - battle.health;
}

double strikes_in_a_round(TestWilds& wilds) {
  wilds.fight({"spider"});
  int strikes = 0;
  while (strikes < 10 && wilds.begin(Strike{}) == "ok") {
    ++strikes;
  }
  return strikes;
}

double damage_of_a_troll(TestWilds& wilds) {
  wilds.fight({"troll"});
  return wilds.take_a_hit();
}

double escapes_by_a_bad_dodge(TestWilds& wilds) {
  wilds.fight({"troll"}).shots_left = 0;
  const bool is_ducking_good = good_dodge_against(wilds.world, {"troll"}) == Dodge::duck;
  wilds.finish(Evade{is_ducking_good ? Dodge::jump : Dodge::duck});
  return wilds.me().health == 50 ? 1 : 0;
}

Measure health_after(int ticks) {
  return [=](TestWilds& wilds) {
    wilds.run_ticks(ticks);
    return wilds.me().health;
  };
}

double hunger_of_a_walk(TestWilds& wilds) {
  wilds.me().health = 100;
  wilds.finish(Walk{0});
  return wilds.hunger();
}

double tenths_burnt_in_a_minute(TestWilds& wilds) {
  wilds.light_fire();
  wilds.run_ticks(600);
  return 1000 - wilds.world.wood_tenths;
}

double percent_of_a_forgotten_berry(TestWilds& wilds) {
  ticks_to(AddToPan{{"berry"}}, {{"berry", 1}})(wilds);
  wilds.run_ticks(600);
  return dish_in_pan(wilds.world).percent;
}

double doublings_of_a_brew(TestWilds& wilds) {
  Brew brew;
  for (const Feature& plant : first_room(wilds.world).features) {
    brew.ingredients.push_back(id_of(Ingredient{*plant.specimen}));
    wilds.give({{brew.ingredients.back(), 1}});
  }
  brew.ingredients.resize(2);
  ticks_to(brew)(wilds);
  return as<Potion>(wilds.world.bag.rbegin()->first).value().doublings;
}

double effects_known(TestWilds& wilds) {
  return length(wilds.world.notebook.effects["oak.red.small"]);
}

std::vector<EffectFigure> effect_figures() {
  using enum Effect;
  const double luck = rate_tolerance;
  const std::string eel = "raw:eel.red.small";
  const Fish cast{Quarry::fish, "bait"};
  return {
      {swiftness, ticks_to(Walk{0}), 20, 10},
      {mining, ticks_to(Harvest{slate_at, ToolKind::drill}), 20, 10},
      {mining, ticks_to(Harvest{reed_at, ToolKind::scythe}), 30, 30},
      {reaping, ticks_to(Harvest{reed_at, ToolKind::scythe}), 30, 15},
      {reaping, ticks_to(Harvest{oak_at, ToolKind::axe}), 30, 15},
      {reaping, ticks_to(Harvest{slate_at, ToolKind::drill}), 20, 20},
      {bounty, held_after(Harvest{oak_at, ToolKind::axe}, {}, "wood"), 1, 2},
      {toughness, axe_after_a_tree, 4, 5},
      {mending, axe_after_a_tree, 4, 14},
      {scouting, landmarks_of_a_walk, 0.3, 0.6, luck},
      {luring, creatures_in_a_room, 0.35, 0.7, luck},
      {angling, at_a_lake(&Lake::bite_percent, 60, catches_of(cast, true)), 0.6, 0.8, luck},
      {angling, at_a_lake(&Lake::big_percent, 40, catches_of({Quarry::big_fish, eel}, true)), 0.4,
       0.6, luck},
      {patience, at_a_lake(&Lake::cast_ticks, 60, ticks_to(cast, {{"bait", 1}})), 60, 30},
      {baiting, at_a_lake(&Lake::cast_ticks, 60, held_after(cast, {{"bait", 1}}, "bait")), 0, 1},
      {salvage, at_a_lake(&Lake::junk_percent, 40, catches_of({Quarry::junk, "bait"}, false)), 0.4,
       0.7, luck},
      {night_sight, left_after({}, "torch"), 0, 1},
      {door_sense, doors_in_a_room, 0.12, 0.24, luck},
      {floating, left_after({.is_hole = true}, "rope"), 0, 1},
      {fortune, finds_in_a_chest, 1, 2},
      {lockpicking, left_after({.door = Lock::gold}, "gold-key"), 0, 0.5, luck},
      {lockpicking, keys_after_a_lockbox, 0, 0.5, luck},
      // Three steps in five spring a trap of 6 to 14, and its share is rounded down.
      {light_step, damage_of_traps, 6, 2.87, 0.4},
      {frailty, damage_of_traps, 6, 8.87, 0.55},
      {might, damage_of<Strike>, 8, 12},
      {haste, strikes_in_a_round, 2, 3},
      {stoneskin, damage_of_a_troll, 12, 6},
      {frailty, damage_of_a_troll, 12, 18},
      {evasion, escapes_by_a_bad_dodge, 0.15, 0.3, luck},
      {marksman, damage_of<Shoot>, 5, 7},
      {marksman, held_after(Catch{hare_at}, {{"arrow", 1}}, "raw:hare.red.small"), 0.7, 1, luck},
      {healing, health_after(0), 50, 75},
      {vigour, health_after(0), 50, 100},
      {vigour, health_after(1199), 100, 150},
      {vigour, health_after(1200), 100, 100},
      {regeneration, health_after(200), 60, 70},
      {satiety, hunger_of_a_walk, 1, 0.5},
      {embers, tenths_burnt_in_a_minute, 10, 5},
      {gourmet, percent_of_a_forgotten_berry, 25, 200},
      {precision, held_after(Extract{eel, "oil"}, {{eel, 1}}, "oil"), 0.8, 1, luck},
      {furnace, ticks_to(Smelt{{{"ore:iron", 1}}}, {{"ore:iron", 1}}), 102, 51},
      {tinkering, ticks_to(Forge{ToolKind::axe, "ingot:tin"}, {{"ingot:tin", 5}}), 66, 33},
      {haggling, coins_spent_on(Buy{{"rope"}}), 9, 6},
      {haggling, coins_spent_on(Sell{{"rope"}}), -3, -6},
      {haggling, coins_spent_on(Repair{ToolKind::axe, Remedy::smith}), 6, 4},
      {patronage, coins_spent_on(Analyse{{"ingredient:oak.red.small"}}), 6, 0},
      {patronage, coins_spent_on(Scan{}), 3, 0},
      {wayfaring, coins_spent_on(TakeRoute{1}), 12, 6},
      {potency, doublings_of_a_brew, 0, 1},
      {insight, effects_known, 0, 2},
      {sloth, ticks_to(Walk{0}), 20, 30},
      {craving, hunger_of_a_walk, 1, 2}};
}

TEST(WildsEffects, EachChangesItsFigureByItsOwnAmount) {
  TestWilds sober;
  sober.me().health = 50;
  sober.tool(ToolKind::axe).durability = 5;
  sober.give({{"ingredient:oak.red.small", 1}});
  for (const char* kind : {"slate", "reed", "oak", "hare"}) {
    sober.put({kind});
  }
  sober.world.room().features.push_back({.goods = {{"goblet", 1}}, .is_chest = true});

  std::set<Effect> measured;
  for (const EffectFigure& figure : effect_figures()) {
    SCOPED_TRACE(name_of(figure.effect));
    TestWilds drunk = sober;
    drunk.give({{id_of(Potion{figure.effect}), 1}});
    drunk.finish(Drink{{id_of(Potion{figure.effect})}});
    const int trials = figure.tolerance > 0 ? 2000 : 8;
    EXPECT_NEAR(mean_of(sober, trials, figure.measure), figure.sober, figure.tolerance);
    EXPECT_NEAR(mean_of(drunk, trials, figure.measure), figure.drunk, figure.tolerance);
    measured.insert(figure.effect);
  }
  EXPECT_EQ(measured.size(), all_values<Effect>().size());
}

}  // namespace
}  // namespace lw::wilds
