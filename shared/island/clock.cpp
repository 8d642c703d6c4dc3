#include "island/clock.hpp"

#include <utility>

#include "island/attributes.hpp"
#include "island/bag.hpp"
#include "island/company.hpp"
#include "island/fight.hpp"
#include "island/living.hpp"
#include "island/nature.hpp"
#include "island/place.hpp"
#include "island/threat.hpp"
#include "island/wounds.hpp"

namespace lw::island {
namespace {

/// Names whatever is taking the torso's health.
void tell_of_drains(Castaway& castaway) {
  const Body& body = castaway.body;
  const bool is_bleeding =
      any_in(all_values<Part>(), [&](Part part) { return has_wound(body, part, Wound::bleeding); });
  for (const auto& [cause, drains] :
       {std::pair{"thirst", body.thirst >= bar_size(body)},
        std::pair{"hunger", body.hunger >= bar_size(body)},
        std::pair{"poisoned", body.conditions.contains(Condition::poisoned)},
        std::pair{"bleeding", is_bleeding}}) {
    if (drains) {
      castaway.log.note({Happening::drained, cause});
    }
  }
}

void tell_how_it_feels(Castaway& castaway, const Conditions& earlier) {
  for (const auto& [condition, severity] : conditions_of(castaway.body)) {
    if (!earlier.contains(condition)) {
      castaway.log.note({Happening::felt, name_of(condition)});
    }
  }
  tell_of_drains(castaway);
}

/// All that the dead had stays where they fell, or where their journey began.
void replace_dead(World& world, Role role) {
  Castaway& dead = world.castaways.at(role);
  leave_fight(world, role);
  tell_of_drains(dead);
  add_to_bag(world, role, dead.paid);
  for_each_carried(dead, [&](Lot lot) {
    lot.is_lit = false;
    put(world.site_of(role).piles.at(Spot::remains), lot);
  });
  tell_everyone(world, {Happening::died, name_of(role)});

  Castaway next = newcomer(world, role);
  next.knows = std::move(dead.knows);
  next.log = std::move(dead.log);
  dead = std::move(next);
}

/// Draws the consequences of whatever has happened to a body.
void take_stock(World& world, Role role) {
  Castaway& castaway = world.castaways.at(role);
  discard_worn_out(castaway);
  let_go(castaway);
  Body& body = castaway.body;
  const Decimal size = bar_size(body);
  for (Decimal* bar : {&body.thirst, &body.hunger, &body.energy}) {
    *bar = std::min(*bar, size);
  }
  if (is_dead(body)) {
    replace_dead(world, role);
  }
}

/// Time stands still for whoever is in a fight.
bool is_in_time(const World& world, Role role) {
  return is_playing(world, role) && fight_of(world, role) == nullptr;
}

bool can_time_pass(const World& world) {
  bool has_anybody_chosen = false;
  for (const Role role : world.roles) {
    if (is_in_time(world, role)) {
      if (!world.castaways.at(role).task || is_waiting(world, role)) {
        return false;
      }
      has_anybody_chosen = true;
    }
  }
  return has_anybody_chosen;
}

void pass_minute(World& world) {
  Roles living = world.roles;
  std::erase_if(living, [&](Role role) { return !is_in_time(world, role); });
  for (const Role role : living) {
    live_a_minute(world, role);
  }
  pass_island_minute(world);
  for (const Role role : living) {
    Castaway& castaway = world.castaways.at(role);
    castaway.ticks_waited = 0;
    if (!is_dead(castaway.body) && ++castaway.task->minutes_done >= castaway.task->effort.minutes) {
      end_task(world, role);
    }
    take_stock(world, role);
  }
  raise_threats(world);
}

}  // namespace

void begin_task(World& world, Role role, Task task) {
  Castaway& castaway = world.castaways.at(role);
  castaway.log.count_at_choice = castaway.log.count;
  task.energy_paid = spend_energy(castaway, task.effort.energy);
  if (task.energy_paid < task.effort.energy) {
    castaway.log.note({Happening::drained, "energy"});
  }
  castaway.task = std::move(task);
  if (castaway.task->effort.minutes == 0) {
    end_task(world, role);
  }
}

void end_task(World& world, Role role) {
  Castaway& castaway = world.castaways.at(role);
  if (!castaway.task) {
    return;
  }
  const Task task = *std::exchange(castaway.task, std::nullopt);
  const bool is_whole = task.minutes_done >= task.effort.minutes;
  const Decimal share = is_whole ? 1 : Decimal(task.minutes_done) / task.effort.minutes;
  return_energy(castaway.body, task, 1 - share);

  const bool has_result = share > 0 && conclude(world, role, task.action, share);
  if (has_result && !castaway.promised.empty()) {
    castaway.log.note({.what = Happening::made, .goods = castaway.promised});
  }
  add_to_bag(world, role, has_result ? castaway.promised : castaway.paid);
  castaway.paid.clear();
  castaway.promised.clear();
  if (has_result) {
    learn_from(castaway, task.effort, share);
  } else if (is_whole) {
    castaway.log.note({Happening::too_late, task.action.type()});
  }
}

bool is_waiting(const World& world, Role role) {
  const Role partner = partner_of(role);
  if (!is_playing(world, partner)) {
    return false;
  }
  if (const Fight* fight = fight_of(world, role)) {
    return fight->fighters.at(role).has_acted && fight->fighters.contains(partner);
  }
  if (!world.castaways.at(role).task) {
    return false;
  }
  // A fight holds up only those who could join it.
  return fight_of(world, partner) == nullptr ? !world.castaways.at(partner).task
                                             : is_beside_partner(world, role);
}

void advance(World& world) {
  let_animals_act(world);
  for (const Role role : world.roles) {
    take_stock(world, role);
  }
  if (!can_time_pass(world)) {
    return;
  }
  std::map<Role, Conditions> before;
  for (const auto& [role, castaway] : world.castaways) {
    if (is_in_time(world, role)) {
      before[role] = conditions_of(castaway.body);
    }
  }
  while (can_time_pass(world)) {
    pass_minute(world);
  }
  for (const auto& [role, earlier] : before) {
    tell_how_it_feels(world.castaways.at(role), earlier);
  }
}

}  // namespace lw::island
