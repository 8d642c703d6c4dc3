#pragma once

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "core/describe.hpp"

namespace lw {

/// A square of the map, counted from the top left.
struct Tile {
  int x = 0;
  int y = 0;

  bool operator==(const Tile&) const = default;
  Tile operator+(Tile step) const { return {x + step.x, y + step.y}; }
};
BOOST_DESCRIBE_STRUCT(Tile, (), (x, y))

/// The number of steps between two tiles if a diagonal counts as one.
inline int steps_between(Tile from, Tile to) {
  return std::max(std::abs(from.x - to.x), std::abs(from.y - to.y));
}

inline int squared_distance(Tile from, Tile to) {
  return (from.x - to.x) * (from.x - to.x) + (from.y - to.y) * (from.y - to.y);
}

/// A rectangle of tiles. Both corners belong to it.
struct Area {
  Tile first;
  Tile last;

  static Area of(Tile tile) { return {tile, tile}; }

  bool contains(Tile tile) const {
    return tile.x >= first.x && tile.x <= last.x && tile.y >= first.y && tile.y <= last.y;
  }

  Area moved(Tile step) const { return {first + step, last + step}; }
  Tile middle() const { return {(first.x + last.x) / 2, (first.y + last.y) / 2}; }

  Area grown(int margin) const {
    return {first + Tile{-margin, -margin}, last + Tile{margin, margin}};
  }

  /// Row by row from the top.
  std::vector<Tile> tiles() const {
    std::vector<Tile> tiles;
    tiles.reserve(
        static_cast<std::size_t>(std::max(0, (last.x - first.x + 1) * (last.y - first.y + 1))));
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) {
        tiles.push_back({x, y});
      }
    }
    return tiles;
  }
};
BOOST_DESCRIBE_STRUCT(Area, (), (first, last))

/// One value for each tile of a map.
template <class Value>
class Grid {
 public:
  Grid() = default;
  Grid(int width, int height, Value fill)
      : width_(width),
        height_(height),
        values_(static_cast<std::size_t>(width) * static_cast<std::size_t>(height), fill) {}

  int width() const { return width_; }
  int height() const { return height_; }
  Area area() const { return {{0, 0}, {width_ - 1, height_ - 1}}; }
  bool contains(Tile tile) const { return area().contains(tile); }

  /// The tile must be on the map.
  const Value& operator[](Tile tile) const { return values_[index_of(tile)]; }
  Value& operator[](Tile tile) { return values_[index_of(tile)]; }

  bool operator==(const Grid&) const = default;

 private:
  std::size_t index_of(Tile tile) const {
    const int index = tile.y * width_ + tile.x;
    return static_cast<std::size_t>(index);
  }

  int width_ = 0;
  int height_ = 0;
  std::vector<Value> values_;
};

}  // namespace lw
