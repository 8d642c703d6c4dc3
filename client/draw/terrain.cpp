#include "client/draw/terrain.hpp"

#include <array>
#include <span>

#include "client/draw/field.hpp"
#include "client/draw/motion.hpp"
#include "client/draw/roads.hpp"
#include "core/random.hpp"

namespace lw::draw {
namespace {

constexpr float edge_sigma_tiles = 0.8F;
/// Wider than a river, so that only ponds and lakes have a deep middle.
constexpr float depth_sigma_tiles = 1.5F;
constexpr float edge_noise = 0.1F;
constexpr float edge_wavelength = 1.6F * tile_size;
constexpr float patch_wavelength = 3.6F * tile_size;
constexpr Vec bank_height{0, -4};

struct Band {
  float level;
  Colour colour;
  float alpha = 1;
};

constexpr float sand_level = 0.22F;
constexpr float shore_level = 0.46F;
constexpr float deep_level = 0.86F;
constexpr float forest_level = 0.35F;
/// More than a bank one tile wide reaches, so that only wide sand shows as dunes.
constexpr float dune_level = 0.62F;

/// From 0 to 1: how much of the ground around a point is of one terrain.
float share_of(const TileMap& map, Terrain terrain, Vec point, float sigma_tiles) {
  const int weighted_tiles = rounded(2 * sigma_tiles);
  const Tile middle = tile_at(point);
  // Most points are far from any edge, and need no weighing.
  int count = 0;
  for (int y = middle.y - weighted_tiles; y <= middle.y + weighted_tiles; ++y) {
    for (int x = middle.x - weighted_tiles; x <= middle.x + weighted_tiles; ++x) {
      count += terrain_near(map, {x, y}) == terrain ? 1 : 0;
    }
  }
  const int side = 2 * weighted_tiles + 1;
  if (count == 0 || count == side * side) {
    return count == 0 ? 0 : 1;
  }
  float matching = 0;
  float total = 0;
  for (int y = middle.y - weighted_tiles; y <= middle.y + weighted_tiles; ++y) {
    for (int x = middle.x - weighted_tiles; x <= middle.x + weighted_tiles; ++x) {
      const float sigmas = distance(point, centre_of({x, y})) / (sigma_tiles * tile_size);
      const float weight = std::exp(-sigmas * sigmas / 2);
      matching += terrain_near(map, {x, y}) == terrain ? weight : 0;
      total += weight;
    }
  }
  return matching / total;
}

Field terrain_field(const TileMap& map, Terrain terrain, Rect bounds, std::uint32_t seed) {
  return {bounds, [&](Vec point) {
            return share_of(map, terrain, point, edge_sigma_tiles) +
                   edge_noise * value_noise(seed, point / edge_wavelength);
          }};
}

Field soil_field(const TileMap& map, Rect bounds) {
  constexpr float sigma_tiles = 0.5F;
  return {bounds, [&](Vec point) { return share_of(map, Terrain::field, point, sigma_tiles); }};
}

Field depth_field(const TileMap& map, Rect bounds) {
  return {bounds, [&](Vec point) {
            const bool is_wet = terrain_near(map, tile_at(point)) == Terrain::water;
            return is_wet ? share_of(map, Terrain::water, point, depth_sigma_tiles) : 0;
          }};
}

Field patch_field(Rect bounds, std::uint32_t seed) {
  // Slanted, because the noise's own grid would show in the patches.
  constexpr Pose slant{.scale = 1 / patch_wavelength, .turn = 30};
  const Transform to_noise = Transform{}.then(slant);
  return {bounds, [&](Vec point) { return value_noise(seed, to_noise.apply(point)); }};
}

void paint_bands(Canvas& canvas, const Field& field, std::initializer_list<Band> bands) {
  for (const Band& band : bands) {
    canvas.fill_all(field.contours(band.level), band.colour, band.alpha);
  }
}

/// The land lies a little higher, and so lighter, behind each wall.
void paint_ledges(Canvas& canvas, const TileMap& map, Area part, const GroundColours& colours) {
  constexpr Vec rise{0, -0.9F * tile_size};
  constexpr Vec rise_radii{0.9F * tile_size, tile_size};
  for (const Tile tile : part.tiles()) {
    if (map.is(tile, Terrain::ledge)) {
      canvas.fill(ellipse(centre_of(tile) + rise, rise_radii), colours.sunny, 0.3F);
    }
  }
}

void paint_walls(Canvas& canvas, const TileMap& map, Area part) {
  for (const Tile tile : part.tiles()) {
    if (map.is(tile, Terrain::ledge)) {
      const bool ends_right = !map.is(tile + Tile{1, 0}, Terrain::ledge);
      const bool is_end = ends_right || !map.is(tile + Tile{-1, 0}, Terrain::ledge);
      canvas.sprite(is_end ? "ledge-end" : "ledge", {.at = centre_of(tile), .flip = ends_right});
    }
  }
}

struct Landscape {
  const TileMap& map;
  Field water;
  Field forest;
  Field road;
  Field sand;
};

struct Sprinkle {
  std::string_view sprite;
  /// Out of a hundred spots.
  int percent;
};

constexpr std::array on_water{Sprinkle{"lily-pad", 12}};
constexpr std::array on_roads{Sprinkle{"pebbles", 45}};
constexpr std::array on_dunes{Sprinkle{"pebbles", 30}};
constexpr std::array on_banks{Sprinkle{"reeds", 60}};
constexpr std::array in_forests{Sprinkle{"grass-tuft", 14}, Sprinkle{"toadstools", 4}};
constexpr std::array on_grass{Sprinkle{"grass-tuft", 24}, Sprinkle{"flowers", 5},
                              Sprinkle{"flowers-pink", 4}, Sprinkle{"flowers-yellow", 3}};

/// Rivers run from north to south, so water that is open to the east is the sea.
bool is_sea(const TileMap& map, Tile water) {
  return terrain_near(map, {map.width(), water.y}) == Terrain::water;
}

std::span<const Sprinkle> sprinkles_for(const Landscape& land, Vec point) {
  const float water = land.water.at(point);
  const float road = land.road.at(point);
  if (water > deep_level && !is_sea(land.map, tile_at(point))) {
    return on_water;
  }
  if (water > shore_level + edge_noise ||
      terrain_near(land.map, tile_at(point)) == Terrain::field) {
    return {};
  }
  if (road > road_edge_level + edge_noise) {
    return on_roads;
  }
  if (land.sand.at(point) > dune_level) {
    return on_dunes;
  }
  if (road > edge_noise) {
    return {};
  }
  if (water > sand_level + edge_noise) {
    return on_banks;
  }
  if (water > sand_level - edge_noise) {
    return {};
  }
  if (land.forest.at(point) > forest_level) {
    return in_forests;
  }
  return on_grass;
}

void sprinkle_details(Canvas& canvas, const Landscape& land, std::uint32_t seed, Area part) {
  constexpr int hundred = 100;
  constexpr int reach = static_cast<int>(tile_size) / 2;
  Random random = Random::seeded(seed);
  for (const Tile tile : land.map.area().grown(margin_tiles).tiles()) {
    // Every tile makes the same draws, so a changed tile moves no flower elsewhere.
    const int across = random.between(-reach, reach);
    const int down = random.between(-reach, reach);
    const float scale = real(random.between(85, 110)) / hundred;
    const bool flip = random.one_in(2);
    int roll = random.between(1, hundred);
    const Vec point = centre_of(tile) + Vec{real(across), real(down)};
    if (!part.contains(tile)) {
      continue;
    }
    for (const Sprinkle& sprinkle : sprinkles_for(land, point)) {
      roll -= sprinkle.percent;
      if (roll <= 0) {
        canvas.sprite(sprinkle.sprite, {.at = point, .scale = scale, .flip = flip});
        break;
      }
    }
  }
}

}  // namespace

Terrain terrain_near(const TileMap& map, Tile tile) {
  const Terrain terrain =
      map[{std::clamp(tile.x, 0, map.width() - 1), std::clamp(tile.y, 0, map.height() - 1)}];
  return terrain == Terrain::bridge ? Terrain::water : terrain;
}

Picture paint_ground(std::string name, const TileMap& map, std::uint32_t seed, Area part,
                     const GroundStyle& style) {
  const GroundColours& colours = style.colours;
  const Rect bounds = bounds_of(part);
  const Landscape land{.map = map,
                       .water = terrain_field(map, Terrain::water, bounds, seed),
                       .forest = terrain_field(map, Terrain::forest, bounds, seed + 1),
                       .road = road_field(map, bounds, seed + 2),
                       .sand = terrain_field(map, Terrain::sand, bounds, seed + 5)};
  Canvas canvas;
  canvas.dress(style.wardrobe);
  canvas.fill(rectangle(bounds), colours.grass);
  const bool has_relief = dressed(style.wardrobe, "relief") != "relief";
  if (has_relief) {
    canvas.sprite("relief");
  } else {
    paint_ledges(canvas, map, part, colours);
  }
  paint_bands(canvas, patch_field(bounds, seed + 3), {{0.3F, colours.sunny, 0.45F}});
  paint_bands(canvas, patch_field(bounds, seed + 4), {{0.45F, colours.shady, 0.3F}});
  paint_bands(canvas, land.forest, {{forest_level, colours.shady}, {0.8F, colours.thicket, 0.35F}});
  paint_bands(canvas, soil_field(map, bounds), {{0.14F, colours.shady}, {0.24F, palette::soil}});

  const std::array sandy{land.water.contours(sand_level), land.road.contours(road_edge_level),
                         land.sand.contours(dune_level)};
  for (const std::vector<Outline>& outlines : sandy) {
    const Canvas::Scope raised(canvas, Pose{.at = bank_height});
    canvas.fill_all(outlines, colours.bank);
  }
  for (const std::vector<Outline>& outlines : sandy) {
    canvas.fill_all(outlines, colours.sand);
  }
  paint_bands(canvas, land.water,
              {{shore_level, colours.foam}, {0.5F, colours.shallows}, {0.7F, colours.water}});
  paint_bands(canvas, depth_field(map, bounds), {{deep_level, colours.deep}});
  sprinkle_details(canvas, land, seed, part);
  if (has_relief) {
    canvas.sprite("cliffs");
  } else {
    paint_walls(canvas, map, part);
  }
  return {std::move(name), bounds, canvas.drawing()};
}

}  // namespace lw::draw
