#include "village/goods.hpp"

#include "village/content.hpp"

namespace lw::village {

bool can_be_had(const World& world, const std::string& good) {
  return contains(rules().staples, good) || any_in(world.stations, [&](const Station& station) {
           return rules_of(station).gives.contains(good);
         });
}

bool can_be_had(const World& world, const Goods& goods) {
  return !any_in(goods, [&](const auto& each) { return !can_be_had(world, each.first); });
}

}  // namespace lw::village
