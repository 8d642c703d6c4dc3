// A villager's day: needs come first, then work, then a pastime. Each project changes a pastime.
#include "village/villagers.hpp"

#include "village/day.hpp"
#include "village/ground.hpp"
#include "village/jobs.hpp"
#include "village/regions.hpp"
#include "village/walking.hpp"

namespace lw::village {
namespace {

constexpr int stroll_spread = 2;
constexpr int onlooker_steps = 12;
/// From one sight to the next, a villager gets everywhere without spending the day on the road.
constexpr int outing_steps = 22;
/// Without a bed one sleeps near the basket, where the players will notice.
constexpr Tile sleeping_spot_from_basket{-1, 2};
constexpr std::array adult_pastimes{Errand::stroll, Errand::stroll, Errand::visit,
                                    Errand::visit,  Errand::chat,   Errand::chat,
                                    Errand::drink,  Errand::toilet, Errand::sail};
constexpr std::array child_pastimes{Errand::stroll, Errand::visit, Errand::visit,
                                    Errand::play,   Errand::play,  Errand::play,
                                    Errand::chat,   Errand::drink, Errand::toilet};

void begin(World& world, Villager& villager, Errand errand, bool has_way) {
  villager.errand = has_way ? errand : Errand::stroll;
  villager.has_arrived = false;
  villager.busy_ticks = rules().life.stay_ticks.at(villager.errand).draw(world.random);
}

void send_beside(World& world, Villager& villager, Errand errand, Tile thing) {
  begin(world, villager, errand, set_out_beside(walking_costs(world), villager.walker, thing));
}

/// Beside the goal if another is bound for it, so that a crowd does not melt into a heap.
Tile own_place_at(const World& world, const Costs& costs, const Villager& villager, Tile goal) {
  constexpr std::array<Tile, 7> sidesteps{
      {{-1, 0}, {1, 0}, {-1, 1}, {1, 1}, {0, 1}, {-2, 0}, {2, 0}}};
  const auto is_taken = [&](Tile place) {
    return any_in(world.villagers, [&](const Villager& other) {
      return &other != &villager && other.walker.goal() == place;
    });
  };
  if (!is_taken(goal)) {
    return goal;
  }
  const Tile* sidestep = first_in(
      sidesteps, [&](Tile step) { return is_open(costs, goal + step) && !is_taken(goal + step); });
  return sidestep == nullptr ? goal : goal + *sidestep;
}

Tile somewhere_near(World& world, Tile place) {
  const int across = world.random.between(-stroll_spread, stroll_spread);
  const int down = world.random.between(-1, 1);
  return place + Tile{across, down};
}

void stroll(World& world, Villager& villager) {
  std::vector<Tile> haunts = scenario_of(world).haunts;
  std::erase_if(haunts, [&](Tile haunt) {
    return !is_on_open_bank(world, haunt) || is_clouded(world, haunt);
  });
  const Tile haunt = haunts.empty() ? villager.walker.at : world.random.pick(haunts);
  send(world, villager, Errand::stroll, somewhere_near(world, haunt));
}

bool is_free(const Villager& villager) {
  return villager.errand == Errand::stroll && !villager.has_tummy_ache;
}

void look_for_company(World& world, Villager& villager) {
  Villager* other = first_in(world.villagers, [&](const Villager& each) {
    return &each != &villager && is_free(each) && each.has_arrived &&
           steps_between(each.walker.at, villager.walker.at) < onlooker_steps / 2;
  });
  if (other == nullptr) {
    stroll(world, villager);
    return;
  }
  send(world, villager, Errand::chat, other->walker.at + Tile{1, 0});
  if (villager.errand == Errand::chat) {
    send(world, *other, Errand::chat, other->walker.at);
    // They wait for each other: a step across grass takes about a second.
    other->busy_ticks += length(villager.walker.path) * ticks_per_second;
  }
}

Tile river_bank(const World& world) {
  Tile bank = world.bridge.at + Tile{0, -1};
  while (world.map.is(bank, Terrain::water)) {
    --bank.x;
  }
  return bank;
}

/// To the front of the project that has an effect, or else to where one makes do without it.
void visit(World& world, Villager& villager, Errand errand, Effect effect, Tile makeshift) {
  const Project* project = find_effect(world, effect);
  send(world, villager, errand, project == nullptr ? makeshift : project->at + Tile{0, 1});
}

/// Where there can never be one, no child misses it.
bool plans_playground(const World& world) {
  return any_in(world.projects,
                [](const Project& project) { return rules_of(project).effect == Effect::play; });
}

void go_on_an_outing(World& world, Villager& villager) {
  std::vector<Tile> sights;
  for (const Project& project : world.projects) {
    const bool is_near = steps_between(project.at, villager.walker.at) <= outing_steps;
    if (project.is_built && is_near && rules_of(project).effect == Effect::outing) {
      sights.push_back(project.at);
    }
  }
  if (sights.empty()) {
    stroll(world, villager);
    return;
  }
  const Tile sight = world.random.pick(sights);
  const Tile in_front{world.random.between(-1, 1), 1};
  send(world, villager, Errand::visit, sight + in_front);
}

void pass_the_time(World& world, Villager& villager) {
  const bool is_child = plan_of(world, villager).is_child;
  const Errand pastime = world.random.pick(is_child ? child_pastimes : adult_pastimes);
  const bool is_taken = any_in(world.villagers, [&](const Villager& other) {
    return &other != &villager && other.errand == pastime;
  });
  if (pastime == Errand::chat) {
    look_for_company(world, villager);
  } else if (pastime == Errand::visit) {
    go_on_an_outing(world, villager);
  } else if (pastime == Errand::play && plans_playground(world)) {
    const bool can_play = find_effect(world, Effect::play) != nullptr;
    visit(world, villager, can_play ? Errand::play : Errand::mope, Effect::play,
          villager.walker.at);
  } else if (pastime == Errand::drink && !is_taken) {
    visit(world, villager, pastime, Effect::clean_water, river_bank(world));
  } else if (pastime == Errand::toilet && !is_taken) {
    visit(world, villager, pastime, Effect::privacy, scenario_of(world).thicket);
  } else if (pastime == Errand::sail && !is_taken &&
             find_effect(world, Effect::sailing) != nullptr) {
    send_beside(world, villager, pastime, find_building(world, BuildingKind::jetty)->at);
  } else {
    stroll(world, villager);
  }
}

void go_to_bed(World& world, Villager& villager) {
  const Tile basket = find_building(world, BuildingKind::basket)->at;
  const Tile bed =
      villager.home ? Building{.at = *villager.home}.door() : basket + sleeping_spot_from_basket;
  // Whoever finds no way sleeps where they are.
  set_out(walking_costs(world), villager.walker, bed);
  begin(world, villager, Errand::sleep, true);
}

bool start_work(World& world, Villager& villager) {
  const std::optional<Shift> shift =
      villager.ticks_until_work == 0 ? next_shift(world, villager) : std::nullopt;
  if (shift) {
    villager.shift = *shift;
    send_beside(world, villager, Errand::work, shift->at);
  }
  return shift.has_value();
}

void choose_what_next(World& world, Villager& villager) {
  if (is_night(world)) {
    go_to_bed(world, villager);
  } else if (villager.has_tummy_ache) {
    send(world, villager, Errand::stroll, villager.walker.at);
  } else if (can_unload(world, villager)) {
    send_beside(world, villager, Errand::haul, find_building(world, BuildingKind::pile)->at);
  } else if (villager.is_hungry() && total_of(world.basket) > 0) {
    const Tile beside_others{world.random.between(-1, 1), 0};
    send(world, villager, Errand::eat,
         find_building(world, BuildingKind::basket)->door() + beside_others);
  } else if (!start_work(world, villager)) {
    pass_the_time(world, villager);
  }
}

void eat(World& world, Villager& villager) {
  const std::string* food = first_in(rules().foods, [&](const std::string& each) {
    return value_or_zero(world.basket, each) > 0;
  });
  if (food == nullptr) {
    villager.errand = Errand::stroll;
    return;
  }
  --world.basket[*food];
  villager.ticks_until_hungry = rules().life.meal_ticks;
}

void finish_errand(World& world, Villager& villager) {
  if (villager.errand == Errand::work) {
    work(world, villager, villager.shift);
    villager.ticks_until_work = rules().work.ticks_between;
  } else if (villager.errand == Errand::haul) {
    unload(world, villager);
  }
  if (villager.errand != Errand::sleep || !is_night(world)) {
    choose_what_next(world, villager);
  }
}

}  // namespace

void live(World& world, Villager& villager) {
  if (!is_night(world)) {
    elapse(villager.ticks_until_hungry);
    elapse(villager.ticks_until_work);
  } else if (villager.errand != Errand::sleep && villager.errand != Errand::move_in &&
             villager.errand != Errand::feast) {
    go_to_bed(world, villager);
  }
  if (villager.walker.is_walking()) {
    const int pace = villager.errand == Errand::toilet || villager.errand == Errand::feast ? 2 : 1;
    walk(world.map, villager.walker, pace * rules().walking.effort_per_tick);
  } else if (!std::exchange(villager.has_arrived, true)) {
    if (villager.errand == Errand::eat) {
      eat(world, villager);
    }
  } else if (elapse(villager.busy_ticks)) {
    finish_errand(world, villager);
  }
}

void send(World& world, Villager& villager, Errand errand, Tile goal) {
  const Costs costs = walking_costs(world);
  const Tile place = own_place_at(world, costs, villager, goal);
  begin(world, villager, errand, set_out(costs, villager.walker, place));
}

void gather_round(World& world, Tile sight) {
  for (Villager& villager : world.villagers) {
    if (is_free(villager) && steps_between(villager.walker.at, sight) < onlooker_steps) {
      send(world, villager, Errand::admire, somewhere_near(world, sight + Tile{0, 2}));
    }
  }
}

bool is_aboard(const Villager& villager) {
  return villager.is_doing(Errand::sail) ||
         (villager.is_doing(Errand::work) && villager.shift.job == Job::boat);
}

bool is_supper_on(const World& world) {
  return find_by(world.villagers, &Villager::errand, Errand::feast) != nullptr;
}

}  // namespace lw::village
