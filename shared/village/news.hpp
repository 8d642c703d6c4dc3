// What got done, for the evening picture and for whoever was away.
#pragma once

#include "village/world.hpp"

namespace lw::village {

/// Who did it, where it was not a player.
namespace source {
inline const std::string villagers = "villagers";
inline const std::string nature = "nature";
/// Goods that were given to the player who reads this.
inline const std::string gifts = "gifts";
}  // namespace source

/// Every topic of news: the goods, the projects, and a few kinds of deed.
std::vector<std::string> news_topics();

/// Adds to today's news, and to what each absent player has missed.
void report(World& world, const std::string& who, const Goods& topics);
void report(World& world, Role role, const Goods& topics);

/// Adds up one piece of news, within what a save may hold.
void add_up(Goods& tally, const Goods& topics);

}  // namespace lw::village
