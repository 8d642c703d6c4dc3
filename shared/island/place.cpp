#include "island/island.hpp"
#include "island/work.hpp"

namespace lw::island {
namespace {

const Actions& all_actions() {
  static const Actions all = [] {
    Actions actions;
    add_roaming_actions(actions);
    add_gathering_actions(actions);
    add_food_actions(actions);
    add_body_actions(actions);
    add_carrying_actions(actions);
    add_making_actions(actions);
    add_fire_actions(actions);
    add_husbandry_actions(actions);
    add_fighting_actions(actions);
    add_partner_actions(actions);
    return actions;
  }();
  return all;
}

}  // namespace

const ActionTable<Place>& Place::actions() {
  return all_actions().table;
}

Roles Place::offered_roles() {
  return island::offered_roles();
}

int Place::holding(const World& world, Role role, const std::string& good) {
  return amount_of(world, role, good);
}

void Place::adjust(World& world, Role role, const std::string& good, int change) {
  Castaway& castaway = world.castaways.at(role);
  if (change < 0) {
    take(castaway.bag, {good, -change});
    castaway.paid[good] -= change;
  } else {
    castaway.promised[good] += change;
  }
}

/// A partner who leaves may be all that the clock was waiting for.
void Place::tick(World& world) {
  const int patience = rules().work.patience_seconds * ticks_per_second;
  bool has_anybody_chosen = false;
  for (auto& [role, castaway] : world.castaways) {
    const bool waits = is_playing(world, role) && is_waiting(world, role);
    castaway.ticks_waited = waits ? std::min(castaway.ticks_waited + 1, patience) : 0;
    has_anybody_chosen |= !waits && (castaway.task || fight_of(world, role) != nullptr);
  }
  if (has_anybody_chosen) {
    advance(world);
  }
}

void Place::add_new_content(World& world) {
  for (const Location& location : rules().land.locations) {
    for (const Spot spot : all_values<Spot>()) {
      world.sites[location.id].piles.try_emplace(spot);
    }
  }
  for (const StockRules& stock : rules().land.stocks) {
    world.stocks.try_emplace(stock.id, Stock{stock.full});
  }
}

bool conclude(World& world, Role role, const Action& action, Decimal share) {
  return all_actions().tasks.at(action.type()).conclude(world, role, action, share);
}

std::optional<Effort> effort_of(const World& world, Role role, const Action& action) {
  const auto rule = all_actions().tasks.find(action.type());
  if (rule == all_actions().tasks.end()) {
    return std::nullopt;
  }
  return rule->second.effort(world, role, action);
}

void require_task(const Action& action) {
  const auto rule = all_actions().tasks.find(action.type());
  require(rule != all_actions().tasks.end(), "castaways holds an unknown task.");
  rule->second.read(action);
}

Verdict is_free(const World& world, Role role, bool suits_a_fight) {
  const Fight* fight = fight_of(world, role);
  if (fight == nullptr) {
    return refuse_unless(!world.castaways.at(role).task, reason::busy);
  }
  return suits_a_fight ? refuse_unless(!fight->fighters.at(role).has_acted, reason::busy)
                       : refuse(reason::in_a_fight);
}

void after_action(World& world, Role role) {
  Castaway& castaway = world.castaways.at(role);
  castaway.is_left_behind = false;
  castaway.ticks_waited = 0;
  advance(world);
}

}  // namespace lw::island
