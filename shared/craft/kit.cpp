#include "craft/kit.hpp"

#include <utility>

#include "core/lists.hpp"

namespace lw::craft {
namespace {

/// A kit that is too full, as after a change of the rules, can still be emptied.
bool is_no_worse(const Catalogue& catalogue, const Kit& before, const Kit& after) {
  return slots_used(catalogue, after.pack) <=
         std::max(catalogue.slots, slots_used(catalogue, before.pack));
}

}  // namespace

Goods& Kit::in(Pocket pocket) {
  if (pocket == Pocket::belt) {
    return belt ? *belt : belt.emplace();
  }
  return pocket == Pocket::pack ? pack : hand;
}

const Goods& Kit::in(Pocket pocket) const {
  static const Goods nothing;
  if (pocket == Pocket::belt) {
    return belt ? *belt : nothing;
  }
  return pocket == Pocket::pack ? pack : hand;
}

int Kit::count(const std::string& item) const {
  return value_or_zero(pack, item) + value_or_zero(in(Pocket::belt), item) +
         value_or_zero(hand, item);
}

Goods Kit::everything() const {
  Goods all;
  for (const Pocket pocket : all_values<Pocket>()) {
    for (const auto& [item, number] : in(pocket)) {
      all[item] += number;
    }
  }
  return all;
}

void adjust(Goods& heap, const std::string& item, int change) {
  if ((heap[item] += change) == 0) {
    heap.erase(item);
  }
}

void adjust(const Catalogue& catalogue, Kit& kit, const std::string& item, int change) {
  if (change > 0) {
    Goods& belt = kit.in(Pocket::belt);
    const int room = catalogue.find(item)->tool ? catalogue.belt_slots - total_of(belt) : 0;
    const int onto_belt = std::clamp(room, 0, change);
    adjust(belt, item, onto_belt);
    adjust(kit.pack, item, change - onto_belt);
    return;
  }
  for (const Pocket pocket : all_values<Pocket>()) {
    const int taken = std::min(-change, value_or_zero(kit.in(pocket), item));
    adjust(kit.in(pocket), item, -taken);
    change += taken;
  }
}

int slots_used(const Catalogue& catalogue, const Goods& pack) {
  int slots = 0;
  for (const auto& [item, count] : pack) {
    const int stack = catalogue.find(item)->stack;
    slots += stack == 0 ? 0 : (count + stack - 1) / stack;
  }
  return slots;
}

bool has_room(const Catalogue& catalogue, const Kit& kit, const Terms& terms) {
  Kit after = kit;
  for (const auto& [item, count] : terms.costs) {
    adjust(catalogue, after, item, -count);
  }
  for (const auto& [item, count] : terms.gives) {
    if (after.count(item) + count > catalogue.most_of_a_kind) {
      return false;
    }
    adjust(catalogue, after, item, count);
  }
  return is_no_worse(catalogue, kit, after);
}

bool suits(const Item& item, Pocket pocket) {
  return pocket == Pocket::pack ||
         (item.tool && (pocket == Pocket::belt || item.tool->can_be_wielded));
}

std::optional<Kit> with_moved(const Catalogue& catalogue, Kit kit, const std::string& item,
                              Pocket to) {
  const Kit before = kit;
  Goods arrived = std::exchange(kit.in(to), {});
  adjust(catalogue, kit, item, -1);
  if (to == Pocket::hand) {
    for (const auto& [put_away, count] : std::exchange(arrived, {})) {
      adjust(catalogue, kit, put_away, count);
    }
  }
  adjust(arrived, item, 1);
  const bool fits_belt = to != Pocket::belt || total_of(arrived) <= catalogue.belt_slots;
  kit.in(to) = std::move(arrived);
  return fits_belt && is_no_worse(catalogue, before, kit) ? std::optional(kit) : std::nullopt;
}

}  // namespace lw::craft
