#include "land/tile_map.hpp"

#include <string>

#include "core/json.hpp"
#include "core/lists.hpp"
#include "core/writer.hpp"

namespace lw {
namespace {

/// In the order of the Terrain enum.
constexpr std::string_view terrain_letters = ".fs~=#b^";
constexpr std::size_t max_side = 256;

}  // namespace

TileMap TileMap::read_from(const JsonNode& node) {
  const std::size_t height = node.array_size();
  const std::size_t width = height == 0 ? 0 : node.element(0).text().size();
  if (width == 0 || width > max_side || height > max_side) {
    node.fail("must be 1 to " + std::to_string(max_side) + " tiles wide and high");
  }
  TileMap map(static_cast<int>(width), static_cast<int>(height), Terrain::grass);
  for (int y = 0; y < map.height(); ++y) {
    const JsonNode row = node.element(static_cast<std::size_t>(y));
    if (row.text().size() != width) {
      row.fail("must be as long as the first row");
    }
    for (int x = 0; x < map.width(); ++x) {
      const std::size_t terrain = terrain_letters.find(nth(row.text(), x));
      if (terrain == std::string_view::npos) {
        row.fail("may hold only the letters " + std::string(terrain_letters));
      }
      map[{x, y}] = static_cast<Terrain>(terrain);
    }
  }
  return map;
}

void TileMap::write_to(Writer& out) const {
  out.begin_array();
  for (int y = 0; y < height(); ++y) {
    std::string row;
    for (int x = 0; x < width(); ++x) {
      row += terrain_letters[static_cast<std::size_t>((*this)[{x, y}])];
    }
    out.text(row);
  }
  out.end_array();
}

}  // namespace lw
