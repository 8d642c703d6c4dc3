// What a castaway carries, wears and holds.
#pragma once

#include "island/content.hpp"
#include "island/world.hpp"

namespace lw::island {

Decimal weight_of(const Pile& pile);
/// The bag, and all that is worn and held.
Decimal load_of(const Castaway& castaway);
/// All that is worn, taken together.
Clothing clothing_of(const Castaway& castaway);
/// Null if the slot is empty.
const Lot* lot_in(const Castaway& castaway, Slot slot);

/// Adds an id to one of the lists of Knowledge.
void remember(std::vector<std::string>& known, const std::string& item);
void put_in_bag(Castaway& castaway, const Lot& lot);
/// New and whole, however heavy they are.
void add_to_bag(World& world, Role role, const Goods& goods);
/// As worn as such things are found. What cannot be carried is left on the ground.
void collect(World& world, Role role, const Goods& goods);
Lot found_lot(World& world, const Item& item);

bool is_for_clothes(Slot slot);
Part arm_of(Slot hand);
/// Whether the body has the sound arms that an item needs in a slot.
bool can_hold(const Body& body, const Item& item, Slot slot);
void put_away(Castaway& castaway, Slot slot);
/// Puts into the bag whatever an arm can no longer hold.
void let_go(Castaway& castaway);

/// Calls a function with each lot that is worn, held or in the bag.
template <class AnyCastaway, class Visit>
void for_each_carried(AnyCastaway& castaway, Visit visit) {
  for (auto& [slot, lot] : castaway.worn) {
    visit(lot);
  }
  for (auto& lot : castaway.bag) {
    visit(lot);
  }
}

void wear_down(Lot& piece, Decimal health);
void wear_down_clothes(Castaway& castaway, Decimal health);
bool is_worn_out(const Lot& lot);
void discard_worn_out(Castaway& castaway);

}  // namespace lw::island
