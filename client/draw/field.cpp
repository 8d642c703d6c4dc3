#include "client/draw/field.hpp"

#include <array>
#include <map>

namespace lw::draw {
namespace {

/// The side of a square between two samples, as twice its midpoint.
using Side = std::pair<int, int>;

/// A contour enters a square at `start` and leaves through the side `exit`.
struct Crossing {
  Vec start;
  Side exit;
};

constexpr std::array<Tile, 4> corners_clockwise{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};

std::vector<Outline> join_up(std::map<Side, Crossing> crossings) {
  std::vector<Outline> outlines;
  while (!crossings.empty()) {
    Outline outline;
    for (auto next = crossings.begin(); next != crossings.end();) {
      const Crossing crossing = next->second;
      outline.push_back(crossing.start);
      crossings.erase(next);
      next = crossings.find(crossing.exit);
    }
    outlines.push_back(round_corners(round_corners(outline)));
  }
  return outlines;
}

}  // namespace

Field::Field(Rect bounds, const std::function<float(Vec)>& height_at)
    : origin_(bounds.top_left),
      heights_(rounded(bounds.size().x / spacing) + 1, rounded(bounds.size().y / spacing) + 1, 0) {
  for (const Tile sample : heights_.area().tiles()) {
    heights_[sample] = height_at(position_of(sample));
  }
}

float Field::at(Vec point) const {
  const Vec offset = (point - origin_) / spacing;
  return heights_[nearest_inside({rounded(offset.x), rounded(offset.y)})];
}

void Field::blur() {
  for (const Tile step : {Tile{1, 0}, Tile{0, 1}}) {
    const Grid<float> sharp = heights_;
    for (const Tile sample : sharp.area().tiles()) {
      const float before = sharp[nearest_inside(sample + Tile{-step.x, -step.y})];
      const float after = sharp[nearest_inside(sample + step)];
      heights_[sample] = (before + sharp[sample] + after) / 3;
    }
  }
}

std::vector<Outline> Field::contours(float level) const {
  // Everything beyond the edge is low, so every contour closes.
  const auto height = [&](Tile sample) {
    return heights_.contains(sample) ? heights_[sample] - level : -1.0F;
  };
  std::map<Side, Crossing> crossings;
  for (const Tile square : heights_.area().grown(1).tiles()) {
    const auto corner = [&](std::size_t index) {
      return square + corners_clockwise[index % corners_clockwise.size()];
    };
    const auto side = [&](std::size_t index) {
      const Tile doubled = corner(index) + corner(index + 1);
      return Side{doubled.x, doubled.y};
    };
    // Going clockwise, a contour links each side that climbs to the next side that falls.
    for (std::size_t climb = 0; climb < corners_clockwise.size(); ++climb) {
      const float low = height(corner(climb));
      const float high = height(corner(climb + 1));
      if (low > 0 || high <= 0) {
        continue;
      }
      std::size_t fall = climb + 1;
      while (height(corner(fall + 1)) > 0) {
        ++fall;
      }
      const Vec start =
          mix(position_of(corner(climb)), position_of(corner(climb + 1)), low / (low - high));
      crossings[side(climb)] = {start, side(fall)};
    }
  }
  return join_up(std::move(crossings));
}

Vec Field::position_of(Tile sample) const {
  return origin_ + Vec{real(sample.x), real(sample.y)} * spacing;
}

Tile Field::nearest_inside(Tile sample) const {
  return {std::clamp(sample.x, 0, heights_.width() - 1),
          std::clamp(sample.y, 0, heights_.height() - 1)};
}

}  // namespace lw::draw
