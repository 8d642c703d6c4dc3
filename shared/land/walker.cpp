#include "land/walker.hpp"

namespace lw {

bool set_out(const Costs& costs, Walker& walker, Tile goal) {
  // A step that has begun is finished first, so that nobody jumps back.
  const bool is_mid_step = walker.is_walking();
  const Tile start = is_mid_step ? walker.path.front() : walker.at;
  std::optional<std::vector<Tile>> path = find_path(costs, start, goal);
  if (!path) {
    return false;
  }
  if (is_mid_step) {
    path->insert(path->begin(), start);
  }
  walker.path = std::move(*path);
  return true;
}

void step_on(Walker& walker, int effort, int needed) {
  walker.effort += effort;
  if (walker.effort >= needed) {
    walker.at = walker.path.front();
    walker.path.erase(walker.path.begin());
    walker.effort = walker.is_walking() ? walker.effort - needed : 0;
  }
}

}  // namespace lw
