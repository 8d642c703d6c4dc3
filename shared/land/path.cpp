#include "land/path.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <queue>
#include <span>
#include <tuple>

namespace lw {
namespace {

constexpr int straight_length = 100;
constexpr int diagonal_length = 141;

/// The straight ones come first.
constexpr std::size_t straight_steps = 4;
constexpr std::array<Tile, 8> steps{
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

struct Candidate {
  int estimate = 0;
  int effort = 0;
  Tile tile;

  /// A total order, because standard libraries break ties in a heap differently.
  bool operator>(const Candidate& other) const {
    return std::tie(estimate, other.effort, tile.y, tile.x) >
           std::tie(other.estimate, effort, other.tile.y, other.tile.x);
  }
};

/// The effort if the whole way were road, which no real way undercuts.
int least_effort(Tile from, Tile to) {
  const int across = std::abs(from.x - to.x);
  const int down = std::abs(from.y - to.y);
  const int diagonals = std::min(across, down);
  const int straights = std::max(across, down) - diagonals;
  return cheapest_cost * (diagonals * diagonal_length + straights * straight_length);
}

bool can_step(const Costs& costs, Tile from, Tile to) {
  const bool is_straight = from.x == to.x || from.y == to.y;
  return is_open(costs, to) &&
         (is_straight || (is_open(costs, {from.x, to.y}) && is_open(costs, {to.x, from.y})));
}

std::vector<Tile> trace_back(const Grid<Tile>& came_from, Tile from, Tile to) {
  std::vector<Tile> path;
  for (Tile tile = to; tile != from; tile = came_from[tile]) {
    path.push_back(tile);
  }
  std::reverse(path.begin(), path.end());
  return path;
}

}  // namespace

int step_effort(Tile from, Tile to, int cost) {
  const bool is_straight = from.x == to.x || from.y == to.y;
  return cost * (is_straight ? straight_length : diagonal_length);
}

std::optional<std::vector<Tile>> find_path(const Costs& costs, Tile from, Tile to) {
  if (!costs.contains(from) || !is_open(costs, to)) {
    return std::nullopt;
  }
  Grid<int> best(costs.width(), costs.height(), std::numeric_limits<int>::max());
  Grid<Tile> came_from(costs.width(), costs.height(), from);
  std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> frontier;
  best[from] = 0;
  frontier.push({least_effort(from, to), 0, from});

  while (!frontier.empty()) {
    const Candidate current = frontier.top();
    frontier.pop();
    if (current.tile == to) {
      return trace_back(came_from, from, to);
    }
    if (current.effort > best[current.tile]) {
      continue;
    }
    for (const Tile step : steps) {
      const Tile next = current.tile + step;
      if (!can_step(costs, current.tile, next)) {
        continue;
      }
      const int effort = current.effort + step_effort(current.tile, next, costs[next]);
      if (effort < best[next]) {
        best[next] = effort;
        came_from[next] = current.tile;
        frontier.push({effort + least_effort(next, to), effort, next});
      }
    }
  }
  return std::nullopt;
}

Grid<int> steps_from(const Costs& costs, Tile from) {
  Grid<int> counts(costs.width(), costs.height(), out_of_reach);
  counts[from] = 0;
  std::vector<Tile> reached{from};
  for (std::size_t index = 0; index < reached.size(); ++index) {
    const Tile tile = reached[index];
    for (const Tile step : std::span(steps).first(straight_steps)) {
      const Tile next = tile + step;
      if (is_open(costs, next) && counts[next] == out_of_reach) {
        counts[next] = counts[tile] + 1;
        reached.push_back(next);
      }
    }
  }
  return counts;
}

}  // namespace lw
