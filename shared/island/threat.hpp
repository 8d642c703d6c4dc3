// The tiers of threat: prowlers at night, and storms that do damage.
#pragma once

#include "island/world.hpp"

namespace lw::island {

/// From 1. It is 0 in the days before the first.
int tier_of(const World& world);

/// Announces a tier or sends its prowler, if this is the minute for it.
void raise_threats(World& world);
/// A prowler takes food from the ground, from the storage and from whoever is there.
void rob(World& world, const std::string& location, const std::string& prowler, int appetite);
/// For the start of a storm.
void batter_buildings(World& world);

}  // namespace lw::island
