#pragma once

#include "client/village/descriptions.hpp"

namespace lw::village {

/// A `ui::card` that closes with Back.
ui::Node card(const Sight& sight, const std::string& subject, const Description& description,
              std::vector<ui::Node> rows);

}  // namespace lw::village
