#include "client/draw/motion.hpp"

namespace lw::draw {

float scatter(std::uint32_t seed, int x, int y) {
  // Large odd multipliers, and shifts that fold the high bits back down.
  constexpr std::uint32_t spread_x = 0x9e3779b1;
  constexpr std::uint32_t spread_y = 0x85ebca77;
  constexpr std::uint32_t stir = 0xc2b2ae3d;
  constexpr int half_word = 16;
  constexpr float steps = 1 << half_word;
  std::uint32_t bits = seed * stir + static_cast<std::uint32_t>(x) * spread_x;
  bits = (bits ^ (bits >> half_word)) * stir + static_cast<std::uint32_t>(y) * spread_y;
  bits = (bits ^ (bits >> half_word)) * spread_x;
  bits = (bits ^ (bits >> half_word)) * spread_y;
  return static_cast<float>(bits >> half_word) / steps;
}

float value_noise(std::uint32_t seed, Vec point) {
  const Vec corner{std::floor(point.x), std::floor(point.y)};
  const int x = rounded(corner.x);
  const int y = rounded(corner.y);
  const float across = ease(point.x - corner.x);
  const float above = mix(scatter(seed, x, y), scatter(seed, x + 1, y), across);
  const float below = mix(scatter(seed, x, y + 1), scatter(seed, x + 1, y + 1), across);
  return 2 * mix(above, below, ease(point.y - corner.y)) - 1;
}

}  // namespace lw::draw
