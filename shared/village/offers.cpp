#include "village/offers.hpp"

#include "village/place.hpp"

namespace lw::village {

Offer offer_for(const World& world, Role role, const Action& action) {
  return Place::actions().offer_for(world, role, action);
}

std::vector<Offer> offers_of(const World& world, Role role, std::string_view type) {
  return Place::actions().offers(world, role, {.type = type});
}

std::vector<Offer> offers_at(const World& world, Role role, const RawJson& thing) {
  return Place::actions().offers(world, role, {.at = thing});
}

std::optional<Offer> first_allowed(const World& world, Role role, std::string_view type) {
  const std::vector<Offer> offers = offers_of(world, role, type);
  const Offer* allowed = first_in(offers, [](const Offer& offer) { return !offer.refusal; });
  return allowed == nullptr ? std::nullopt : std::optional(*allowed);
}

}  // namespace lw::village
