#include "coast/skills.hpp"

#include "coast/actions.hpp"
#include "craft/tools.hpp"

namespace lw::coast {

int level_in(const Player& player, const std::string& skill) {
  const int xp = value_or_zero(player.xp, skill);
  return count_in(rules().level_xp, [&](int begins) { return begins <= xp; });
}

void gain_xp(Player& player, const std::string& skill, int xp) {
  int& total = player.xp[skill];
  total = std::max(total, std::min(total + xp, rules().level_xp.back()));
}

bool has_found(const Player& player, const Keepsake& keepsake) {
  return value_or_zero(player.xp, keepsake.skill) >= keepsake.xp;
}

Verdict has_level(const Player& player, const std::string& skill, int level) {
  const int reached = level_in(player, skill);
  if (reached >= level) {
    return {};
  }
  return Refusal{.reason = std::string(reason::level_too_low),
                 .missing = {{skill, reached, level}}};
}

int percent_chance(int levels_above, int power) {
  const GatheringRules& gathering = rules().gathering;
  return std::min(gathering.most_percent,
                  gathering.base_percent + gathering.percent_per_level * levels_above + power);
}

const craft::Item* usable_tool(const Player& player, const std::string& kind) {
  const int level = level_in(player, rules().skill_of_tool.at(kind));
  return craft::best_tool(rules().pack, player.kit, kind, level);
}

bool has_tool_from(const Player& player, const Lesson& lesson) {
  return usable_tool(player, find_item(lesson.starter)->tool->kind) != nullptr;
}

int traps_allowed(const Player& player) {
  const int level = level_in(player, skill_behind(rules().traps.gives));
  return count_in(rules().traps.levels, [&](int from) { return from <= level; });
}

int traps_set_by(const World& world, Role role) {
  return count_in(world.traps, [&](const Trap& trap) { return trap.owner == role; });
}

}  // namespace lw::coast
