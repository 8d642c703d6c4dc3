// Work at a node. The action that starts it, each tick of it and the screen all ask here.
#pragma once

#include "coast/content.hpp"
#include "coast/world.hpp"

namespace lw::coast {

/// What one success costs and gives.
Terms catch_from(const NodeRules& node);

/// What the player lacks for any node of this kind: a tool, a harder one, a level, the tool in the
/// hand, bait or room, in that order.
Verdict is_equipped_for(const World& world, Role role, const NodeRules& node);

/// The node that keeps players from this one, or null.
const Thing* guard_of(const World& world, const Zone& zone, const Thing& thing);

/// Everything but the way there.
Verdict may_gather(const World& world, Role role, Tile at);

/// How long one attempt takes, and its chance. The player must have a usable tool.
int gather_ticks(const Player& player, const NodeRules& node);
int gather_percent(const Player& player, const NodeRules& node);

/// One tick of a player's task, once they have arrived.
void work(World& world, Role role);

}  // namespace lw::coast
