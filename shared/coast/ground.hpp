// Where players are, and what they can get to.
#pragma once

#include <functional>

#include "coast/content.hpp"
#include "coast/world.hpp"

namespace lw::coast {

const Zone& zone_of(const Player& player);

/// False for anything but a node.
bool is_spent(const World& world, const Zone& zone, const Thing& thing);

/// A node that never grows back leaves its tile free.
Costs walking_costs(const World& world, const Zone& zone);

/// The free tile beside a thing that is the fewest steps away, by `steps_from`.
std::optional<Tile> spot_beside(const Zone& zone, const Thing& thing, const Grid<int>& steps);

/// Where a player would end up when sent to a tile: on it, or beside the thing that stands there.
std::optional<Tile> destination(const World& world, const Player& player, Tile at);

/// Calls off the player's task. The tile must have a `destination`.
void send_to(World& world, Role role, Tile at);

/// As the crow flies, in the player's zone. Null if none is wanted.
const Thing* nearest_to(const Player& player, const std::function<bool(const Thing&)>& is_wanted);

bool is_in_reach(const Player& player, const Thing& thing);

/// Refuses unless a thing with this id is within the player's reach.
Verdict is_near(const Player& player, const std::string& id);

/// The effort of the step that a walking player is in the middle of.
int effort_of_next_step(const Player& player);

}  // namespace lw::coast
