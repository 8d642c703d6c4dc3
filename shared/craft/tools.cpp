#include "craft/tools.hpp"

#include <utility>

namespace lw::craft {
namespace {

std::pair<int, int> rank_of(const Item& item) {
  return {item.tool->tier, item.tool->haste};
}

bool is_of_kind(const Item& item, const std::string& kind) {
  return item.tool && item.tool->kind == kind;
}

}  // namespace

const Item* best_tool(const Catalogue& catalogue, const Kit& kit, const std::string& kind,
                      int level) {
  const Item* best = nullptr;
  for (const Item& item : catalogue.items) {
    const bool is_usable =
        is_of_kind(item, kind) && item.tool->level <= level && kit.count(item.id) > 0;
    if (is_usable && (best == nullptr || rank_of(item) > rank_of(*best))) {
      best = &item;
    }
  }
  return best;
}

const Item* plainest_tool(const Catalogue& catalogue, const std::string& kind, int tier) {
  return first_in(catalogue.items, [&](const Item& item) {
    return is_of_kind(item, kind) && item.tool->tier >= tier;
  });
}

void wear(Kit& kit, const Item& tool, Random& random) {
  const std::optional<Wear>& wear = tool.tool->wear;
  if (!wear || !random.one_in(wear->one_in)) {
    return;
  }
  for (const Pocket pocket : {Pocket::belt, Pocket::hand, Pocket::pack}) {
    if (Goods& heap = kit.in(pocket); heap.contains(tool.id)) {
      adjust(heap, tool.id, -1);
      adjust(heap, wear->becomes, 1);
      return;
    }
  }
}

}  // namespace lw::craft
