#include "client/coast/keys.hpp"

#include "coast/ground.hpp"

namespace lw::coast {
namespace {

constexpr int longest_run = 12;
/// A key's repeat carries the walk on once no more than this is left of it.
constexpr int last_steps = 2;

}  // namespace

std::optional<Tile> Steering::goal_for(const ui::Key& arrow, const World& world,
                                       const Player& player) {
  const Walker& walker = player.walker;
  const Tile next = walker.is_walking() ? walker.path.front() : walker.at;
  const bool is_held = arrow.name == held_key_;
  if (is_held ? arrow.is_down && length(walker.path) > last_steps : !arrow.is_down) {
    return std::nullopt;
  }
  held_key_ = arrow.is_down ? arrow.name : "";
  const Costs costs = walking_costs(world, zone_of(player));
  const Tile heading{arrow.across(), arrow.down()};
  Tile goal = next;
  while (arrow.is_down && steps_between(next, goal) < longest_run &&
         is_open(costs, goal + heading)) {
    goal = goal + heading;
  }
  return goal == walker.goal() ? std::nullopt : std::optional(goal);
}

const Thing* nearest_in_reach(const World& world, const Player& player) {
  return nearest_to(player, [&](const Thing& thing) {
    return thing.kind != ThingKind::prop && is_in_reach(player, thing) &&
           !is_spent(world, zone_of(player), thing);
  });
}

}  // namespace lw::coast
