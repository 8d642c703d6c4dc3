// The weather and the warmth, of the island and of a body.
#pragma once

#include "island/world.hpp"

namespace lw::island {

bool is_raining(const World& world);
Temperature island_temperature(const World& world);

bool is_under_roof(const World& world, Role role);
Temperature body_temperature(const World& world, Role role);

/// For a length drawn by chance.
void begin_weather(World& world, Weather weather);
Weather draw_weather(Random& random);

}  // namespace lw::island
