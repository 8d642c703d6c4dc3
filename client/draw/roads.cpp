#include "client/draw/roads.hpp"

#include "client/draw/motion.hpp"
#include "client/draw/terrain.hpp"

namespace lw::draw {
namespace {

constexpr float half_width = 18;
constexpr float width_noise = 2.5F;
constexpr float noise_wavelength = 2 * tile_size;
constexpr int smoothing_passes = 2;

bool is_road(const TileMap& map, Tile tile) {
  return terrain_near(map, tile) == Terrain::road;
}

/// A diagonal neighbour counts only if no way leads there round a corner.
std::vector<Tile> neighbours_of(const TileMap& map, Tile tile) {
  std::vector<Tile> neighbours;
  for (const Tile other : Area::of(tile).grown(1).tiles()) {
    const bool is_straight = other.x == tile.x || other.y == tile.y;
    const bool has_corner = is_road(map, {tile.x, other.y}) || is_road(map, {other.x, tile.y});
    if (other != tile && is_road(map, other) && (is_straight || !has_corner)) {
      neighbours.push_back(other);
    }
  }
  return neighbours;
}

/// A tile's centre, pulled towards its neighbours so that steps become bends.
Vec smoothed(const TileMap& map, Tile tile, int passes) {
  const std::vector<Tile> neighbours = neighbours_of(map, tile);
  if (passes == 0 || neighbours.size() < 2) {
    return centre_of(tile);
  }
  Vec sum;
  for (const Tile neighbour : neighbours) {
    sum = sum + smoothed(map, neighbour, passes - 1);
  }
  return (smoothed(map, tile, passes - 1) + sum / static_cast<float>(neighbours.size())) / 2;
}

struct Stretch {
  Vec from;
  Vec to;

  float distance_to(Vec point) const {
    const Vec along = to - from;
    const Vec offset = point - from;
    const float length_squared = std::max(1.0F, along.x * along.x + along.y * along.y);
    const float share = (offset.x * along.x + offset.y * along.y) / length_squared;
    return distance(point, mix(from, to, std::clamp(share, 0.0F, 1.0F)));
  }
};

}  // namespace

Field road_field(const TileMap& map, Rect bounds, std::uint32_t seed) {
  // Each tile lists the stretches that come near it, so a sample looks at only a few.
  const Area area = map.area().grown(margin_tiles + 1);
  const Tile shift{-area.first.x, -area.first.y};
  const Tile size = area.last + shift + Tile{1, 1};
  Grid<std::vector<Stretch>> nearby(size.x, size.y, {});
  for (const Tile tile : map.area().grown(margin_tiles).tiles()) {
    if (!is_road(map, tile)) {
      continue;
    }
    const Vec here = smoothed(map, tile, smoothing_passes);
    std::vector<Stretch> stretches{{here, here}};
    for (const Tile neighbour : neighbours_of(map, tile)) {
      stretches.push_back({here, smoothed(map, neighbour, smoothing_passes)});
    }
    for (const Tile around : Area::of(tile + shift).grown(1).tiles()) {
      nearby[around].insert(nearby[around].end(), stretches.begin(), stretches.end());
    }
  }

  Field field(bounds, [&](Vec point) {
    const float reach =
        2 * (half_width + width_noise * value_noise(seed, point / noise_wavelength));
    float nearest = reach;
    for (const Stretch& stretch : nearby[tile_at(point) + shift]) {
      nearest = std::min(nearest, stretch.distance_to(point));
    }
    // Flat on top, so that blurring melts junctions without thinning the road.
    return progress(1 - nearest / reach, 0.25F, 0.75F);
  });
  field.blur();
  field.blur();
  return field;
}

}  // namespace lw::draw
