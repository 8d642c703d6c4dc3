// Asking the action table about a village, for the guide and the screen.
#pragma once

#include "core/action_table.hpp"
#include "village/world.hpp"

namespace lw::village {

Offer offer_for(const World& world, Role role, const Action& action);
std::vector<Offer> offers_of(const World& world, Role role, std::string_view type);
/// `thing` is a tile or an id, as JSON.
std::vector<Offer> offers_at(const World& world, Role role, const RawJson& thing);
std::optional<Offer> first_allowed(const World& world, Role role, std::string_view type);

inline bool is_anothers_job(const Offer& offer) {
  return offer.refusal && offer.refusal->reason == lw::reason::not_your_job;
}

}  // namespace lw::village
