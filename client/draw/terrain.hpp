#pragma once

#include <cstdint>

#include "client/draw/canvas.hpp"
#include "land/tile_map.hpp"

// Tiles as a landscape without a grid. Positions are map pixels.
namespace lw::draw {

inline constexpr float tile_size = 40;

/// The ground goes on for this many tiles beyond the map, so that its edge is never seen.
inline constexpr int margin_tiles = 6;

inline Vec centre_of(Tile tile) {
  return Vec{real(tile.x) + 0.5F, real(tile.y) + 0.5F} * tile_size;
}

inline Tile tile_at(Vec point) {
  return {rounded(std::floor(point.x / tile_size)), rounded(std::floor(point.y / tile_size))};
}

inline Rect bounds_of(Area area) {
  constexpr Vec half_a_tile{tile_size / 2, tile_size / 2};
  return {centre_of(area.first) - half_a_tile, centre_of(area.last) + half_a_tile};
}

/// The ground: water under a bridge, and beyond the map the terrain of the nearest tile on it.
Terrain terrain_near(const TileMap& map, Tile tile);

struct GroundColours {
  Colour grass = palette::meadow.base;
  Colour sunny = palette::meadow.light;
  Colour shady = palette::meadow.shade;
  Colour thicket = palette::leaf.base;
  Colour sand = palette::sand;
  Colour bank = palette::bank;
  Colour foam = palette::foam;
  Colour shallows = palette::water.light;
  Colour water = palette::water.base;
  Colour deep = palette::water.shade;
};

struct GroundStyle {
  GroundColours colours;
  /// If it dresses `relief`, that sprite lies on the grass under all else, and `cliffs` lies over
  /// roads and water in place of the ledges' walls. Both are in map pixels.
  Wardrobe wardrobe;
};

/// Paints a part of the map, which may reach `margin_tiles` beyond it.
Picture paint_ground(std::string name, const TileMap& map, std::uint32_t seed, Area part,
                     const GroundStyle& style);

}  // namespace lw::draw
