// Where goods come from, and the small jobs that keep a village going.
#pragma once

#include "village/actions.hpp"
#include "village/offers.hpp"

namespace lw::village {

Action work_at(const Station& station);

/// The skill that it takes to get a good.
Skill skill_for(const std::string& good);

/// The action that yields a good, or that leads towards it, whether or not the role may do it.
std::optional<Offer> source_of(const World& world, Role role, const std::string& good);
/// What the role can do this moment to get more of a good, if anything.
std::optional<Offer> obtain(const World& world, Role role, const std::string& good);

/// A sheep's wish, thirsty seeds, a stump, or food that is not in the basket yet.
std::optional<Offer> chore(const World& world, Role role);
/// Gathers whichever good the role has least of, as long as that is less than `enough`.
std::optional<Offer> stock_up(const World& world, Role role, int enough);

}  // namespace lw::village
