#pragma once

#include "client/draw/field.hpp"
#include "land/tile_map.hpp"

namespace lw::draw {

inline constexpr float road_edge_level = 0.5F;

/// Higher than `road_edge_level` on a road.
Field road_field(const TileMap& map, Rect bounds, std::uint32_t seed);

}  // namespace lw::draw
