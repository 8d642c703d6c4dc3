#pragma once

#include "client/village/model.hpp"

namespace lw::village {

/// What a thing's card shows below its heading: more about it, and what it offers.
std::vector<ui::Node> rows_about(const Sight& sight, const Figure& figure);

}  // namespace lw::village
