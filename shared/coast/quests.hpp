#pragma once

#include "coast/content.hpp"
#include "coast/world.hpp"

namespace lw::coast {

bool is_finished(const World& world, const std::string& quest);
bool is_open(const World& world, const Quest& quest);
/// What has yet to be brought.
Goods lacking_for(const World& world, const Quest& quest);

inline bool has_boat(const World& world) {
  return is_finished(world, rules().opens_the_sea);
}

}  // namespace lw::coast
