// Moving things: between pockets, to the partner, and into and out of the chest.
#include "coast/ground.hpp"
#include "coast/place.hpp"

namespace lw::coast {
namespace {

std::vector<MoveItem> every_move(const World& world, Role role) {
  std::vector<MoveItem> moves;
  for (const auto& [item, count] : world.players.at(role).kit.everything()) {
    for (const craft::Pocket pocket : all_values<craft::Pocket>()) {
      moves.push_back({item, pocket});
    }
  }
  return moves;
}

Verdict can_be_moved(const World& world, const By<MoveItem>& move) {
  const craft::Kit& kit = world.players.at(move.role).kit;
  if (kit.count(move.item) == value_or_zero(kit.in(move.to), move.item)) {
    return refuse(reason::nothing_there);
  }
  if (!craft::suits(*find_item(move.item), move.to)) {
    return refuse(reason::does_not_go_there);
  }
  return refuse_unless(craft::with_moved(rules().pack, kit, move.item, move.to).has_value(),
                       reason::no_room_there);
}

void change_pocket(World& world, const By<MoveItem>& move) {
  craft::Kit& kit = world.players.at(move.role).kit;
  kit = *craft::with_moved(rules().pack, kit, move.item, move.to);
}

template <class Arguments>
std::vector<Arguments> each_heap_of(const Goods& goods) {
  std::vector<Arguments> candidates;
  for (const auto& [item, count] : goods) {
    candidates.push_back({item, count});
  }
  return candidates;
}

template <class Arguments>
std::vector<Arguments> each_heap_held(const World& world, Role role) {
  return each_heap_of<Arguments>(world.players.at(role).kit.everything());
}

template <class Arguments>
Terms costs_the_heap(const World& /*world*/, const By<Arguments>& act) {
  return {.costs = {{act.item, act.count}}};
}

Verdict partner_has_room(const World& world, const By<GiveItem>& give) {
  if (Verdict bad = is_amount(give.item, give.count)) {
    return bad;
  }
  const Terms gift{.gives = {{give.item, give.count}}};
  return refuse_unless(Place::has_room(world, partner_of(give.role), gift), reason::no_room_there);
}

void hand_over(World& world, const By<GiveItem>& give) {
  Place::adjust(world, partner_of(give.role), give.item, give.count);
}

Verdict chest_has_room(const World& world, const By<PutInChest>& put) {
  if (Verdict bad = is_amount(put.item, put.count)) {
    return bad;
  }
  if (value_or_zero(world.chest, put.item) + put.count > rules().pack.most_of_a_kind) {
    return refuse(reason::no_room_there);
  }
  return is_near(world.players.at(put.role), chest);
}

void stow(World& world, const By<PutInChest>& put) {
  craft::adjust(world.chest, put.item, put.count);
}

std::vector<TakeFromChest> each_heap_in_chest(const World& world, Role /*role*/) {
  return each_heap_of<TakeFromChest>(world.chest);
}

Verdict chest_holds_it(const World& world, const By<TakeFromChest>& take) {
  if (Verdict bad = is_amount(take.item, take.count)) {
    return bad;
  }
  if (value_or_zero(world.chest, take.item) < take.count) {
    return refuse(reason::nothing_there);
  }
  return is_near(world.players.at(take.role), chest);
}

Terms gives_the_heap(const World& /*world*/, const By<TakeFromChest>& take) {
  return {.gives = {{take.item, take.count}}};
}

void unstow(World& world, const By<TakeFromChest>& take) {
  craft::adjust(world.chest, take.item, -take.count);
}

}  // namespace

void add_pack_actions(Actions& actions) {
  actions.add<MoveItem>({.candidates = every_move, .check = can_be_moved, .apply = change_pocket});
  actions.add<GiveItem>({.candidates = each_heap_held<GiveItem>,
                         .check = partner_has_room,
                         .terms = costs_the_heap<GiveItem>,
                         .apply = hand_over});
  actions.add<PutInChest>({.candidates = each_heap_held<PutInChest>,
                           .check = chest_has_room,
                           .terms = costs_the_heap<PutInChest>,
                           .apply = stow});
  actions.add<TakeFromChest>({.candidates = each_heap_in_chest,
                              .check = chest_holds_it,
                              .terms = gives_the_heap,
                              .apply = unstow});
}

}  // namespace lw::coast
