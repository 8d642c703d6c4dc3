#include "village/guide/missions.hpp"

#include "village/content.hpp"
#include "village/offers.hpp"

namespace lw::village {

Mission mission(const World& world, const std::string& id, const Action& action, Role owner,
                const std::string& about) {
  if (!contains(world.present, owner)) {
    for (const Role stand_in : world.present) {
      const Offer offer = offer_for(world, stand_in, action);
      if (!is_anothers_job(offer)) {
        return {id, about, offer, stand_in};
      }
    }
  }
  return {id, about, offer_for(world, owner, action), owner};
}

Missions first_offered(const World& world, const std::string& id, std::string_view type, Role owner,
                       const std::string& about) {
  const std::vector<Offer> offers = offers_of(world, owner, type);
  if (offers.empty()) {
    return {};
  }
  return {mission(world, id, offers.front().action, owner, about)};
}

Role owner_of(Skill skill) {
  for (const auto& [role, skills] : rules().skills) {
    if (contains(skills, skill)) {
      return role;
    }
  }
  return Role::builder;
}

}  // namespace lw::village
