// What there is only because two share the island: lessons, and one clock.
#include "island/attributes.hpp"
#include "island/work.hpp"

namespace lw::island {
namespace {

Verdict has_pupil(const World& world, const By<Teach>& lesson) {
  const Role pupil = partner_of(lesson.role);
  if (!has_partner_at_hand(world, lesson.role)) {
    return refuse(reason::out_of_reach);
  }
  return refuse_unless(level_of(world.castaways.at(lesson.role).body, lesson.skill) >
                           level_of(world.castaways.at(pupil).body, lesson.skill),
                       reason::no_need);
}

/// Nobody is taught beyond the teacher's level.
void pass_on(World& world, const By<Teach>& lesson, Decimal share) {
  const SkillRules& rule = rules().body.skills;
  Castaway& pupil = world.castaways.at(partner_of(lesson.role));
  const int known =
      level_of(world.castaways.at(lesson.role).body, lesson.skill) * rule.practice_per_level;
  const Decimal gap = known - value_or_zero(pupil.body.practice, lesson.skill);
  tell_everyone(world, {Happening::taught, name_of(lesson.skill)});
  practise(pupil, lesson.skill, std::min(share * rule.practice_per_lesson, gap));
}

constexpr Work<Teach> teaching{.is_divisible = true,
                               .candidates = one_for_each_value<Teach, Skill>,
                               .check = has_pupil,
                               .effort = effort_of_chore<Chore::teach>,
                               .finish = pass_on};

/// Half a journey would end nowhere.
Verdict can_break_off(const World& world, const By<BreakOff>& act) {
  const std::optional<Task>& task = world.castaways.at(act.role).task;
  if (!task) {
    return refuse(reason::nothing_there);
  }
  return refuse_unless(task->manner != Manner::travelling || task->minutes_done == 0,
                       reason::not_now);
}

void break_off(World& world, const By<BreakOff>& act) {
  end_task(world, act.role);
  after_action(world, act.role);
}

Verdict has_waited_enough(const World& world, const By<GoOn>& act) {
  if (!is_waiting(world, act.role)) {
    return refuse(reason::no_need);
  }
  const int patience = rules().work.patience_seconds * ticks_per_second;
  return refuse_unless(world.castaways.at(act.role).ticks_waited >= patience, reason::not_now);
}

void leave_behind(World& world, const By<GoOn>& act) {
  world.castaways.at(partner_of(act.role)).is_left_behind = true;
  after_action(world, act.role);
}

}  // namespace

void add_partner_actions(Actions& actions) {
  actions.add<Teach, teaching>();
  actions.table.add<BreakOff>(
      {.candidates = just_one<BreakOff>, .check = can_break_off, .apply = break_off});
  actions.table.add<GoOn>(
      {.candidates = just_one<GoOn>, .check = has_waited_enough, .apply = leave_behind});
}

}  // namespace lw::island
