// Events come a few times a day, and only when they make sense. Trouble is mild, shows on the map,
// and can be mended at once.
#include "village/events.hpp"

#include "village/book.hpp"
#include "village/day.hpp"
#include "village/ground.hpp"
#include "village/growth.hpp"
#include "village/housing.hpp"
#include "village/news.hpp"
#include "village/place.hpp"
#include "village/sheep.hpp"
#include "village/villagers.hpp"
#include "village/walking.hpp"

namespace lw::village {
namespace {

/// Where the deer steps out to, from the thicket.
constexpr Tile deer_stroll{-1, 4};

void change_weather(World& world, Weather weather) {
  world.weather = weather;
  world.weather_ticks = rules().events.weather_ticks.draw(world.random);
}

/// The first day is for finding one's feet.
bool may_have_trouble(const World& world) {
  return world.day > 1;
}

const VillagerPlan* next_newcomer(const World& world) {
  return first_in(scenario_of(world).villagers, [&](const VillagerPlan& plan) {
    return find_by(world.villagers, &Villager::id, plan.id) == nullptr;
  });
}

bool has_bed_and_food(const World& world) {
  return has_free_bed(world) && total_of(world.basket) >= rules().life.spare_meals;
}

bool is_inviting(const World& world) {
  const VillagerPlan* newcomer = next_newcomer(world);
  const bool lacks_bed = any_in(world.villagers, [](const Villager& each) { return !each.home; });
  const bool is_thriving = world.bridge.state != BridgeState::planned && !world.is_food_short;
  return is_thriving && !lacks_bed && newcomer != nullptr &&
         (!newcomer->waits_for_bed || has_bed_and_food(world));
}

void welcome_newcomer(World& world) {
  const Scenario& scenario = scenario_of(world);
  world.villagers.push_back({.id = next_newcomer(world)->id,
                             .walker = {.at = scenario.way_in},
                             .ticks_until_hungry = rules().life.meal_ticks});
  send(world, world.villagers.back(), Errand::admire, scenario.centre);
  fill_free_beds(world);
  report(world, source::nature, {{"newcomer", 1}});
  const Villager& newcomer = world.villagers.back();
  add_page(world, Milestone::newcomer, newcomer.home.value_or(scenario.centre), newcomer.id);
  Place::add_new_content(world);
}

bool has_creaky_bridge(const World& world) {
  return may_have_trouble(world) && world.bridge.state == BridgeState::creaky;
}

void shake_bridge(World& world) {
  change_weather(world, Weather::storm);
  world.bridge.state = BridgeState::shaken;
}

bool has_wheat(const Plot& plot) {
  return plot.stage == PlotStage::growing || plot.stage == PlotStage::ripe;
}

bool is_wheat_tempting(const World& world) {
  const bool has_stray =
      any_in(world.sheep, [&](const Sheep& sheep) { return is_straying(world, sheep); });
  return may_have_trouble(world) && find_effect(world, Effect::pen) == nullptr && !has_stray &&
         !world.sheep.empty() && any_in(world.plots, has_wheat);
}

void let_sheep_stray(World& world) {
  Sheep& sheep = nth(world.sheep, world.random.between(0, length(world.sheep) - 1));
  const Tile wheat = first_in(world.plots, has_wheat)->area().last;
  if (set_out(walking_costs(world), sheep.walker, wheat)) {
    sheep.pasture = wheat;
  }
}

bool drinks_river_water(const World& world) {
  return may_have_trouble(world) && find_effect(world, Effect::clean_water) == nullptr &&
         !any_in(world.villagers, [](const Villager& each) { return each.has_tummy_ache; });
}

void give_tummy_ache(World& world) {
  nth(world.villagers, world.random.between(0, length(world.villagers) - 1)).has_tummy_ache = true;
}

bool has_something_growing(const World& world) {
  return any_in(world.plots, [](const Plot& plot) {
    return plot.stage == PlotStage::sown || plot.stage == PlotStage::growing;
  });
}

void let_it_rain(World& world) {
  change_weather(world, Weather::rain);
  for (Plot& plot : world.plots) {
    if (plot.stage == PlotStage::sown) {
      water(plot);
    }
  }
}

bool is_forest_inviting(const World& world) {
  const auto is_grown = [](const Tree& tree) { return tree.stage == TreeStage::grown; };
  return !world.deer && 2 * count_in(world.trees, is_grown) > length(world.trees);
}

void let_deer_visit(World& world) {
  const Tile thicket = scenario_of(world).thicket;
  world.deer = Deer{.walker = {.at = thicket}, .ticks_left = rules().events.deer_ticks};
  set_out_beside(walking_costs(world), world.deer->walker, thicket + deer_stroll);
}

struct EventRow {
  Event event;
  bool (*makes_sense)(const World&);
  void (*happen)(World&);
};

constexpr std::array event_rows{
    EventRow{Event::newcomer, is_inviting, welcome_newcomer},
    EventRow{Event::storm, has_creaky_bridge, shake_bridge},
    EventRow{Event::stray, is_wheat_tempting, let_sheep_stray},
    EventRow{Event::tummy_ache, drinks_river_water, give_tummy_ache},
    EventRow{Event::growing_weather, has_something_growing, let_it_rain},
    EventRow{Event::deer, is_forest_inviting, let_deer_visit},
};

void draw_event(World& world) {
  std::vector<EventRow> possible;
  for (const EventRow& row : event_rows) {
    if (!contains(world.events_today, row.event) && row.makes_sense(world)) {
      possible.push_back(row);
    }
  }
  if (!possible.empty() && length(world.events_today) < rules().events.most_a_day) {
    // A bed and food are a promise, which is not left to chance.
    const bool is_expected = possible.front().event == Event::newcomer && has_bed_and_food(world);
    const EventRow& row = is_expected ? possible.front() : world.random.pick(possible);
    world.events_today.push_back(row.event);
    row.happen(world);
  }
}

void move_weather_on(World& world) {
  constexpr int one_cloudy_spell_in = 3;
  if (world.weather == Weather::rain && !is_night(world)) {
    change_weather(world, Weather::rainbow);
  } else {
    change_weather(world,
                   world.random.one_in(one_cloudy_spell_in) ? Weather::cloudy : Weather::sunny);
  }
}

void live(World& world, Deer& deer) {
  const Tile thicket = scenario_of(world).thicket;
  if (deer.walker.is_walking()) {
    walk(world.map, deer.walker, rules().walking.effort_per_tick);
  } else if (elapse(deer.ticks_left)) {
    const bool is_gone =
        deer.walker.at == thicket || !set_out(walking_costs(world), deer.walker, thicket);
    if (is_gone) {
      world.deer.reset();
    }
  }
}

}  // namespace

void let_things_happen(World& world) {
  if (elapse(world.weather_ticks)) {
    move_weather_on(world);
  }
  if (world.deer) {
    live(world, *world.deer);
  }
  if (!is_night(world) && elapse(world.ticks_until_event)) {
    world.ticks_until_event = rules().events.ticks_between.draw(world.random);
    draw_event(world);
  }
}

}  // namespace lw::village
