#pragma once

#include <optional>
#include <vector>

#include "land/tile.hpp"

namespace lw {

/// What it costs to step onto each tile, in tenths: a road is 10.
using Costs = Grid<int>;
inline constexpr int impassable = 0;
inline constexpr int cheapest_cost = 10;

/// Whether a tile is on the map and can be stepped on.
inline bool is_open(const Costs& costs, Tile tile) {
  return costs.contains(tile) && costs[tile] != impassable;
}

/// The effort of one step onto a tile of the given cost. A straight step on a road takes 1,000.
int step_effort(Tile from, Tile to, int cost);

/// The cheapest way, without its start; nothing if there is none. It may go diagonally, but never
/// cuts the corner of an impassable tile. The start itself may be impassable.
std::optional<std::vector<Tile>> find_path(const Costs& costs, Tile from, Tile to);

inline constexpr int out_of_reach = -1;

/// How many straight steps lead from a tile of the map to each other, or `out_of_reach`.
Grid<int> steps_from(const Costs& costs, Tile from);

}  // namespace lw
