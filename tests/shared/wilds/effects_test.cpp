// Each effect moves a figure of play in the way that its name promises.
#include "tests/support/test_wilds.hpp"
#include "wilds/campfire.hpp"
#include "wilds/landmarks.hpp"
#include "wilds/prices.hpp"
#include "wilds/rooms.hpp"

namespace lw::wilds {
namespace {

using test::TestWilds;
using Measure = std::function<double(TestWilds&)>;

double walking_ticks(TestWilds& wilds) {
  return wilds.finish(Walk{0});
}

Measure harvest_ticks(const char* kind, ToolKind tool) {
  return [=](TestWilds& wilds) { return wilds.finish(Harvest{wilds.put({kind}), tool}); };
}

double wood_of_a_tree(TestWilds& wilds) {
  wilds.finish(Harvest{wilds.put({"oak"}), ToolKind::axe});
  return wilds.world.held("wood");
}

double axe_after_a_tree(TestWilds& wilds) {
  wood_of_a_tree(wilds);
  return wilds.tool(ToolKind::axe).durability;
}

double hunger_of_a_walk(TestWilds& wilds) {
  wilds.finish(Walk{0});
  return (wilds.me().hunger * 100).rounded();
}

double cast_ticks(TestWilds& wilds, Quarry quarry) {
  wilds.enter(Landmark::lake);
  wilds.world.bag = {{"bait", 1}};
  return wilds.finish(Fish{quarry, "bait"});
}

double left_after(TestWilds& wilds, const Exit& exit, const std::string& item) {
  wilds.enter(Landmark::cave);
  wilds.give({{"torch", 1}, {"rope", 1}, {"gold-key", 1}});
  wilds.world.room().exits.front() = exit;
  wilds.finish(Walk{0});
  return wilds.world.held(item);
}

double health_after_an_attack(TestWilds& wilds) {
  wilds.enter(Landmark::nest);
  wilds.world.visit->battle->shots_left = 0;
  wilds.finish(Evade{});
  return wilds.me().health;
}

template <class Attack>
double damage_of(TestWilds& wilds) {
  wilds.enter(Landmark::nest);
  wilds.give({{"arrow", 1}});
  const int before = wilds.world.visit->battle->health;
  wilds.finish(Attack{});
  return before - wilds.world.visit->battle->health;
}

Measure health_after(int ticks) {
  return [=](TestWilds& wilds) {
    wilds.run_ticks(ticks);
    return wilds.me().health;
  };
}

template <class Arguments>
Measure fireside_ticks(const Goods& goods, const Arguments& arguments) {
  return [=](TestWilds& wilds) {
    wilds.light_fire();
    wilds.give(goods);
    return wilds.finish(arguments);
  };
}

double doublings_of_a_brew(TestWilds& wilds) {
  wilds.world.outdoors = first_room(wilds.world);
  wilds.light_fire();
  Brew brew;
  for (const int at : {0, 1}) {
    brew.ingredients.push_back(id_of(Ingredient{*nth(wilds.world.outdoors.features, at).specimen}));
    wilds.give({{brew.ingredients.back(), 1}});
  }
  wilds.finish(brew);
  return as<Potion>(wilds.world.bag.rbegin()->first).value().doublings;
}

std::map<Effect, Measure> figures_that_rise() {
  using enum Effect;
  return {
      {bounty, wood_of_a_tree},
      {toughness, axe_after_a_tree},
      {mending, axe_after_a_tree},
      {scouting,
       [](TestWilds& wilds) {
         wilds.finish(Walk{0});
         return wilds.world.landmarks_found;
       }},
      {luring, [](TestWilds& wilds) { return length(outdoor_room(wilds.world, {}).features); }},
      {angling,
       [](TestWilds& wilds) {
         cast_ticks(wilds, Quarry::fish);
         return total_of(wilds.world.bag);
       }},
      {baiting,
       [](TestWilds& wilds) {
         cast_ticks(wilds, Quarry::fish);
         return wilds.world.held("bait");
       }},
      {salvage,
       [](TestWilds& wilds) {
         cast_ticks(wilds, Quarry::junk);
         return count_in(wilds.world.bag, [](const auto& item) { return !as<Raw>(item.first); });
       }},
      {night_sight, [](TestWilds& wilds) { return left_after(wilds, {}, "torch"); }},
      {door_sense,
       [](TestWilds& wilds) { return cave_room(wilds.world, {}, 0).exits.back().door ? 1 : 0; }},
      {floating, [](TestWilds& wilds) { return left_after(wilds, {.is_hole = true}, "rope"); }},
      {fortune,
       [](TestWilds& wilds) {
         wilds.world.room().features = {{.is_chest = true}};
         wilds.finish(Loot{0});
         return total_of(wilds.world.bag);
       }},
      {lockpicking,
       [](TestWilds& wilds) { return left_after(wilds, {.door = Lock::gold}, "gold-key"); }},
      {light_step,
       [](TestWilds& wilds) {
         wilds.enter(Landmark::mansion);
         wilds.finish(Walk{0});
         return wilds.me().health;
       }},
      {might, damage_of<Strike>},
      {haste,
       [](TestWilds& wilds) {
         wilds.enter(Landmark::nest);
         return wilds.world.visit->battle->shots_left;
       }},
      {stoneskin, health_after_an_attack},
      {evasion, health_after_an_attack},
      {marksman, damage_of<Shoot>},
      {healing, health_after(0)},
      {vigour,
       [](TestWilds& wilds) {
         wilds.me().health = 100;
         return health_after(40)(wilds);
       }},
      {regeneration, health_after(40)},
      {embers,
       [](TestWilds& wilds) {
         wilds.light_fire();
         wilds.run_ticks(60);
         return wilds.world.wood_tenths;
       }},
      {gourmet,
       [](TestWilds& wilds) {
         fireside_ticks({{"berry", 1}}, AddToPan{{"berry"}})(wilds);
         wilds.run_ticks(200);
         return dish_in_pan(wilds.world).percent;
       }},
      {precision,
       [](TestWilds& wilds) {
         fireside_ticks({{"raw:eel.red.small", 1}}, Extract{"raw:eel.red.small", "oil"})(wilds);
         return wilds.world.held("oil");
       }},
      {potency, doublings_of_a_brew},
      {insight, [](TestWilds& wilds) { return length(wilds.world.notebook.effects); }},
      {sloth, walking_ticks},
      {craving, hunger_of_a_walk}};
}

std::map<Effect, Measure> figures_that_fall() {
  using enum Effect;
  return {{swiftness, walking_ticks},
          {mining, harvest_ticks("slate", ToolKind::drill)},
          {reaping, harvest_ticks("reed", ToolKind::scythe)},
          {patience, [](TestWilds& wilds) { return cast_ticks(wilds, Quarry::fish); }},
          {satiety, hunger_of_a_walk},
          {furnace, fireside_ticks({{"ore:tin", 1}}, Smelt{{{"ore:tin", 1}}})},
          {tinkering, fireside_ticks({{"fiber", 3}}, Craft{{"rope"}})},
          {haggling, [](TestWilds& wilds) { return price_to_buy(wilds.world, Plain{"rope"}); }},
          {patronage, [](TestWilds& wilds) { return fee_for(wilds.world, Service::analysis); }},
          {wayfaring, [](TestWilds& wilds) { return fare_of(wilds.world); }},
          {frailty, health_after_an_attack}};
}

/// By how much a potion moves the mean, with the same luck.
double change_by(Effect effect, const Measure& measure) {
  constexpr int trials = 60;
  TestWilds sober;
  sober.me().health = 50;
  sober.tool(ToolKind::axe).durability = 5;
  sober.give({{"ingredient:oak.red.small", 1}});
  TestWilds drunk = sober;
  drunk.give({{id_of(Potion{effect}), 1}});
  drunk.finish(Drink{{id_of(Potion{effect})}});
  return mean_of(drunk, trials, measure) - mean_of(sober, trials, measure);
}

TEST(WildsEffects, EachDoesWhatItSays) {
  std::set<Effect> measured;
  for (const auto& [effect, measure] : figures_that_rise()) {
    EXPECT_GT(change_by(effect, measure), 0) << name_of(effect);
    measured.insert(effect);
  }
  for (const auto& [effect, measure] : figures_that_fall()) {
    EXPECT_LT(change_by(effect, measure), 0) << name_of(effect);
    measured.insert(effect);
  }
  EXPECT_EQ(measured.size(), all_values<Effect>().size());
}

}  // namespace
}  // namespace lw::wilds
