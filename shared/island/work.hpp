// Most of the Island's actions are work: chosen and paid for at one moment, and done at a later
// one. This turns the description of such work into a row of the kernel's table.
#pragma once

#include "island/clock.hpp"
#include "island/company.hpp"
#include "island/needs.hpp"
#include "island/place.hpp"

namespace lw::island {

template <class Arguments>
struct Work {
  using Act = By<Arguments>;

  Manner manner = Manner::working;
  /// Whether a part of the time gives a part of the result.
  bool is_divisible = false;
  /// In a fight it takes a turn, in place of its effort.
  bool suits_a_fight = false;
  std::vector<Arguments> (*candidates)(const World&, Role);
  /// Asked when it is chosen and again when it ends, because the partner may have been quicker.
  Verdict (*check)(const World&, const Act&);
  /// Asked only when it is chosen, and after `check`.
  Verdict (*can_begin)(const World&, const Act&) = nullptr;
  /// Asked only when it ends, and after `check`.
  bool (*can_end)(const World&, const Act&) = nullptr;
  Terms (*terms)(const World&, const Act&) = nullptr;
  /// Null if it takes no time.
  Effort (*effort)(const World&, const Act&) = nullptr;
  void (*begin)(World&, const Act&) = nullptr;
  /// Null if its terms are all that it does.
  void (*finish)(World&, const Act&, Decimal share) = nullptr;
};

/// How a task of one type is weighed up and ended, with the type of its arguments hidden.
struct TaskRule {
  void (*read)(const Action&);
  Effort (*effort)(const World&, Role, const Action&);
  bool (*conclude)(World&, Role, const Action&, Decimal share);
};

/// Refuses whoever has already chosen, or is in a fight that the action does not suit.
Verdict is_free(const World& world, Role role, bool suits_a_fight);
/// Follows every action: the actor is back, if they had been left behind, and the world goes on.
void after_action(World& world, Role role);

namespace work_detail {

template <class Arguments>
Effort effort_for(const Work<Arguments>& work, const World& world, const By<Arguments>& act) {
  const bool is_timeless = work.effort == nullptr || fight_of(world, act.role) != nullptr;
  return is_timeless ? Effort{} : work.effort(world, act);
}

template <class Arguments>
Verdict can_choose(const Work<Arguments>& work, const World& world, const By<Arguments>& act) {
  if (Verdict refusal = is_free(world, act.role, work.suits_a_fight)) {
    return refusal;
  }
  const Verdict refusal = work.check(world, act);
  return refusal || work.can_begin == nullptr ? refusal : work.can_begin(world, act);
}

template <class Arguments>
void choose(const Work<Arguments>& work, World& world, const By<Arguments>& act) {
  if (work.begin != nullptr) {
    work.begin(world, act);
  }
  if (fight_of(world, act.role) != nullptr) {
    world.site_of(act.role).fight->fighters.at(act.role).has_acted = true;
  }
  begin_task(world, act.role,
             {make_action<Arguments>(act), effort_for(work, world, act), work.manner});
  after_action(world, act.role);
}

template <class Arguments>
bool finish(const Work<Arguments>& work, World& world, const By<Arguments>& act, Decimal share) {
  if ((share < 1 && !work.is_divisible) || work.check(world, act) ||
      (work.can_end != nullptr && !work.can_end(world, act))) {
    return false;
  }
  if (work.finish != nullptr) {
    work.finish(world, act, share);
  }
  return true;
}

}  // namespace work_detail

struct Actions {
  ActionTable<Place> table;
  std::map<std::string_view, TaskRule> tasks;

  /// The work is a template argument, because a row holds only plain functions.
  template <class Arguments, const Work<Arguments>& work>
  void add() {
    using namespace work_detail;
    using Act = By<Arguments>;
    table.add<Arguments>(
        {.candidates = work.candidates,
         .check = [](const World& world, const Act& act) { return can_choose(work, world, act); },
         .terms = work.terms,
         .apply = [](World& world, const Act& act) { choose(work, world, act); }});

    TaskRule& rule = tasks[Arguments::action_type];
    rule.read = [](const Action& action) { decode<Arguments>(action.arguments()); };
    rule.effort = [](const World& world, Role role, const Action& action) {
      return effort_for(work, world, {decode<Arguments>(action.arguments()), role});
    };
    rule.conclude = [](World& world, Role role, const Action& action, Decimal share) {
      return finish(work, world, {decode<Arguments>(action.arguments()), role}, share);
    };
  }
};

void add_roaming_actions(Actions& actions);
void add_gathering_actions(Actions& actions);
void add_food_actions(Actions& actions);
void add_body_actions(Actions& actions);
void add_carrying_actions(Actions& actions);
void add_making_actions(Actions& actions);
void add_fire_actions(Actions& actions);
void add_husbandry_actions(Actions& actions);
void add_fighting_actions(Actions& actions);
void add_partner_actions(Actions& actions);

// What many rows have in common.

/// For arguments that are one value of an enum.
template <class Arguments, class Enum>
std::vector<Arguments> one_for_each_value(const World& /*world*/, Role /*role*/) {
  std::vector<Arguments> all;
  for (const Enum value : all_values<Enum>()) {
    all.push_back({value});
  }
  return all;
}

template <class Arguments>
std::vector<Arguments> one_for_each_item_in_bag(const World& world, Role role) {
  std::vector<Arguments> all;
  for (const Pick& pick : picks_in(world.castaways.at(role).bag)) {
    all.push_back({pick.item});
  }
  return all;
}

template <class Arguments>
Verdict always_possible(const World& /*world*/, const By<Arguments>& /*act*/) {
  return {};
}

template <Chore chore, class Arguments>
Effort effort_of_chore(const World& /*world*/, const By<Arguments>& /*act*/) {
  return rules_of(chore).effort;
}

template <Chore chore, class Arguments>
Terms terms_of_chore(const World& world, const By<Arguments>& act) {
  return terms_for(world.castaways.at(act.role), chore);
}

}  // namespace lw::island
