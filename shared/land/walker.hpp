#pragma once

#include <vector>

#include "land/path.hpp"

namespace lw {

struct Walker {
  Tile at;
  std::vector<Tile> path;
  /// Spent so far on the step to the first tile of the path.
  int effort = 0;

  bool is_walking() const { return !path.empty(); }
  Tile goal() const { return is_walking() ? path.back() : at; }
};
BOOST_DESCRIBE_STRUCT(Walker, (), (at, path, effort))

/// Sends a walker on the cheapest way to a tile. If there is none, it changes nothing and says so.
bool set_out(const Costs& costs, Walker& walker, Tile goal);

/// Puts effort into the step under way, which takes `needed` in all.
void step_on(Walker& walker, int effort, int needed);

}  // namespace lw
