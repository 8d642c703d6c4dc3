#pragma once

#include "coast/content.hpp"
#include "coast/world.hpp"

namespace lw::coast {

int level_in(const Player& player, const std::string& skill);
void gain_xp(Player& player, const std::string& skill, int xp);
bool has_found(const Player& player, const Keepsake& keepsake);

/// A refusal lists the skill as what is missing.
Verdict has_level(const Player& player, const std::string& skill, int level);

/// The chance of one attempt, for so many levels above what the work takes.
int percent_chance(int levels_above, int power);

/// The best tool of a kind that the player carries and can use, or null.
const craft::Item* usable_tool(const Player& player, const std::string& kind);

/// Whether the player carries any tool of the kind that a teacher hands out.
bool has_tool_from(const Player& player, const Lesson& lesson);

int traps_allowed(const Player& player);
int traps_set_by(const World& world, Role role);

}  // namespace lw::coast
