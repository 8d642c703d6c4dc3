#pragma once

#include <functional>
#include <vector>

#include "client/draw/shapes.hpp"
#include "land/tile.hpp"

namespace lw::draw {

/// A height for every point of a rectangle, sampled on a grid. Its contours are organic shapes.
class Field {
 public:
  static constexpr float spacing = 10;

  Field(Rect bounds, const std::function<float(Vec)>& height_at);

  /// The nearest sample.
  float at(Vec point) const;

  /// Averages each sample with its neighbours, which rounds corners and melts junctions.
  void blur();

  /// The closed, rounded outlines of everything higher than `level`, by marching squares.
  std::vector<Outline> contours(float level) const;

 private:
  Vec position_of(Tile sample) const;
  Tile nearest_inside(Tile sample) const;

  Vec origin_;
  Grid<float> heights_;
};

}  // namespace lw::draw
