#include "coast/gathering.hpp"

#include "coast/ground.hpp"
#include "coast/place.hpp"
#include "coast/skills.hpp"
#include "craft/tools.hpp"

namespace lw::coast {
namespace {

Verdict lacks(std::string_view why, const World& world, Role role, const std::string& item) {
  return Refusal{.reason = std::string(why),
                 .missing = {{item, 0, 1, Place::source_of(world, role, item)}}};
}

void take_one(World& world, Role role, const Thing& thing) {
  Player& player = world.players.at(role);
  const NodeRules& node = *thing.node;
  const craft::Item& tool = *usable_tool(player, node.tool);
  if (!node.bait.empty()) {
    Place::adjust(world, role, node.bait, -1);
  }
  Place::adjust(world, role, node.gives, 1);
  gain_xp(player, skill_of(node), node.xp);
  craft::wear(player.kit, tool, player.luck);

  Patch* patch = find_at(world.patches, player.zone, thing.at);
  if (patch == nullptr) {
    patch = &world.patches.emplace_back(Patch{player.zone, thing.at});
  }
  patch->depletion.take_from(node.supply);
}

}  // namespace

Terms catch_from(const NodeRules& node) {
  return {.costs = node.bait.empty() ? Goods{} : Goods{{node.bait, 1}}, .gives = {{node.gives, 1}}};
}

Verdict is_equipped_for(const World& world, Role role, const NodeRules& node) {
  const Player& player = world.players.at(role);
  const craft::Item* owned =
      craft::best_tool(rules().pack, player.kit, node.tool, craft::any_level);
  if (owned == nullptr || owned->tool->tier < node.hardness) {
    return lacks(owned == nullptr ? reason::needs_tool : reason::too_soft, world, role,
                 craft::plainest_tool(rules().pack, node.tool, node.hardness)->id);
  }
  const craft::Item* usable = usable_tool(player, node.tool);
  const bool will_do = usable != nullptr && usable->tool->tier >= node.hardness;
  const int level = std::max(node.level, will_do ? 0 : owned->tool->level);
  if (Verdict too_low = has_level(player, skill_of(node), level)) {
    return too_low;
  }
  if (node.needs_wielding && !player.kit.hand.contains(usable->id)) {
    return Refusal{.reason = std::string(reason::needs_wielding), .missing = {{usable->id, 0, 1}}};
  }
  if (!node.bait.empty() && player.kit.count(node.bait) == 0) {
    return lacks(reason::not_enough, world, role, node.bait);
  }
  return refuse_unless(Place::has_room(world, role, catch_from(node)), reason::hands_full);
}

const Thing* guard_of(const World& world, const Zone& zone, const Thing& thing) {
  return first_in(zone.things, [&](const Thing& other) {
    return other.node != nullptr && &other != &thing &&
           steps_between(other.at, thing.at) <= other.node->guards && !is_spent(world, zone, other);
  });
}

Verdict may_gather(const World& world, Role role, Tile at) {
  const Zone& zone = zone_of(world.players.at(role));
  const Thing* thing = zone.thing_at(at);
  if (thing == nullptr || thing->node == nullptr || is_spent(world, zone, *thing)) {
    return refuse(reason::nothing_there);
  }
  if (Verdict lack = is_equipped_for(world, role, *thing->node)) {
    return lack;
  }
  return refuse_unless(guard_of(world, zone, *thing) == nullptr, reason::guarded);
}

int gather_ticks(const Player& player, const NodeRules& node) {
  const GatheringRules& gathering = rules().gathering;
  const int lesson = contains(player.learned, skill_of(node)) ? 1 : 0;
  const int beats = node.beats - lesson - usable_tool(player, node.tool)->tool->haste;
  return std::max(gathering.fewest_beats, beats) * gathering.ticks_per_beat;
}

int gather_percent(const Player& player, const NodeRules& node) {
  return percent_chance(level_in(player, skill_of(node)) - node.level,
                        usable_tool(player, node.tool)->tool->power);
}

void work(World& world, Role role) {
  Player& player = world.players.at(role);
  Task& task = *player.task;
  // Asked anew in every tick, because the partner may have taken the last one.
  if (may_gather(world, role, task.at)) {
    player.task.reset();
    return;
  }
  const Thing& thing = *zone_of(player).thing_at(task.at);
  if (++task.ticks < gather_ticks(player, *thing.node)) {
    return;
  }
  task.ticks = 0;
  if (player.luck.percent(gather_percent(player, *thing.node))) {
    take_one(world, role, thing);
  }
}

}  // namespace lw::coast
