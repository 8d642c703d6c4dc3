// How light it is at each hour, for the sky and for the panels alike.
#pragma once

#include "island/kinds.hpp"

namespace lw::island {

BOOST_DEFINE_ENUM_CLASS(Light, day, dusk, night)

inline constexpr float sunrise_hour = 6;
inline constexpr float sunset_hour = 20;

/// The hour of the day, with its fraction.
float hour_at(float minute);
/// From 0 by day to 1 at night. Dawn and evening lie between.
float darkness_at(float minute);
Light light_at(int minute);

}  // namespace lw::island
