// What things are and do, in lines for a sheet.
#pragma once

#include "client/wilds/model.hpp"
#include "wilds/body.hpp"

namespace lw::wilds {

Facts facts_of(const Sight& sight, const Bonuses& bonuses);
Facts facts_of(const Sight& sight, const Meal& meal);
Facts facts_of(const Sight& sight, const Metal& metal);
/// What it does, with today's figure.
std::string about(const Sight& sight, Effect effect);

}  // namespace lw::wilds
