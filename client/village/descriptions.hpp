#pragma once

#include "client/village/model.hpp"

namespace lw::village {

struct Description {
  std::string title;
  /// One sentence on how it is doing, or nothing.
  std::string state;
  /// How far it has grown, from 0 to 1.
  std::optional<float> growth;
  std::string sprite;
};

Description describe(const Sight& sight, const Figure& figure);

}  // namespace lw::village
