#pragma once

#include <cstdint>

#include "client/draw/geometry.hpp"

// Easing and seeded variety. Times are seconds.
namespace lw::draw {

/// 0 before `start`, 1 after `end`, and straight in between.
inline float progress(float value, float start, float end) {
  return std::clamp((value - start) / (end - start), 0.0F, 1.0F);
}

inline float ease(float share) {
  return share * share * (3 - 2 * share);
}

/// Rises from 0 to 1 and falls back to 0.
inline float arch(float share) {
  return std::sin(share * pi);
}

/// Swings between -1 and 1. `phase` is a share of the period, to keep things out of step.
inline float wave(float seconds, float period, float phase = 0) {
  return std::sin((seconds / period + phase) * 2 * pi);
}

/// Runs from 0 to 1, again and again.
inline float cycle(float seconds, float period, float phase = 0) {
  const float turns = seconds / period + phase;
  return turns - std::floor(turns);
}

/// A number from 0 to 1 that looks random and is always the same for the same three inputs.
float scatter(std::uint32_t seed, int x, int y);

/// Smooth noise from -1 to 1, with a wavelength of about 1.
float value_noise(std::uint32_t seed, Vec point);

}  // namespace lw::draw
