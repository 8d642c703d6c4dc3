// What loaded Wilds must satisfy before any rule may touch them.
#include <algorithm>

#include "wilds/body.hpp"
#include "wilds/jobs.hpp"
#include "wilds/wilds.hpp"

namespace lw::wilds {
namespace {

using craft::check_within;

// These keep arithmetic and memory safe. They are far wider than today's rules, so that tuning a
// figure never turns an older save away.
constexpr int max_figure = 100'000;
constexpr int max_count = 1'000'000;
constexpr int max_in_pot = 1'000;
constexpr int max_counter = 1'000'000'000;

void check_area(int area) {
  require(area > -max_counter && area < max_counter, "An area is out of range.");
}

void check_items(const Goods& goods, const std::string& list) {
  for (const auto& [item, count] : goods) {
    require(item_named(item).has_value(),
            list + " holds an unknown item " + json_quote(item) + ".");
    check_within(count, max_count, list);
    require(count > 0, list + " holds none of " + json_quote(item) + ".");
  }
}

const Kind& check_kind(const std::string& id) {
  require(find_kind(id) != nullptr, "A room holds an unknown kind " + json_quote(id) + ".");
  return *find_kind(id);
}

void check_room(const Room& room) {
  for (const Feature& feature : room.features) {
    check_items(feature.goods, "room");
    if (feature.specimen) {
      check_kind(feature.specimen->kind);
    }
  }
  for (const Exit& exit : room.exits) {
    if (exit.promise) {
      check_kind(*exit.promise);
    }
  }
}

void check_job(const std::optional<Job>& job) {
  if (!job) {
    return;
  }
  const JobRule* rule = rule_for(job->action);
  require(rule != nullptr && rule->manner != Manner::in_passing,
          "travellers holds an unknown job.");
  rule->read(job->action);
  check_within(job->ticks, max_figure, "job");
  check_within(job->ticks_left, job->ticks, "job");
  check_items(job->paid, "job");
  check_items(job->promised, "job");
}

void check_traveller(const Traveller& traveller) {
  check_within(traveller.health, max_count, "travellers");
  check_within(traveller.hunger, 100, "travellers");
  check_within(traveller.regenerated, max_figure, "travellers");
  for (const auto& [bonus, amount] : traveller.bonuses) {
    check_within(amount, max_figure, "bonuses");
  }
  check_job(traveller.job);
  check_job(traveller.shelved);
  check_items(traveller.pot, "pot");
  int foods = 0;
  for (const auto& [item, count] : traveller.pot) {
    require(meal_of(item).has_value(), "pot holds something that is no food.");
    check_within(foods += count, max_in_pot, "pot");
  }
}

void check_tools(const World& world) {
  for (const auto& [kind, tools] : world.tools) {
    for (const Tool& tool : tools) {
      require(as<Ingot>(tool.ingot).has_value(),
              "tools holds an unknown ingot " + json_quote(tool.ingot) + ".");
      check_within(tool.durability, max_figure, "tools");
      check_within(tool.overuse, max_in_pot, "tools");
    }
  }
}

void check_pan(const Pan& pan) {
  require(!pan.food || find_food(*pan.food) != nullptr, "pan holds something that is no food.");
  require(contains(offered_roles(), pan.cook), "pan names a role that this world lacks.");
  check_within(pan.heat, max_in_pot, "pan");
  check_within(pan.nearness, length(rules().work.pan.heat_per_second) - 1, "pan");
  check_within(pan.ticks_used, max_figure, "pan");
  for (const std::vector<Medium>& media : {pan.holds, pan.fried_in}) {
    require(std::adjacent_find(media.begin(), media.end(), std::greater_equal<>()) == media.end(),
            "pan holds its juices out of order.");
  }
}

void check_site(const Site& site) {
  require(rules().landmarks.most_kept.contains(site.kind), "A site is a town or a route.");
  check_area(site.area);
}

void check_visit(const Visit& visit) {
  check_site(visit.site);
  check_room(visit.room);
  check_within(visit.level, length(rules().landmarks.caves.levels) - 1, "visit");
  require(visit.battle.has_value() == (visit.site.kind == Landmark::nest),
          "Only a nest has a battle, and each has one.");
  if (visit.battle) {
    require(check_kind(visit.battle->monster.kind).monster.has_value(),
            "A battle is with no monster.");
    require(contains(offered_roles(), visit.battle->up) &&
                contains(offered_roles(), visit.battle->defender),
            "battle names a role that this world lacks.");
    check_within(visit.battle->health, max_figure, "battle");
    check_within(visit.battle->shots_left, max_figure, "battle");
  }
}

}  // namespace

void Place::validate(const World& world) {
  require(world.scenario == scenario_id && world.roles == offered_roles(),
          "These are not the Wilds of two.");
  require(world.travellers.size() == world.roles.size(), "travellers must hold each role once.");
  for (const Role role : world.roles) {
    require(world.travellers.contains(role), "travellers must hold each role once.");
    check_traveller(world.travellers.at(role));
  }
  check_items(world.bag, "bag");
  check_tools(world);
  check_pan(world.pan);
  for (const int number : {world.wood_tenths, world.torch_tenths, world.fire_ticks}) {
    check_within(number, max_figure, "The fire or the torch");
  }
  for (const auto& [effect, ticks] : world.effects) {
    check_within(ticks, max_count, "effects");
  }
  check_area(world.area);
  check_within(world.landmarks_found, max_counter, "landmarks_found");
  require(world.rooms_entered >= 0 && world.log.count >= 0, "A count is below zero.");
  for (const Event& event : world.log.events) {
    check_items(event.goods, "log");
  }
  check_room(world.outdoors);
  require(!world.outdoors.exits.empty(), "outdoors has no exit.");
  if (world.visit) {
    check_visit(*world.visit);
  }
  for (const Site& site : world.sites) {
    check_site(site);
  }
  for (const Range route : world.routes) {
    check_area(route.least);
    check_area(route.most);
  }
}

}  // namespace lw::wilds
