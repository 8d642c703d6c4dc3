#pragma once

#include <algorithm>
#include <cmath>

namespace lw::draw {

inline constexpr float pi = 3.14159265F;
inline constexpr float full_turn = 360;

inline float radians(float degrees) {
  return degrees * 2 * pi / full_turn;
}

inline float real(int number) {
  return static_cast<float>(number);
}

inline int rounded(float number) {
  return static_cast<int>(std::lround(number));
}

struct Vec {
  float x = 0;
  float y = 0;

  Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
  Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
  constexpr Vec operator*(float factor) const { return {x * factor, y * factor}; }
  Vec operator/(float divisor) const { return {x / divisor, y / divisor}; }
  bool operator==(const Vec&) const = default;

  float length() const { return std::sqrt(x * x + y * y); }
  /// Degrees clockwise from straight up.
  float bearing() const { return std::atan2(x, -y) * full_turn / (2 * pi); }
  static Vec at_bearing(float degrees, float distance) {
    return Vec{std::sin(radians(degrees)), -std::cos(radians(degrees))} * distance;
  }
};

inline float distance(Vec from, Vec to) {
  return (to - from).length();
}

template <class Value>
Value mix(Value from, Value to, float share) {
  return from + (to - from) * share;
}

struct Rect {
  Vec top_left;
  Vec bottom_right;

  static Rect around(Vec centre, Vec size) { return {centre - size / 2, centre + size / 2}; }

  Vec size() const { return bottom_right - top_left; }
  Vec centre() const { return (top_left + bottom_right) / 2; }
  Rect grown(float margin) const {
    return {top_left - Vec{margin, margin}, bottom_right + Vec{margin, margin}};
  }
  bool contains(Vec point) const {
    return point.x >= top_left.x && point.x <= bottom_right.x && point.y >= top_left.y &&
           point.y <= bottom_right.y;
  }
};

/// Where and how something is drawn.
struct Pose {
  Vec at;
  float scale = 1;
  /// Degrees clockwise.
  float turn = 0;
  bool flip = false;
  float alpha = 1;
};

/// The images of the two axes and of the origin.
struct Transform {
  Vec x_axis{1, 0};
  Vec y_axis{0, 1};
  Vec origin;

  Vec apply(Vec point) const { return origin + x_axis * point.x + y_axis * point.y; }
  float scale() const { return y_axis.length(); }

  Transform then(const Pose& pose) const {
    // Most things stand upright, and a sine takes as long as all the rest.
    const Vec up = pose.turn == 0 ? Vec{0, -pose.scale} : Vec::at_bearing(pose.turn, pose.scale);
    const Vec right = Vec{-up.y, up.x} * (pose.flip ? -1.0F : 1.0F);
    return {apply(right) - origin, origin - apply(up), apply(pose.at)};
  }
};

}  // namespace lw::draw
