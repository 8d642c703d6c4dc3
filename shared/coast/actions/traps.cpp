// Prawn traps. Either player may haul or lift any of them.
#include "coast/ground.hpp"
#include "coast/place.hpp"
#include "coast/skills.hpp"

namespace lw::coast {
namespace {

int fill_ticks() {
  return rules().traps.fill_beats * rules().gathering.ticks_per_beat;
}

template <class Arguments>
std::vector<Arguments> every_bed(const World& world, Role role) {
  std::vector<Arguments> candidates;
  for (const Thing& thing : zone_of(world.players.at(role)).things) {
    if (thing.id == rules().traps.spot) {
      candidates.push_back({thing.at});
    }
  }
  return candidates;
}

Verdict is_at_bed(const World& world, Role role, Tile at, bool with_trap) {
  const Player& player = world.players.at(role);
  const Thing* bed = zone_of(player).thing_at(at);
  const bool has_trap = find_at(world.traps, player.zone, at) != nullptr;
  if (bed == nullptr || bed->id != rules().traps.spot || (with_trap && !has_trap)) {
    return refuse(reason::nothing_there);
  }
  if (has_trap && !with_trap) {
    return refuse(reason::done_already);
  }
  return refuse_unless(is_in_reach(player, *bed), reason::too_far);
}

bool is_full(const World& world, Role role, Tile at) {
  return find_at(world.traps, world.players.at(role).zone, at)->ticks_left == 0;
}

Verdict may_set_another(const World& world, const By<SetTrap>& set) {
  const TrapRules& traps = rules().traps;
  const Player& player = world.players.at(set.role);
  if (Verdict elsewhere = is_at_bed(world, set.role, set.at, false)) {
    return elsewhere;
  }
  if (Verdict too_low = has_level(player, skill_behind(traps.gives), traps.levels.front())) {
    return too_low;
  }
  return refuse_unless(traps_set_by(world, set.role) < traps_allowed(player),
                       reason::too_many_traps);
}

Terms costs_a_trap(const World& /*world*/, const By<SetTrap>& /*set*/) {
  return {.costs = {{rules().traps.item, 1}}};
}

void sink_trap(World& world, const By<SetTrap>& set) {
  world.traps.push_back({world.players.at(set.role).zone, set.at, set.role, fill_ticks()});
}

Verdict has_catch(const World& world, const By<HaulTrap>& haul) {
  const TrapRules& traps = rules().traps;
  if (Verdict elsewhere = is_at_bed(world, haul.role, haul.at, true)) {
    return elsewhere;
  }
  if (!is_full(world, haul.role, haul.at)) {
    return refuse(reason::not_ready);
  }
  const Terms luckiest{.gives = {{traps.gives, traps.sure + traps.extra}}};
  return refuse_unless(Place::has_room(world, haul.role, luckiest), reason::hands_full);
}

Terms sure_catch(const World& /*world*/, const By<HaulTrap>& /*haul*/) {
  return {.gives = {{rules().traps.gives, rules().traps.sure}}};
}

void roll_and_reset(World& world, const By<HaulTrap>& haul) {
  const TrapRules& traps = rules().traps;
  Player& player = world.players.at(haul.role);
  const std::string skill = skill_behind(traps.gives);
  const int chance = percent_chance(level_in(player, skill) - traps.levels.front(), 0);
  for (int roll = 0; roll < traps.extra; ++roll) {
    if (player.luck.percent(chance)) {
      Place::adjust(world, haul.role, traps.gives, 1);
    }
  }
  gain_xp(player, skill, traps.xp);
  find_at(world.traps, player.zone, haul.at)->ticks_left = fill_ticks();
}

Verdict is_empty_trap(const World& world, const By<LiftTrap>& lift) {
  if (Verdict elsewhere = is_at_bed(world, lift.role, lift.at, true)) {
    return elsewhere;
  }
  return refuse_unless(!is_full(world, lift.role, lift.at), reason::haul_first);
}

Terms gives_a_trap(const World& /*world*/, const By<LiftTrap>& /*lift*/) {
  return {.gives = {{rules().traps.item, 1}}};
}

void take_trap_out(World& world, const By<LiftTrap>& lift) {
  const std::string& zone = world.players.at(lift.role).zone;
  std::erase_if(world.traps,
                [&](const Trap& trap) { return trap.zone == zone && trap.at == lift.at; });
}

}  // namespace

void add_trap_actions(Actions& actions) {
  actions.add<SetTrap>({.candidates = every_bed<SetTrap>,
                        .check = may_set_another,
                        .terms = costs_a_trap,
                        .apply = sink_trap});
  actions.add<HaulTrap>({.candidates = every_bed<HaulTrap>,
                         .check = has_catch,
                         .terms = sure_catch,
                         .apply = roll_and_reset});
  actions.add<LiftTrap>({.candidates = every_bed<LiftTrap>,
                         .check = is_empty_trap,
                         .terms = gives_a_trap,
                         .apply = take_trap_out});
}

}  // namespace lw::coast
