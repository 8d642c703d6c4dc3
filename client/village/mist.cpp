#include "client/village/mist.hpp"

#include "client/draw/motion.hpp"
#include "client/draw/terrain.hpp"
#include "village/content.hpp"

namespace lw::village {
namespace {

using namespace draw;

constexpr Colour mist_white = 0xF3F8F4;
constexpr float lifting_seconds = 3.5F;
constexpr Vec puff_spacing{200, 130};
constexpr float puff_reach = 200;
/// Puffs stand this far inside their region, so that their edges meet its edge.
constexpr Vec inset{140, 90};

/// At the map's edge the cloud goes on beyond it.
Rect cloud_over(const World& world, const RegionPlan& region) {
  constexpr float beyond = margin_tiles * tile_size;
  const auto [first, last] = region.area();
  const Tile end = world.map.area().last;
  const Rect land = bounds_of(region.area());
  return {land.top_left + Vec{first.x == 0 ? -beyond : inset.x, first.y == 0 ? -beyond : inset.y},
          land.bottom_right +
              Vec{last.x == end.x ? beyond : -inset.x, last.y == end.y ? beyond : -inset.y}};
}

/// Away from the edge some puffs are small and some are left out, or they would make a pattern.
float inner_size(int column, int row) {
  constexpr std::array sizes{0.0F, 0.0F, 0.6F, 1.0F, 1.0F};
  return nth(sizes, rounded(scatter(4, column, row) * real(length(sizes) - 1)));
}

/// From the top down, so that each puff's bright crown lies over the shade of those behind it.
void draw_puffs(Canvas& canvas, Rect cloud, Rect view, float density, float seconds) {
  const int columns = std::max(1, rounded(cloud.size().x / puff_spacing.x));
  const int rows = std::max(1, rounded(cloud.size().y / puff_spacing.y));
  for (int row = 0; row <= rows; ++row) {
    for (int column = 0; column <= columns; ++column) {
      const float chance = scatter(1, column, row);
      const bool is_inner = column > 0 && column < columns;
      const float size = is_inner && row > 0 && row < rows ? inner_size(column, row) : 1;
      const float stagger = is_inner && row % 2 == 1 ? 0.4F : 0;
      const Vec home =
          cloud.top_left + Vec{cloud.size().x * (real(column) + stagger) / real(columns),
                               cloud.size().y * real(row) / real(rows)};
      const Vec drift{36 * (chance - 0.5F) + 8 * wave(seconds, 13, chance),
                      30 * (scatter(2, column, row) - 0.5F)};
      const Vec lift = Vec{320 * (chance - 0.5F), -90} * (1 - density);
      if (size > 0 && view.grown(puff_reach * size).contains(home)) {
        canvas.sprite(
            scatter(3, column, row) < 0.5F ? "mist-1" : "mist-2",
            {.at = home + drift + lift, .scale = size, .flip = chance < 0.5F, .alpha = density});
      }
    }
  }
}

}  // namespace

Area known_land(const World& world) {
  Area land = scenario_of(world).layout.area();
  for (const std::string& id : world.regions) {
    const Tile last = find_region(world, id)->area().last;
    land.last = {std::max(land.last.x, last.x), std::max(land.last.y, last.y)};
  }
  return land;
}

void Mist::advance(const World& world, float seconds) {
  for (const RegionPlan& region : scenario_of(world).regions) {
    float& density = density_[region.id];
    const bool is_open = contains(world.regions, region.id);
    density = is_open ? std::max(0.0F, density - seconds / lifting_seconds) : 1;
  }
}

float Mist::density_at(const World& world, Vec point) const {
  const Tile end = world.map.area().last;
  const Tile near = tile_at(point);
  const Tile tile{std::clamp(near.x, 0, end.x), std::clamp(near.y, 0, end.y)};
  const RegionPlan* region = first_in(scenario_of(world).regions, [&](const RegionPlan& each) {
    return each.area().contains(tile);
  });
  return region == nullptr ? 0 : value_or_zero(density_, region->id);
}

/// Where clouds meet, each stops short of the corner, and the land would show through.
void Mist::close_seams(Canvas& canvas, const World& world, const RegionPlan& region) const {
  const Rect land = bounds_of(region.area());
  for (const Vec corner : rectangle(land)) {
    const Rect gap = Rect::around(corner, inset * 2);
    float density = 1;
    for (const Vec point : rectangle(gap)) {
      density = std::min(density, density_at(world, point));
    }
    canvas.fill(rectangle(gap), mist_white, density * density);
  }
}

void Mist::draw(Canvas& canvas, const World& world, Rect view, float ambient_seconds) const {
  const std::vector<RegionPlan>& regions = scenario_of(world).regions;
  for (const RegionPlan& region : regions) {
    const float density = value_or_zero(density_, region.id);
    canvas.fill(rectangle(cloud_over(world, region)), mist_white, density * density);
  }
  for (const RegionPlan& region : regions) {
    close_seams(canvas, world, region);
  }
  for (const RegionPlan& region : regions) {
    if (const float density = value_or_zero(density_, region.id); density > 0) {
      draw_puffs(canvas, cloud_over(world, region), view, density, ambient_seconds);
    }
  }
}

}  // namespace lw::village
