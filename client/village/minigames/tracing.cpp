#include "client/village/minigames/tracing.hpp"

namespace lw::village {
namespace {

using namespace draw;

constexpr float spacing = 5;
/// The ink runs ahead of the finger by this share of the tolerance, where the finger hides nothing.
constexpr float lead = 0.7F;
/// A finger may lag this many points behind the ink's end.
constexpr std::size_t lag_points = 24;
constexpr std::size_t points_per_key = 8;

/// Points from one end to the other, without the first.
Outline steps_from(Vec from, Vec to) {
  const int steps = std::max(1, rounded(distance(from, to) / spacing));
  Outline points;
  for (int step = 1; step <= steps; ++step) {
    points.push_back(mix(from, to, real(step) / real(steps)));
  }
  return points;
}

}  // namespace

Tracing::Tracing(const Outline& stroke) : points_{stroke.front()} {
  for (const Vec corner : stroke) {
    if (distance(points_.back(), corner) >= spacing) {
      const Outline steps = steps_from(points_.back(), corner);
      points_.insert(points_.end(), steps.begin(), steps.end());
    }
  }
}

float Tracing::heading() const {
  return (points_[std::min(inked_ + 3, points_.size() - 1)] - head()).bearing();
}

Outline Tracing::ink() const {
  return has_begun_ ? Outline(points_.begin(), points_.begin() + static_cast<long>(inked_) + 1)
                    : Outline{};
}

Vec Tracing::ahead(float share) const {
  const auto left = static_cast<float>(points_.size() - 1 - inked_);
  return points_[inked_ + static_cast<std::size_t>(share * left)];
}

bool Tracing::is_near(Vec finger, float tolerance) const {
  for (std::size_t index = inked_ - std::min(inked_, lag_points); index <= inked_; ++index) {
    if (distance(points_[index], finger) <= tolerance) {
      return true;
    }
  }
  return false;
}

bool Tracing::follow(Vec from, Vec to, float tolerance) {
  for (const Vec finger : steps_from(from, to)) {
    if (!is_near(finger, tolerance)) {
      inked_ = 0;
      has_begun_ = false;
      return false;
    }
    has_begun_ = true;
    while (!is_done() && distance(points_[inked_ + 1], finger) <= lead * tolerance) {
      ++inked_;
    }
    if (is_done()) {
      break;
    }
  }
  return true;
}

void Tracing::push(Vec direction) {
  constexpr float widest_angle = 65;
  has_begun_ = true;
  for (std::size_t step = 0; step < points_per_key && !is_done(); ++step) {
    if (std::abs(std::remainder(heading() - direction.bearing(), full_turn)) <= widest_angle) {
      ++inked_;
    }
  }
}

}  // namespace lw::village
