#include "coast/ground.hpp"

#include "coast/actions.hpp"

namespace lw::coast {
namespace {

/// In steps. From the side a player hides nothing, and is not hidden.
constexpr int corner_penalty = 3;
constexpr int behind_penalty = 6;
/// For where the partner stands.
constexpr int taken_penalty = 20;

int cost_of_ground(const Zone& zone, Tile tile) {
  return value_or_zero(rules().walking.costs, zone.ground[tile]);
}

}  // namespace

const Zone& zone_of(const Player& player) {
  return *find_zone(player.zone);
}

bool is_spent(const World& world, const Zone& zone, const Thing& thing) {
  const Patch* patch = thing.node == nullptr ? nullptr : find_at(world.patches, zone.id, thing.at);
  return patch != nullptr && patch->depletion.has_spent(thing.node->supply);
}

Costs walking_costs(const World& world, const Zone& zone) {
  Costs costs = zone.costs;
  for (const Thing& thing : zone.things) {
    const bool is_for_good = thing.node != nullptr && thing.node->supply.regrow_ticks == 0;
    if (is_for_good && is_spent(world, zone, thing)) {
      costs[thing.at] = cost_of_ground(zone, thing.at);
    }
  }
  return costs;
}

std::optional<Tile> spot_beside(const Zone& zone, const Thing& thing, const Grid<int>& steps) {
  const int reach = zone.ground.is(thing.at, Terrain::water) ? rules().walking.casting_reach : 1;
  std::optional<Tile> best;
  int least = 0;
  for (const Tile tile : thing.footprint.grown(reach).tiles()) {
    if (!steps.contains(tile) || steps[tile] == out_of_reach) {
      continue;
    }
    const int penalty = tile.y == thing.at.y  ? 0
                        : tile.y > thing.at.y ? corner_penalty
                                              : behind_penalty;
    if (!best || steps[tile] + penalty < least) {
      best = tile;
      least = steps[tile] + penalty;
    }
  }
  return best;
}

std::optional<Tile> destination(const World& world, const Player& player, Tile at) {
  const Zone& zone = zone_of(player);
  if (!zone.ground.contains(at)) {
    return std::nullopt;
  }
  Grid<int> steps = steps_from(walking_costs(world, zone), player.walker.at);
  if (steps[at] != out_of_reach) {
    return at;
  }
  for (const auto& [role, other] : world.players) {
    const bool is_partner_here = &other != &player && other.zone == player.zone;
    if (is_partner_here && steps[other.walker.goal()] != out_of_reach) {
      steps[other.walker.goal()] += taken_penalty;
    }
  }
  const Thing* thing =
      first_in(zone.things, [&](const Thing& each) { return each.footprint.contains(at); });
  return thing == nullptr ? std::nullopt : spot_beside(zone, *thing, steps);
}

void send_to(World& world, Role role, Tile at) {
  Player& player = world.players.at(role);
  player.task.reset();
  set_out(walking_costs(world, zone_of(player)), player.walker, *destination(world, player, at));
}

const Thing* nearest_to(const Player& player, const std::function<bool(const Thing&)>& is_wanted) {
  const Tile from = player.walker.at;
  const Thing* nearest = nullptr;
  for (const Thing& thing : zone_of(player).things) {
    const bool is_nearer = nearest == nullptr ||
                           squared_distance(from, thing.at) < squared_distance(from, nearest->at);
    if (is_nearer && is_wanted(thing)) {
      nearest = &thing;
    }
  }
  return nearest;
}

bool is_in_reach(const Player& player, const Thing& thing) {
  return thing.footprint.grown(rules().walking.reach).contains(player.walker.at);
}

Verdict is_near(const Player& player, const std::string& id) {
  const auto is_it = [&](const Thing& thing) {
    return is_in_reach(player, thing) && thing.id == id;
  };
  if (any_in(zone_of(player).things, is_it)) {
    return {};
  }
  return Refusal{.reason = std::string(reason::too_far), .missing = {{id, 0, 1}}};
}

int effort_of_next_step(const Player& player) {
  const Tile next = player.walker.path.front();
  return step_effort(player.walker.at, next,
                     std::max(cheapest_cost, cost_of_ground(zone_of(player), next)));
}

}  // namespace lw::coast
