// Moving things between the bag, the hands, the ground, the storage and the partner.
#include "island/bag.hpp"
#include "island/camp.hpp"
#include "island/work.hpp"

namespace lw::island {
namespace {

template <class Arguments>
std::vector<Arguments> all_of_each_in_bag(const World& world, Role role) {
  std::vector<Arguments> all;
  for (const Pick& pick : picks_in(world.castaways.at(role).bag)) {
    all.push_back({pick});
  }
  return all;
}

template <class Arguments>
Verdict is_in_bag(const World& world, const By<Arguments>& act) {
  return refuse_unless(holds(world.castaways.at(act.role).bag, act), reason::nothing_there);
}

std::vector<PickUp> all_that_lies_here(const World& world, Role role) {
  std::vector<PickUp> all;
  for (const auto& [spot, pile] : world.site_of(role).piles) {
    for (const Pick& pick : picks_in(pile)) {
      all.push_back({pick, spot});
    }
  }
  return all;
}

Verdict lies_here(const World& world, const By<PickUp>& act) {
  return refuse_unless(holds(world.site_of(act.role).piles.at(act.from), act),
                       reason::nothing_there);
}

void pick_up(World& world, const By<PickUp>& act, Decimal /*share*/) {
  put_in_bag(world.castaways.at(act.role), take(world.site_of(act.role).piles.at(act.from), act));
}

constexpr Work<PickUp> picking_up{.candidates = all_that_lies_here,
                                  .check = lies_here,
                                  .effort = effort_of_chore<Chore::handle>,
                                  .finish = pick_up};

void drop(World& world, const By<Drop>& act, Decimal /*share*/) {
  put(world.site_of(act.role).piles.at(Spot::ground), take(world.castaways.at(act.role).bag, act));
}

constexpr Work<Drop> dropping{
    .candidates = all_of_each_in_bag<Drop>, .check = is_in_bag, .finish = drop};

Verdict fits_in_storage(const World& world, const By<Store>& act) {
  if (Verdict refusal = is_in_bag(world, act)) {
    return refusal;
  }
  const Site& site = world.site_of(act.role);
  const Decimal kg = weight_of(site.piles.at(Spot::storage)) + find_item(act.item)->kg * act.count;
  return refuse_unless(kg <= figure_on(site, Plot::storage, &Building::holds_kg), reason::no_room);
}

void store(World& world, const By<Store>& act, Decimal /*share*/) {
  Lot lot = take(world.castaways.at(act.role).bag, act);
  lot.is_lit = false;
  put(world.site_of(act.role).piles.at(Spot::storage), lot);
}

constexpr Work<Store> storing{.candidates = all_of_each_in_bag<Store>,
                              .check = fits_in_storage,
                              .effort = effort_of_chore<Chore::handle>,
                              .finish = store};

Verdict can_hand_over(const World& world, const By<Give>& act) {
  return is_beside_partner(world, act.role) ? is_in_bag(world, act) : refuse(reason::out_of_reach);
}

void hand_over(World& world, const By<Give>& act, Decimal /*share*/) {
  Castaway& partner = world.castaways.at(partner_of(act.role));
  put_in_bag(partner, take(world.castaways.at(act.role).bag, act));
  world.castaways.at(act.role).log.note(
      {.what = Happening::gave, .goods = {{act.item, act.count}}});
  partner.log.note({.what = Happening::received, .goods = {{act.item, act.count}}});
}

constexpr Work<Give> giving{
    .candidates = all_of_each_in_bag<Give>, .check = can_hand_over, .finish = hand_over};

/// There is no time to dress in a fight.
Verdict can_change(const World& world, Role role, Slot slot) {
  return refuse_unless(!is_for_clothes(slot) || fight_of(world, role) == nullptr,
                       reason::in_a_fight);
}

std::vector<Equip> all_that_can_be_worn(const World& world, Role role) {
  std::vector<Equip> all;
  for (const Pick& pick : picks_in(world.castaways.at(role).bag)) {
    for (const Slot slot : find_item(pick.item)->slots) {
      all.push_back({pick.item, pick.piece, slot});
    }
  }
  return all;
}

Verdict can_equip(const World& world, const By<Equip>& act) {
  const Castaway& castaway = world.castaways.at(act.role);
  if (!holds(castaway.bag, {act.item, 1, act.piece})) {
    return refuse(reason::nothing_there);
  }
  const Item& item = *find_item(act.item);
  if (!contains(item.slots, act.slot) || !can_hold(castaway.body, item, act.slot)) {
    return refuse(reason::cannot_hold);
  }
  return can_change(world, act.role, act.slot);
}

void equip(World& world, const By<Equip>& act, Decimal /*share*/) {
  Castaway& castaway = world.castaways.at(act.role);
  put_away(castaway, act.slot);
  const Lot* in_right = lot_in(castaway, Slot::right_hand);
  if (find_item(act.item)->is_bow) {
    put_away(castaway, Slot::left_hand);
  } else if (act.slot == Slot::left_hand && in_right != nullptr && item_of(*in_right).is_bow) {
    put_away(castaway, Slot::right_hand);
  }
  const int count = act.slot == Slot::quiver ? count_of(castaway.bag, act.item) : 1;
  castaway.worn[act.slot] = take(castaway.bag, {act.item, count, act.piece});
}

constexpr Work<Equip> equipping{.suits_a_fight = true,
                                .candidates = all_that_can_be_worn,
                                .check = can_equip,
                                .effort = effort_of_chore<Chore::handle>,
                                .finish = equip};

Verdict can_unequip(const World& world, const By<Unequip>& act) {
  return world.castaways.at(act.role).worn.contains(act.slot)
             ? can_change(world, act.role, act.slot)
             : refuse(reason::nothing_there);
}

void unequip(World& world, const By<Unequip>& act, Decimal /*share*/) {
  put_away(world.castaways.at(act.role), act.slot);
}

constexpr Work<Unequip> unequipping{.suits_a_fight = true,
                                    .candidates = one_for_each_value<Unequip, Slot>,
                                    .check = can_unequip,
                                    .effort = effort_of_chore<Chore::handle>,
                                    .finish = unequip};

}  // namespace

void add_carrying_actions(Actions& actions) {
  actions.add<PickUp, picking_up>();
  actions.add<Drop, dropping>();
  actions.add<Store, storing>();
  actions.add<Give, giving>();
  actions.add<Equip, equipping>();
  actions.add<Unequip, unequipping>();
}

}  // namespace lw::island
