// What things do, in lines for a sheet.
#pragma once

#include "client/island/phrases.hpp"
#include "island/attributes.hpp"

namespace lw::island {

/// Of food, only what the player has learnt by tasting it.
Facts facts_of(const Sight& sight, const Item& item);
Facts facts_of(const Sight& sight, const Building& building);

Fact fact_of(const Sight& sight, const Modifier& modifier);

/// The time and the energy.
Facts costs_of(const Sight& sight, const Effort& effort);
Facts lessons_of(const Sight& sight, const Effort& effort);

/// What may come of an offered action, with the chances as they are now.
Facts prospects_of(const Sight& sight, const Offer& offer);

}  // namespace lw::island
