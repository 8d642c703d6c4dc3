// The cook makes dishes from the larder, which is the cook's own stock. Once the table holds
// enough, the bell calls everybody to supper.
#include <numeric>

#include "village/actions.hpp"
#include "village/book.hpp"
#include "village/day.hpp"
#include "village/goods.hpp"
#include "village/ground.hpp"
#include "village/news.hpp"
#include "village/place.hpp"
#include "village/results.hpp"
#include "village/villagers.hpp"
#include "village/walking.hpp"

namespace lw::village {
namespace {

const Recipe* find_dish(const std::string& id) {
  return find_by(rules().kitchen.dishes, &Recipe::id, id);
}

std::vector<Measure> next_measures(const World& world, Role role) {
  const KitchenRules& kitchen = rules().kitchen;
  const int cooked = world.times_done(role, std::string(CookDish::action_type));
  const int first = cooked % length(kitchen.amounts) * kitchen.measures_per_dish;
  std::vector<Measure> measures;
  for (int index = first; index < first + kitchen.measures_per_dish; ++index) {
    const int amount = nth(kitchen.amounts, index % length(kitchen.amounts));
    measures.push_back({amount, scoops_for(amount)});
  }
  return measures;
}

std::vector<CookDish> each_dish_in_reach(const World& world, Role role) {
  const Building* kitchen = find_building(world, BuildingKind::kitchen);
  std::vector<CookDish> cookings;
  for (const Recipe& dish : rules().kitchen.dishes) {
    if (kitchen != nullptr && can_be_had(world, dish.costs)) {
      cookings.push_back({kitchen->at, dish.id, next_measures(world, role)});
    }
  }
  return cookings;
}

bool is_exact(const Measure& measure) {
  const KitchenRules& kitchen = rules().kitchen;
  const bool has_odd_scoop =
      any_in(measure.scoops, [&](int scoop) { return !contains(kitchen.scoops, scoop); });
  return contains(kitchen.amounts, measure.amount) && !has_odd_scoop &&
         std::accumulate(measure.scoops.begin(), measure.scoops.end(), 0) == measure.amount;
}

Verdict is_measured_right(const World& world, const By<CookDish>& cook) {
  const KitchenRules& kitchen = rules().kitchen;
  if (find_dish(cook.dish) == nullptr) {
    return refuse(reason::no_such_choice);
  }
  if (length(cook.measures) != kitchen.measures_per_dish ||
      count_in(cook.measures, is_exact) != kitchen.measures_per_dish) {
    return refuse(reason::impossible_result);
  }
  if (!is_building(world, cook.at, BuildingKind::kitchen)) {
    return refuse(reason::nothing_there);
  }
  return refuse_unless(length(world.dishes) < kitchen.supper.most, reason::no_room);
}

Terms its_ingredients(const World& /*world*/, const By<CookDish>& cook) {
  return {.costs = find_dish(cook.dish)->costs};
}

void put_on_table(World& world, const By<CookDish>& cook) {
  world.dishes.push_back(cook.dish);
  report(world, cook.role, {{"dish", 1}});
  go_to_work(world, cook.role, cook.at);
}

std::vector<ServeSupper> at_the_table(const World& world, Role /*role*/) {
  const Building* table = find_building(world, BuildingKind::table);
  return table == nullptr ? std::vector<ServeSupper>{} : std::vector<ServeSupper>{{table->at}};
}

Verdict is_table_laid(const World& world, const By<ServeSupper>& serve) {
  if (!is_building(world, serve.at, BuildingKind::table)) {
    return refuse(reason::nothing_there);
  }
  return refuse_unless(length(world.dishes) >= rules().kitchen.supper.least && !is_night(world),
                       reason::not_yet);
}

/// Each guest gets a place of their own, on all sides of the table.
void ring_bell(World& world, const By<ServeSupper>& serve) {
  world.served = std::exchange(world.dishes, {});
  world.supper_day = world.day;
  Costs places = walking_costs(world);
  int side = 1;
  for (Villager& villager : world.villagers) {
    side = -side;
    const Tile place = nearest_open(places, serve.at + Tile{0, side});
    places[place] = impassable;
    villager.ticks_until_hungry = rules().life.meal_ticks;
    send(world, villager, Errand::feast, place);
  }
  for (const Role role : world.present) {
    go_to_work(world, role, serve.at);
  }
  report(world, serve.role, {{"supper", 1}});
  add_page_once(world, Milestone::supper, serve.at);
}

}  // namespace

std::vector<int> scoops_for(int amount) {
  std::vector<int> sizes = rules().kitchen.scoops;
  std::sort(sizes.rbegin(), sizes.rend());
  std::vector<int> scoops;
  for (const int size : sizes) {
    for (; amount >= size; amount -= size) {
      scoops.push_back(size);
    }
  }
  return scoops;
}

void add_kitchen_actions(Actions& actions) {
  actions.add<CookDish>({.who = Skill::cooking,
                         .minigame = "measure",
                         .candidates = each_dish_in_reach,
                         .check = is_measured_right,
                         .terms = its_ingredients,
                         .apply = put_on_table});
  actions.add<ServeSupper>({.who = Skill::cooking,
                            .candidates = at_the_table,
                            .check = is_table_laid,
                            .apply = ring_bell});
}

}  // namespace lw::village
