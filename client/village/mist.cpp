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
/// Puffs stand this far inside their region, so that they just hide its straight edge.
constexpr Vec puff_inset{122, 72};

/// At the map's edge the cloud goes on beyond it.
Rect cloud_over(const World& world, const RegionPlan& region, Vec inset) {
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

void Mist::draw(Canvas& canvas, const World& world, Rect view, float ambient_seconds) const {
  const std::vector<RegionPlan>& regions = scenario_of(world).regions;
  for (const RegionPlan& region : regions) {
    const float density = value_or_zero(density_, region.id);
    canvas.fill(rectangle(cloud_over(world, region, {})), mist_white, density * density);
  }
  for (const RegionPlan& region : regions) {
    if (const float density = value_or_zero(density_, region.id); density > 0) {
      draw_puffs(canvas, cloud_over(world, region, puff_inset), view, density, ambient_seconds);
    }
  }
}

}  // namespace lw::village
