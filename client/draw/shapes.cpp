#include "client/draw/shapes.hpp"

namespace lw::draw {
namespace {

constexpr float degrees_per_point = 6;
constexpr float quarter_turn = full_turn / 4;

}  // namespace

Outline rectangle(Rect rect) {
  const auto [left, top] = rect.top_left;
  const auto [right, bottom] = rect.bottom_right;
  return {{left, top}, {right, top}, {right, bottom}, {left, bottom}};
}

Outline rounded_rectangle(Rect rect, float radius) {
  radius = std::min({radius, rect.size().x / 2, rect.size().y / 2});
  Outline outline;
  float bearing = -quarter_turn;
  for (const Vec centre : rectangle(rect.grown(-radius))) {
    const Outline corner = arc(centre, radius, bearing, bearing + quarter_turn);
    outline.insert(outline.end(), corner.begin(), corner.end());
    bearing += quarter_turn;
  }
  return outline;
}

Outline ellipse(Vec centre, Vec radii) {
  Outline outline = arc({}, 1, 0, full_turn);
  for (Vec& point : outline) {
    point = centre + Vec{point.x * radii.x, point.y * radii.y};
  }
  return outline;
}

Outline arc(Vec centre, float radius, float from_degrees, float to_degrees) {
  const int steps = std::max(1, rounded((to_degrees - from_degrees) / degrees_per_point));
  Outline outline;
  for (int step = 0; step <= steps; ++step) {
    const float bearing = mix(from_degrees, to_degrees, real(step) / real(steps));
    outline.push_back(centre + Vec::at_bearing(bearing, radius));
  }
  return outline;
}

Outline round_corners(const Outline& outline) {
  constexpr float cut = 0.25F;
  Outline rounder;
  for (std::size_t index = 0; index < outline.size(); ++index) {
    const Vec from = outline[index];
    const Vec to = outline[(index + 1) % outline.size()];
    rounder.push_back(mix(from, to, cut));
    rounder.push_back(mix(to, from, cut));
  }
  return rounder;
}

}  // namespace lw::draw
