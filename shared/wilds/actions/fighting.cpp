// A nest. The travellers take turns, with the sword and in facing the monster's attack.
#include "wilds/body.hpp"
#include "wilds/jobs.hpp"
#include "wilds/landmarks.hpp"
#include "wilds/lore.hpp"
#include "wilds/notebook.hpp"
#include "wilds/tools.hpp"

namespace lw::wilds {
namespace {

Verdict can_fight(const World& world, Role role) {
  if (!world.is_in(Landmark::nest)) {
    return refuse(reason::not_here);
  }
  return refuse_unless(world.travellers.at(role).health > 0, reason::no_health);
}

/// The turn of one who is away or beaten falls to the other.
Verdict is_up(const World& world, Role role, bool to_defend) {
  if (Verdict refusal = can_fight(world, role)) {
    return refusal;
  }
  const Role up = to_defend ? world.visit->battle->defender : world.visit->battle->up;
  return refuse_unless((up == role || !is_fit(world, up)) && is_attacked(world) == to_defend,
                       reason::not_now);
}

void wound_monster(World& world, Role role, ToolKind weapon, int shots) {
  Battle& battle = *world.visit->battle;
  const int damage = damage_with(world, weapon);
  wear(world, weapon);
  grow_hungry(world, role, rules().work.body.hunger_per_job, Bonus::working);
  world.log.note({.what = Happening::hit, .who = role, .about = name_of(weapon), .number = damage});
  elapse(battle.shots_left, shots);
  if (elapse(battle.health, damage)) {
    study(world, battle.monster);
    gain(world, role, {{id_of(Raw{battle.monster}), 1}});
    // The next one steps up within the same round.
    battle.health = kind_of(battle.monster).monster->health;
  }
}

Verdict can_strike(const World& world, const By<Strike>& act) {
  return is_up(world, act.role, false);
}

void swing(World& world, const By<Strike>& act) {
  world.visit->battle->up = partner_of(act.role);
  wound_monster(world, act.role, ToolKind::sword, rules().landmarks.nests.arrows_per_turn);
}

constexpr Work<Strike> striking{.manner = Manner::in_passing,
                                .candidates = just_one<Strike>,
                                .check = can_strike,
                                .finish = swing};

/// Also out of turn, and while the monster attacks.
Verdict can_shoot(const World& world, const By<Shoot>& act) {
  return can_fight(world, act.role);
}

Terms shooting_terms(const World& /*world*/, const By<Shoot>& /*act*/) {
  return {.costs = {{"arrow", 1}}};
}

void let_fly(World& world, const By<Shoot>& act) {
  wound_monster(world, act.role, ToolKind::bow, 1);
}

constexpr Work<Shoot> shooting{.manner = Manner::in_passing,
                               .candidates = just_one<Shoot>,
                               .check = can_shoot,
                               .terms = shooting_terms,
                               .finish = let_fly};

void face_attack(World& world, Role role, bool escapes) {
  Battle& battle = *world.visit->battle;
  if (escapes) {
    world.log.note({.what = Happening::avoided, .who = role});
  } else {
    const int by_potions =
        strength_of(world, Effect::frailty) - strength_of(world, Effect::stoneskin);
    const int damage =
        raised(raised(kind_of(battle.monster).monster->damage, -soak_of(world)), by_potions);
    wear(world, ToolKind::armour);
    hurt(world, role, damage);
    world.log.note({.what = Happening::was_hit, .who = role, .number = damage});
  }
  battle.shots_left = shots_in_a_round(world);
  battle.defender = partner_of(role);
  leave_if_beaten(world);
}

std::vector<Evade> each_dodge(const World& /*world*/, Role /*role*/) {
  return {{Dodge::duck}, {Dodge::jump}, {Dodge::sidestep}};
}

Verdict can_evade(const World& world, const By<Evade>& act) {
  return is_up(world, act.role, true);
}

void evade(World& world, const By<Evade>& act) {
  const NestRules& rule = rules().landmarks.nests;
  const bool is_good = act.way == good_dodge_against(world, world.visit->battle->monster);
  const int chance = (is_good ? rule.good_dodge_percent : rule.bad_dodge_percent) +
                     strength_of(world, Effect::evasion);
  face_attack(world, act.role, world.random.percent(chance));
}

constexpr Work<Evade> evading{
    .manner = Manner::in_passing, .candidates = each_dodge, .check = can_evade, .finish = evade};

Verdict has_cover(const World& world, const By<TakeCover>& act) {
  const Feature* feature = feature_at(world, act.at);
  return feature != nullptr && feature->specimen ? is_up(world, act.role, true)
                                                 : refuse(reason::nothing_there);
}

/// Cover that holds is smashed by it.
void hide(World& world, const By<TakeCover>& act) {
  Feature& cover = nth(world.room().features, act.at);
  cover.is_gone = gives_cover(world, *cover.specimen, world.visit->battle->monster);
  face_attack(world, act.role, cover.is_gone);
}

constexpr Work<TakeCover> taking_cover{.manner = Manner::in_passing,
                                       .candidates = each_feature<TakeCover>,
                                       .check = has_cover,
                                       .finish = hide};

}  // namespace

void add_fighting_actions(Actions& actions) {
  actions.add<Strike, striking>();
  actions.add<Shoot, shooting>();
  actions.add<Evade, evading>();
  actions.add<TakeCover, taking_cover>();
}

}  // namespace lw::wilds
