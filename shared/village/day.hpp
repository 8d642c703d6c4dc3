#pragma once

#include "village/content.hpp"

namespace lw::village {

inline int bedtime() {
  return rules().day.ticks - rules().day.night_ticks;
}

inline bool is_night(const World& world) {
  return world.time_of_day >= bedtime();
}

/// The night then lasts until a player asks for the next day.
inline bool is_day_over(const World& world) {
  return world.time_of_day >= rules().day.ticks;
}

}  // namespace lw::village
