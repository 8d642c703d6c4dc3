// What a player carries, and the chest.
#include "client/coast/naming.hpp"
#include "client/coast/panels.hpp"
#include "client/coast/rows.hpp"
#include "coast/place.hpp"

namespace lw::coast {
namespace {

using namespace ui;

Node empty_slot() {
  return box("stack empty");
}

Node pocket_slots(const Sight& sight, craft::Pocket pocket, int size) {
  Node slots =
      box("pocket").attribute("role", "group").label(sight.say("pocket." + name_of(pocket)));
  for (const auto& [item, count] : sight.player().kit.in(pocket)) {
    const int stack = find_item(item)->stack;
    for (int left = count; stack > 0 && left > 0; left -= stack) {
      slots.add(slot(sight, item, std::min(left, stack), OpenItem{item}));
      --size;
    }
  }
  for (; size > 0; --size) {
    slots.add(empty_slot());
  }
  return slots;
}

Node gift_rows(const Sight& sight, const std::string& item) {
  const int held = sight.held(item);
  const Role partner = partner_of(sight.role);
  // Only the partner could give it back, so an empty seat gets nothing.
  if (!sight.world.deeds.contains(partner)) {
    return {};
  }
  Node gifts = box("gifts");
  for (const int count : joined(std::vector{1}, {held})) {
    const Offer offer = sight.offer(GiveItem{item, count});
    if (offer.refusal && count == 1) {
      return offer_row(sight, offer);
    }
    const std::string number = std::to_string(count);
    gifts.add(offer.refusal
                  ? Node{}
                  : button("button quiet gift", sight.send(Do{offer.action}),
                           {chip("", picture_of(item), number, ""), picture("icon-next", "arrow"),
                            portrait(partner, "badge")})
                        .label(sight.words("give_to." + name_of(partner), {{"n", number}})));
  }
  return gifts;
}

/// As many as the guide wants, or else a slot's worth, or as many as fit.
TakeFromChest handful_of(const Sight& sight, const std::string& item, int stored) {
  if (const auto guided = sight.guided<TakeFromChest>(); guided && guided->item == item) {
    return *guided;
  }
  const int stack = find_item(item)->stack;
  TakeFromChest take{item, stack == 0 ? stored : std::min(stack, stored)};
  while (take.count > 1 && sight.offer(take).refusal) {
    --take.count;
  }
  return take;
}

template <class Arguments>
Node chest_slot(const Sight& sight, const Arguments& move, int count) {
  const Action action = make_action(move);
  return slot(sight, move.item, count, Do{action}, sight.is_guided_to(action) ? "hinted" : "");
}

}  // namespace

Node pack_card(const Sight& sight) {
  const craft::Catalogue& pack = rules().pack;
  const auto pocket = [&](const std::string& sprite, craft::Pocket which, int size) {
    return box("rows tight", {prompt(sprite, sight.say("pocket." + name_of(which))),
                              pocket_slots(sight, which, size)});
  };
  return card(sight, "pack", {"coast-icon-pack", sight.say("pocket.pack")},
              {pocket_slots(sight, craft::Pocket::pack, pack.slots),
               box("pockets", {pocket("coast-icon-belt", craft::Pocket::belt, pack.belt_slots),
                               pocket("icon-hand", craft::Pocket::hand, 1)})});
}

Node item_card(const Sight& sight, const craft::Item& item) {
  Node rows = box("rows", {level_row(sight, item)});
  if (sight.held(item.id) > 0) {
    if (const craft::Recipe* mending = mending_of(item.id)) {
      rows.add(offer_row(sight, sight.offer(Craft{mending->id})));
    }
    for (const craft::Pocket pocket : all_values<craft::Pocket>()) {
      const Offer move = sight.offer(MoveItem{item.id, pocket});
      if (!move.refusal || move.refusal->reason == reason::no_room_there) {
        rows.add(offer_row(sight, move, "quiet"));
      }
    }
    rows.add(gift_rows(sight, item.id));
  }
  return card(sight, item.id,
              {picture_of(item.id), sight.name(item.id), sight.say("about." + item.id)}, {rows});
}

Node chest_rows(const Sight& sight) {
  const auto guided = sight.guided<PutInChest>();
  Node carried = box("pocket");
  for (const auto& [item, count] : sight.player().kit.pack) {
    const bool is_guided = guided && guided->item == item;
    carried.add(chest_slot(sight, is_guided ? *guided : PutInChest{item, count}, count));
  }
  Node stored = box("pocket");
  for (const auto& [item, count] : sight.world.chest) {
    stored.add(chest_slot(sight, handful_of(sight, item, count), count));
  }
  return box("rows tight", {prompt("coast-icon-pack", sight.say("do.chest.put")),
                            sight.player().kit.pack.empty() ? carried.add(empty_slot()) : carried,
                            prompt("coast-icon-chest", sight.say("do.chest.take")),
                            sight.world.chest.empty() ? stored.add(empty_slot()) : stored});
}

}  // namespace lw::coast
