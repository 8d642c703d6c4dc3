#include "island/needs.hpp"

#include "island/attributes.hpp"
#include "island/bag.hpp"
#include "island/camp.hpp"
#include "island/climate.hpp"
#include "island/wounds.hpp"

namespace lw::island {
namespace {

bool any_part_has(const Body& body, Wound wound) {
  return any_in(body.parts, [&](const auto& part) { return part.second.wounds.contains(wound); });
}

bool can_work_with(const Body& body, Part arm) {
  return !has_wound(body, arm, Wound::fractured) && !has_wound(body, arm, Wound::missing);
}

bool is_near_lit_torch(const World& world, Role role) {
  bool is_near =
      any_in(world.site_of(role).piles.at(Spot::ground), [](const Lot& lot) { return lot.is_lit; });
  for_each_carried(world.castaways.at(role), [&](const Lot& lot) { is_near |= lot.is_lit; });
  return is_near;
}

int in_hands(const Castaway& castaway, const Need& need) {
  int count = 0;
  for (const Slot hand : {Slot::right_hand, Slot::left_hand}) {
    const Lot* held = lot_in(castaway, hand);
    count += held != nullptr && need.is_met_by(item_of(*held)) ? 1 : 0;
  }
  return count;
}

int in_bag(const Castaway& castaway, const Need& need) {
  int count = 0;
  for (const Lot& lot : castaway.bag) {
    count += need.is_met_by(item_of(lot)) ? lot.count : 0;
  }
  return count;
}

}  // namespace

Need Need::named(const std::string& name) {
  const std::size_t colon = name.find(':');
  const std::optional<NeedKind> kind = value_named<NeedKind>(name.substr(0, colon));
  if (colon == std::string::npos || !kind) {
    return {NeedKind::item, name};
  }
  return {*kind, name.substr(colon + 1)};
}

bool Need::is_met_by(const Item& item) const {
  return kind == NeedKind::item ? item.id == id : contains(item.types, id);
}

std::string need_for(State state) {
  return name_of(NeedKind::is) + ":" + name_of(state);
}

bool holds_true(const World& world, Role role, State state) {
  const Castaway& castaway = world.castaways.at(role);
  const Body& body = castaway.body;
  switch (state) {
    case State::working_arm:
      return can_work_with(body, Part::left_arm) || can_work_with(body, Part::right_arm);
    case State::sound_limbs:
      return !any_in(body.parts, [&](const auto& part) { return !is_sound(body, part.first); });
    case State::no_open_fracture:
      return !any_part_has(body, Wound::fractured);
    case State::light_load:
      return load_of(castaway) <= capacity_kg(body);
    case State::thirsty:
      return body.thirst > 0;
    case State::too_hot:
      return island_temperature(world) == Temperature::very_hot ||
             body.conditions.contains(Condition::overheated);
    case State::too_cold:
      return island_temperature(world) == Temperature::very_cold ||
             body.conditions.contains(Condition::freezing) ||
             body.conditions.contains(Condition::wet);
    case State::calm_sea:
      return world.weather != Weather::stormy;
    case State::burning_fire:
      return world.site_of(role).is_burning;
    case State::fire_out_of_rain:
      return !is_raining(world) || hearth_at(world.site_of(role)).is_rainproof;
    case State::lit_torch:
      return is_near_lit_torch(world, role);
  }
  return false;
}

int amount_of(const World& world, Role role, const std::string& name) {
  const Castaway& castaway = world.castaways.at(role);
  const Site& site = world.site_of(role);
  if (name == rainwater_need) {
    return (site.rainwater * 100).floor();
  }
  const Need need = Need::named(name);
  switch (need.kind) {
    case NeedKind::held:
      return in_hands(castaway, need);
    case NeedKind::is:
      return holds_true(world, role, value_named<State>(need.id).value()) ? 1 : 0;
    case NeedKind::at:
      return figure_on(site, value_named<Plot>(need.id).value(), &Building::level);
    case NeedKind::left:
      return world.stocks.at(need.id).left;
    default:
      return in_bag(castaway, need) + in_hands(castaway, need);
  }
}

Terms terms_for(const Castaway& castaway, const Goods& needs, const Goods& costs) {
  Terms terms{.needs = needs};
  for (const auto& [name, count] : costs) {
    const Need cost = Need::named(name);
    if (cost.kind == NeedKind::item || in_bag(castaway, cost) < count) {
      terms.costs[name] += count;
      continue;
    }
    int wanted = count;
    for (const Item& item : rules().things.items) {
      const int used = cost.is_met_by(item) ? std::min(wanted, count_of(castaway.bag, item.id)) : 0;
      if (used > 0) {
        terms.costs[item.id] += used;
        wanted -= used;
      }
    }
  }
  return terms;
}

Terms terms_for(const Castaway& castaway, Chore chore) {
  return terms_for(castaway, rules_of(chore).needs, rules_of(chore).costs);
}

}  // namespace lw::island
