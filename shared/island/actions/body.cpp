// Rest, sleep and first aid.
#include "island/attributes.hpp"
#include "island/camp.hpp"
#include "island/work.hpp"
#include "island/wounds.hpp"

namespace lw::island {
namespace {

void get_up(World& world, const By<Rest>& rest, Decimal /*share*/) {
  world.castaways.at(rest.role).log.note({Happening::rested});
}

constexpr Work<Rest> resting{.manner = Manner::resting,
                             .is_divisible = true,
                             .candidates = just_one<Rest>,
                             .check = always_possible,
                             .effort = effort_of_chore<Chore::rest>,
                             .finish = get_up};

Effort sleep_length(const World& world, const By<Sleep>& sleep) {
  const SleepRules& rule = rules().body.sleep;
  if (sleep.wake == Waking::with_partner) {
    const Task& partners = *world.castaways.at(partner_of(sleep.role)).task;
    return {.minutes = partners.effort.minutes - partners.minutes_done};
  }
  if (sleep.wake == Waking::in_the_morning) {
    const int morning = rule.morning_hour * minutes_per_hour;
    return {.minutes =
                (minutes_per_day + morning - world.minute % minutes_per_day) % minutes_per_day};
  }
  return {.minutes = rule.minutes};
}

Verdict is_bedtime(const World& world, const By<Sleep>& sleep) {
  const SleepRules& rule = rules().body.sleep;
  if (sleep.wake == Waking::with_partner) {
    const Role partner = partner_of(sleep.role);
    if (!is_playing(world, partner) || !is_doing(world.castaways.at(partner), Manner::sleeping)) {
      return refuse(reason::not_now);
    }
    // Or its last minute would do for a whole night.
    if (2 * sleep_length(world, sleep).minutes >= rule.minutes) {
      return {};
    }
  }
  const Body& body = world.castaways.at(sleep.role).body;
  if (body.energy >= rule.below_energy && !conditions_of(body).contains(Condition::sleepy)) {
    return refuse(reason::no_need);
  }
  const bool is_night = world.hour() >= rule.evening_hour || world.hour() < rule.morning_hour;
  return refuse_unless(is_night || sleep.wake != Waking::in_the_morning, reason::not_now);
}

/// A sleep that is broken off in its first half leaves a bad condition, but nothing better.
void wake_up(World& world, const By<Sleep>& sleep, Decimal share) {
  world.castaways.at(sleep.role).log.note({Happening::slept});
  Body& body = world.castaways.at(sleep.role).body;
  body.minutes_awake = (body.minutes_awake * (1 - share)).floor();
  const std::optional<Condition> left = bed_at(world.site_of(sleep.role)).leaves;
  const Grade grade = left ? rules().body.conditions.at(*left).grades.front() : Grade{};
  if (share * 2 < 1 && grade.modifier >= 0) {
    return;
  }
  for (const Condition earlier : {Condition::awful_sleep, Condition::bad_sleep,
                                  Condition::good_sleep, Condition::perfect_sleep}) {
    body.conditions.erase(earlier);
  }
  if (left) {
    body.conditions[*left] = grade.minutes;
  }
}

constexpr Work<Sleep> sleeping{.manner = Manner::sleeping,
                               .is_divisible = true,
                               .candidates = one_for_each_value<Sleep, Waking>,
                               .check = always_possible,
                               .can_begin = is_bedtime,
                               .effort = sleep_length,
                               .finish = wake_up};

template <class Treatment>
std::vector<Treatment> every_part(const World& world, Role /*role*/) {
  std::vector<Treatment> all;
  for (const Role whom : world.roles) {
    for (const Part part : all_values<Part>()) {
      all.push_back({whom, part});
    }
  }
  return all;
}

Verdict can_treat(const World& world, Role role, Role whom) {
  const bool is_for_partner = whom == partner_of(role) && has_partner_at_hand(world, role);
  return refuse_unless(whom == role || is_for_partner, reason::out_of_reach);
}

template <class Treatment>
void tell_of_care(World& world, const By<Treatment>& act, Wound result) {
  world.castaways.at(act.whom).log.note(
      {.what = Happening::treated, .about = name_of(act.part), .wound = result});
  if (act.whom != act.role) {
    world.castaways.at(act.role).log.note({Happening::tended, name_of(act.whom)});
  }
}

Verdict has_open_wound(const World& world, const By<Bandage>& act) {
  if (Verdict refusal = can_treat(world, act.role, act.whom)) {
    return refusal;
  }
  return refuse_unless(needs_bandage(world.castaways.at(act.whom).body, act.part), reason::no_need);
}

void bind_wound(World& world, const By<Bandage>& act, Decimal /*share*/) {
  put_on_bandage(world.castaways.at(act.whom).body, act.part);
  tell_of_care(world, act, Wound::bandaged);
}

constexpr Work<Bandage> bandaging{.candidates = every_part<Bandage>,
                                  .check = has_open_wound,
                                  .terms = terms_of_chore<Chore::bandage>,
                                  .effort = effort_of_chore<Chore::bandage>,
                                  .finish = bind_wound};

Verdict has_fracture(const World& world, const By<Splint>& act) {
  if (Verdict refusal = can_treat(world, act.role, act.whom)) {
    return refusal;
  }
  return refuse_unless(has_wound(world.castaways.at(act.whom).body, act.part, Wound::fractured),
                       reason::no_need);
}

void set_bone(World& world, const By<Splint>& act, Decimal /*share*/) {
  put_on_splint(world.castaways.at(act.whom).body, act.part);
  tell_of_care(world, act, Wound::splinted);
}

constexpr Work<Splint> splinting{.candidates = every_part<Splint>,
                                 .check = has_fracture,
                                 .terms = terms_of_chore<Chore::splint>,
                                 .effort = effort_of_chore<Chore::splint>,
                                 .finish = set_bone};

}  // namespace

void add_body_actions(Actions& actions) {
  actions.add<Rest, resting>();
  actions.add<Sleep, sleeping>();
  actions.add<Bandage, bandaging>();
  actions.add<Splint, splinting>();
}

}  // namespace lw::island
