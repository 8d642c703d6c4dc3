// The part of a plan that lies in the forest and on the shore.
#include "coast/coast.hpp"
#include "coast/gathering.hpp"
#include "coast/ground.hpp"
#include "coast/guide/planner.hpp"
#include "coast/place.hpp"
#include "coast/skills.hpp"

namespace lw::coast {
namespace {

bool opens_a_way(const NodeRules& node) {
  return node.supply.regrow_ticks == 0;
}

}  // namespace

Planner::Plan Planner::practise(const std::string& skill) {
  const Lesson& lesson = *teacher_of(skill).lesson;
  if (!has_tool_from(player_, lesson)) {
    return get(lesson.starter, 1);
  }
  const Zone& zone = zone_of(player_);
  Found best;
  for (const NodeRules& node : rules().nodes) {
    const bool teaches_more = best.thing == nullptr || node.xp > best.thing->node->xp;
    if (skill_of(node) != skill || node.needs_wielding || !node.bait.empty() || !teaches_more) {
      continue;
    }
    const Verdict lack = is_equipped_for(world_, role_, node);
    if (lack && lack->reason == reason::hands_full) {
      return make_room();
    }
    const auto is_ready = [&](const Thing& thing) {
      return thing.node == &node && !may_gather(world_, role_, thing.at);
    };
    if (const Found found = lack ? Found{} : nearest(zone, is_ready); found.thing != nullptr) {
      best = found;
    }
  }
  return best.thing == nullptr ? Plan{} : go(best, make_action(Gather{best.thing->at}));
}

Planner::Plan Planner::gather(const NodeRules& node) {
  if (const Verdict lack = is_equipped_for(world_, role_, node)) {
    return equip_for(node, *lack);
  }
  if (Plan care = look_after(*usable_tool(player_, node.tool))) {
    return care;
  }
  const Zone& zone = zone_with(node.id);
  const Found found = nearest(zone, [&](const Thing& thing) {
    return thing.node == &node && !is_spent(world_, zone, thing) &&
           guard_of(world_, zone, thing) == nullptr;
  });
  return found.thing == nullptr ? clear_the_way(zone, node)
                                : go(found, make_action(Gather{found.thing->at}));
}

/// Mends a worn tool and buys spares for a whole one, but makes no trip for either.
Planner::Plan Planner::look_after(const craft::Item& tool) {
  constexpr int spares = 3;
  const std::optional<craft::Wear>& wear = tool.tool->wear;
  const craft::Recipe* mending = mending_of(wear ? wear->becomes : tool.id);
  if (mending == nullptr) {
    return std::nullopt;
  }
  const auto is_doable = [&](const Action& action) {
    return !offer_for(world_, role_, action).refusal;
  };
  if (const Action mend = make_action(Craft{mending->id}); is_doable(mend)) {
    return Move{mend};
  }
  for (const Thing& thing : zone_of(player_).things) {
    for (const auto& [item, count] : mending->costs) {
      const bool is_short = thing.kind == ThingKind::person && find_item(item)->stack > 1 &&
                            player_.kit.count(item) < spares;
      if (is_short && is_doable(make_action(Buy{thing.id, item}))) {
        return Move{make_action(Buy{thing.id, item}), &thing};
      }
    }
  }
  return std::nullopt;
}

Planner::Plan Planner::equip_for(const NodeRules& node, const Refusal& lack) {
  constexpr int bait_at_a_time = 2;
  needed_.push_back(node.bait);
  if (lack.reason == reason::hands_full) {
    return make_room();
  }
  // A tool is of no use before the level, so that comes first.
  if (lack.reason == reason::level_too_low || level_in(player_, skill_of(node)) < node.level) {
    return practise(skill_of(node));
  }
  const std::string& item = lack.missing.front().good;
  if (lack.reason == reason::needs_wielding) {
    return Move{make_action(MoveItem{item, craft::Pocket::hand})};
  }
  return get(item, item == node.bait ? bait_at_a_time : 1);
}

/// No such node can be had just now: they are behind a thicket, guarded or growing.
Planner::Plan Planner::clear_the_way(const Zone& zone, const NodeRules& node) {
  const Found some = nearest(zone, [&](const Thing& thing) { return thing.node == &node; });
  const Found obstacle = nearest(zone, [&](const Thing& thing) {
    if (some.thing == nullptr) {
      return thing.node != nullptr && opens_a_way(*thing.node) && !is_spent(world_, zone, thing);
    }
    return any_in(zone.things, [&](const Thing& wanted) {
      return thing.node != nullptr && thing.node->guards > 0 && wanted.node == &node &&
             guard_of(world_, zone, wanted) == &thing;
    });
  });
  if (obstacle.thing == nullptr) {
    return practise(skill_of(node));
  }
  if (const Verdict lack = is_equipped_for(world_, role_, *obstacle.thing->node)) {
    return equip_for(*obstacle.thing->node, *lack);
  }
  return go(obstacle, make_action(Gather{obstacle.thing->at}));
}

Planner::Plan Planner::trap_prawns() {
  const TrapRules& traps = rules().traps;
  const Trap* own = find_by(world_.traps, &Trap::owner, role_);
  const Zone& zone = own == nullptr ? zone_of(player_) : *find_zone(own->zone);
  const Found full = nearest(zone, [&](const Thing& thing) {
    const Trap* trap = find_at(world_.traps, zone.id, thing.at);
    return trap != nullptr && trap->ticks_left == 0 && thing.id == traps.spot;
  });
  if (full.thing != nullptr) {
    const Terms luckiest{.gives = {{traps.gives, traps.sure + traps.extra}}};
    return Place::has_room(world_, role_, luckiest)
               ? go(full, make_action(HaulTrap{full.thing->at}))
               : make_room();
  }
  const Found free = nearest(zone, [&](const Thing& thing) {
    return thing.id == traps.spot && find_at(world_.traps, zone.id, thing.at) == nullptr;
  });
  if (free.thing == nullptr || traps_set_by(world_, role_) >= traps_allowed(player_)) {
    return practise(skill_behind(traps.gives));
  }
  if (player_.kit.count(traps.item) > 0) {
    return go(free, make_action(SetTrap{free.thing->at}));
  }
  // One that is out fills sooner than another could be fetched.
  return own == nullptr ? get(traps.item, 1) : practise(skill_behind(traps.gives));
}

}  // namespace lw::coast
