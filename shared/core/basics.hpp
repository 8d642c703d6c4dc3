#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "core/describe.hpp"

namespace lw {

/// World time, in steps of 100 ms.
using Tick = std::int64_t;
inline constexpr int ms_per_tick = 100;
inline constexpr int ticks_per_second = 1000 / ms_per_tick;

BOOST_DEFINE_ENUM_CLASS(Role, builder, keeper, cook)
using Roles = std::vector<Role>;

/// The other of the two seats that every world has.
constexpr Role partner_of(Role role) {
  return role == Role::builder ? Role::keeper : Role::builder;
}

/// Counts by the id of the good.
using Goods = std::map<std::string, int>;

inline int total_of(const Goods& goods) {
  int total = 0;
  for (const auto& [good, count] : goods) {
    total += count;
  }
  return total;
}

/// Counts down, and says whether the time is up.
inline bool elapse(int& ticks_left, int ticks = 1) {
  ticks_left = ticks_left > ticks ? ticks_left - ticks : 0;
  return ticks_left == 0;
}

}  // namespace lw
