#pragma once

#include "client/draw/shapes.hpp"

namespace lw::village {

/// Follows a finger along one stroke, from its start to its end. Ink stays when the finger lifts,
/// and a finger that wanders off the line has to begin the stroke again.
class Tracing {
 public:
  explicit Tracing(const draw::Outline& stroke);

  /// How far the ink has come.
  draw::Vec head() const { return points_[inked_]; }
  /// Degrees clockwise from up.
  float heading() const;
  draw::Outline ink() const;
  /// The point a share of the way from the head to the end.
  draw::Vec ahead(float share) const;
  bool is_done() const { return has_begun_ && inked_ + 1 == points_.size(); }

  /// Whether a finger is close enough to the ink's end to go on from there.
  bool is_near(draw::Vec finger, float tolerance) const;
  /// False if the finger left the line on its way, which wipes the stroke.
  bool follow(draw::Vec from, draw::Vec to, float tolerance);
  /// For the arrow keys: goes on a little if the stroke leads that way.
  void push(draw::Vec direction);

 private:
  /// Evenly spaced.
  draw::Outline points_;
  std::size_t inked_ = 0;
  bool has_begun_ = false;
};

}  // namespace lw::village
