#include "island/bag.hpp"

#include "island/attributes.hpp"
#include "island/wounds.hpp"

namespace lw::island {
namespace {

Lot new_lot(World& world, const Item& item) {
  return {
      .item = item.id, .piece = item.health > 0 ? ++world.pieces_made : 0, .health = item.health};
}

}  // namespace

Decimal weight_of(const Pile& pile) {
  Decimal kg;
  for (const Lot& lot : pile) {
    kg += item_of(lot).kg * lot.count;
  }
  return kg;
}

Decimal load_of(const Castaway& castaway) {
  Decimal kg;
  for_each_carried(castaway, [&](const Lot& lot) { kg += item_of(lot).kg * lot.count; });
  return kg;
}

Clothing clothing_of(const Castaway& castaway) {
  Clothing all;
  for (const auto& [slot, lot] : castaway.worn) {
    const Clothing piece = item_of(lot).clothing.value_or(Clothing{});
    all.is_warm |= piece.is_warm;
    all.gives_shade |= piece.gives_shade;
    all.is_waterproof |= piece.is_waterproof;
    all.armor += piece.armor;
  }
  return all;
}

const Lot* lot_in(const Castaway& castaway, Slot slot) {
  const auto found = castaway.worn.find(slot);
  return found == castaway.worn.end() ? nullptr : &found->second;
}

void remember(std::vector<std::string>& known, const std::string& item) {
  if (!contains(known, item)) {
    known.push_back(item);
  }
}

void put_in_bag(Castaway& castaway, const Lot& lot) {
  remember(castaway.knows.had, lot.item);
  put(castaway.bag, lot);
}

void add_to_bag(World& world, Role role, const Goods& goods) {
  for (const auto& [id, count] : goods) {
    for (int added = 0; added < count; ++added) {
      put_in_bag(world.castaways.at(role), new_lot(world, *find_item(id)));
    }
  }
}

void collect(World& world, Role role, const Goods& goods) {
  Castaway& castaway = world.castaways.at(role);
  Decimal room_kg = capacity_kg(castaway.body) - load_of(castaway);
  Goods left;
  for (const auto& [id, count] : goods) {
    const Item& item = *find_item(id);
    for (int added = 0; added < count; ++added) {
      if (item.kg <= room_kg) {
        room_kg -= item.kg;
        put_in_bag(castaway, found_lot(world, item));
      } else {
        ++left[id];
        put(world.site_of(role).piles.at(Spot::ground), found_lot(world, item));
      }
    }
  }
  if (!left.empty()) {
    castaway.log.note({.what = Happening::left_on_ground, .goods = left});
  }
}

Lot found_lot(World& world, const Item& item) {
  Lot lot = new_lot(world, item);
  lot.health = item.found_health.value_or(item.health);
  return lot;
}

bool is_for_clothes(Slot slot) {
  return slot == Slot::head || slot == Slot::body;
}

Part arm_of(Slot hand) {
  return hand == Slot::left_hand ? Part::left_arm : Part::right_arm;
}

bool can_hold(const Body& body, const Item& item, Slot slot) {
  if (slot != Slot::left_hand && slot != Slot::right_hand) {
    return true;
  }
  return is_sound(body, arm_of(slot)) && (!item.is_bow || is_sound(body, Part::left_arm));
}

void put_away(Castaway& castaway, Slot slot) {
  if (const Lot* lot = lot_in(castaway, slot)) {
    put(castaway.bag, *lot);
    castaway.worn.erase(slot);
  }
}

void let_go(Castaway& castaway) {
  for (const Slot hand : {Slot::right_hand, Slot::left_hand}) {
    const Lot* held = lot_in(castaway, hand);
    if (held != nullptr && !can_hold(castaway.body, item_of(*held), hand)) {
      put_away(castaway, hand);
    }
  }
}

void wear_down(Lot& piece, Decimal health) {
  piece.health = std::max<Decimal>(piece.health - health, 0);
}

void wear_down_clothes(Castaway& castaway, Decimal health) {
  for (auto& [slot, lot] : castaway.worn) {
    if (is_for_clothes(slot)) {
      wear_down(lot, health);
    }
  }
}

bool is_worn_out(const Lot& lot) {
  return lot.piece != 0 && lot.health == 0;
}

void discard_worn_out(Castaway& castaway) {
  for_each_carried(castaway, [&](const Lot& lot) {
    if (is_worn_out(lot)) {
      castaway.log.note({Happening::worn_out, lot.item});
    }
  });
  std::erase_if(castaway.bag, is_worn_out);
  std::erase_if(castaway.worn, [](const auto& slot) { return is_worn_out(slot.second); });
}

}  // namespace lw::island
