#pragma once

#include "core/describe.hpp"
#include "land/tile.hpp"

namespace lw {

class JsonNode;
class Writer;

BOOST_DEFINE_FIXED_ENUM_CLASS(Terrain, char, grass, forest, sand, water, field, road, bridge, ledge)

/// The ground. It is written as rows of letters, so that a save or a scenario reads as a map:
/// `.` grass, `f` forest, `s` sand, `~` water, `=` field, `#` road, `b` bridge, and `^` the
/// wall of a terrace.
class TileMap : public Grid<Terrain> {
 public:
  using Grid::Grid;

  static TileMap read_from(const JsonNode& node);
  void write_to(Writer& out) const;

  /// False beyond the edge of the map.
  bool is(Tile tile, Terrain terrain) const { return contains(tile) && (*this)[tile] == terrain; }
};

}  // namespace lw
