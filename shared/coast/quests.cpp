#include "coast/quests.hpp"

namespace lw::coast {

bool is_finished(const World& world, const std::string& quest) {
  return contains(world.finished, quest);
}

bool is_open(const World& world, const Quest& quest) {
  return !is_finished(world, quest.id) && (quest.after.empty() || is_finished(world, quest.after));
}

Goods lacking_for(const World& world, const Quest& quest) {
  const Goods brought = value_or_zero(world.brought, quest.id);
  Goods lacking;
  for (const auto& [item, count] : quest.costs) {
    if (const int rest = count - value_or_zero(brought, item); rest > 0) {
      lacking[item] = rest;
    }
  }
  return lacking;
}

}  // namespace lw::coast
