#include "village/wishes.hpp"

#include "village/goods.hpp"

namespace lw::village {
namespace {

const Recipe* next_wish(const World& world, const Villager& villager) {
  const std::vector<std::string>& wishes = plan_of(world, villager).wishes;
  const bool has_more = villager.wishes_granted < length(wishes);
  return has_more ? find_ornament(nth(wishes, villager.wishes_granted)) : nullptr;
}

}  // namespace

const Recipe* wish_of(const World& world, const Villager& villager) {
  return villager.has_wish ? next_wish(world, villager) : nullptr;
}

bool is_carried(const std::string& keepsake) {
  return find_by(rules().ornaments.carried, &Recipe::id, keepsake) != nullptr;
}

const std::string* carried_by(const World& world, const Villager& villager) {
  const std::vector<std::string>& wishes = plan_of(world, villager).wishes;
  const int granted = std::min(villager.wishes_granted, length(wishes));
  const std::string* latest = granted > 0 ? &nth(wishes, granted - 1) : nullptr;
  return latest != nullptr && is_carried(*latest) ? latest : nullptr;
}

void wake_a_wish(World& world) {
  if (world.day == 1 || world.bridge.state == BridgeState::planned) {
    return;
  }
  Villager* wisher = nullptr;
  for (Villager& villager : world.villagers) {
    if (wish_of(world, villager) != nullptr) {
      return;
    }
    const Recipe* wish = next_wish(world, villager);
    const bool is_next = wisher == nullptr || villager.wishes_granted < wisher->wishes_granted;
    if (is_next && villager.home && wish != nullptr && can_be_had(world, wish->costs)) {
      wisher = &villager;
    }
  }
  if (wisher != nullptr) {
    wisher->has_wish = true;
  }
}

}  // namespace lw::village
