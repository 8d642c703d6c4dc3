// Feeding, lighting and putting out fires and torches.
#include "island/bag.hpp"
#include "island/camp.hpp"
#include "island/climate.hpp"
#include "island/prowess.hpp"
#include "island/work.hpp"
#include "island/wounds.hpp"

namespace lw::island {
namespace {

Verdict fuel_fits(const World& world, const By<AddFuel>& add) {
  const Item* item = find_item(add.item);
  if (item == nullptr || item->fuel == 0) {
    return refuse(reason::nothing_there);
  }
  const Site& site = world.site_of(add.role);
  return refuse_unless(site.fuel + item->fuel <= hearth_at(site).holds, reason::no_room);
}

Terms fuel_terms(const World& /*world*/, const By<AddFuel>& add) {
  return {.costs = {{add.item, 1}}};
}

void stoke(World& world, const By<AddFuel>& add, Decimal /*share*/) {
  world.site_of(add.role).fuel += find_item(add.item)->fuel;
}

constexpr Work<AddFuel> feeding{.candidates = one_for_each_item_in_bag<AddFuel>,
                                .check = fuel_fits,
                                .terms = fuel_terms,
                                .finish = stoke};

std::vector<LightFire> every_kindling(const World& /*world*/, Role /*role*/) {
  return one_for_each<LightFire>(rules().work.kindlings);
}

Verdict is_ready_to_light(const World& world, const By<LightFire>& light) {
  const Site& site = world.site_of(light.role);
  if (find_kindling(light.way) == nullptr || site.fuel == 0) {
    return refuse(reason::nothing_there);
  }
  return refuse_unless(!site.is_burning, reason::no_need);
}

Terms lighting_terms(const World& world, const By<LightFire>& light) {
  const Kindling& kindling = *find_kindling(light.way);
  Terms terms = terms_for(world.castaways.at(light.role), kindling.needs, kindling.costs);
  terms.needs[need_for(State::fire_out_of_rain)] = 1;
  return terms;
}

Effort lighting_effort(const World& /*world*/, const By<LightFire>& light) {
  return find_kindling(light.way)->effort;
}

/// Rain that has begun in the meantime spoils it.
void kindle(World& world, const By<LightFire>& light, Decimal /*share*/) {
  const Kindling& kindling = *find_kindling(light.way);
  Castaway& castaway = world.castaways.at(light.role);
  if (Lot* tool = find_by(castaway.bag, &Lot::item, kindling.wears)) {
    wear_down(*tool, 1);
  }
  if (Decimal(kindling.burn_chance).comes_up(world.random)) {
    inflict(castaway, arm_of(weapon_hand(castaway.body)), Wound::burnt);
  }
  if (holds_true(world, light.role, State::fire_out_of_rain)) {
    world.site_of(light.role).is_burning = true;
    tell_those_at(world, castaway.location, {Happening::lit});
  } else {
    castaway.log.note({Happening::fire_went_out});
  }
}

constexpr Work<LightFire> lighting{.candidates = every_kindling,
                                   .check = is_ready_to_light,
                                   .terms = lighting_terms,
                                   .effort = lighting_effort,
                                   .finish = kindle};

Verdict is_alight(const World& world, const By<PutOutFire>& act) {
  return refuse_unless(world.site_of(act.role).is_burning, reason::no_need);
}

void smother(World& world, const By<PutOutFire>& act, Decimal /*share*/) {
  world.site_of(act.role).is_burning = false;
}

constexpr Work<PutOutFire> putting_out{
    .candidates = just_one<PutOutFire>, .check = is_alight, .finish = smother};

std::vector<SetTorch> every_torch(const World& world, Role role) {
  std::vector<SetTorch> all;
  for_each_carried(world.castaways.at(role), [&](const Lot& lot) {
    if (item_of(lot).burns > 0) {
      all.push_back({lot.piece, !lot.is_lit});
    }
  });
  return all;
}

Verdict can_set_torch(const World& world, const By<SetTorch>& act) {
  const std::vector<SetTorch> possible = every_torch(world, act.role);
  const SetTorch* change = find_by(possible, &SetTorch::piece, act.piece);
  if (change == nullptr || change->is_lit != act.is_lit) {
    return refuse(change == nullptr ? reason::nothing_there : reason::no_need);
  }
  const bool has_flame = holds_true(world, act.role, State::burning_fire) ||
                         holds_true(world, act.role, State::lit_torch);
  const bool is_dry = !is_raining(world) || is_under_roof(world, act.role);
  return refuse_unless(!act.is_lit || (has_flame && is_dry), reason::not_now);
}

void set_torch(World& world, const By<SetTorch>& act, Decimal /*share*/) {
  for_each_carried(world.castaways.at(act.role), [&](Lot& lot) {
    if (lot.piece == act.piece) {
      lot.is_lit = act.is_lit;
    }
  });
}

constexpr Work<SetTorch> setting_torch{
    .candidates = every_torch, .check = can_set_torch, .finish = set_torch};

}  // namespace

void add_fire_actions(Actions& actions) {
  actions.add<AddFuel, feeding>();
  actions.add<LightFire, lighting>();
  actions.add<PutOutFire, putting_out>();
  actions.add<SetTorch, setting_torch>();
}

}  // namespace lw::island
