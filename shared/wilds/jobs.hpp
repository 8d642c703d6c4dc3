// Nearly every action in the Wilds is a job: paid for when it is chosen, and done once its ticks
// have passed. This turns the description of a job into a row of the kernel's table.
#pragma once

#include <utility>

#include "wilds/actions.hpp"
#include "wilds/party.hpp"
#include "wilds/place.hpp"

namespace lw::wilds {

/// How long a job takes, and what bears on that.
struct Labour {
  int ticks = 0;
  /// It wears by the job. Its metal makes the job faster, and its overuse slower.
  std::optional<ToolKind> tool;
  std::optional<Trade> trade;
  std::optional<Effect> quickened_by;
};

inline Labour craftwork(int ticks) {
  return {.ticks = ticks, .trade = Trade::crafting, .quickened_by = Effect::tinkering};
}

enum class Manner {
  by_hand,
  /// It waits while the fire is out.
  at_the_fire,
  /// It takes the party along, once the partner's job is done.
  moving,
  /// It takes no time, and can be done during a job.
  in_passing,
};

template <class Arguments>
struct Work {
  using Act = By<Arguments>;

  Manner manner = Manner::by_hand;
  std::vector<Arguments> (*candidates)(const World&, Role);
  /// Asked when it is chosen and again when it ends, because the partner may have been quicker.
  Verdict (*check)(const World&, const Act&);
  Terms (*terms)(const World&, const Act&) = nullptr;
  /// Null if it takes no time and no tool.
  Labour (*labour)(const World&, const Act&) = nullptr;
  /// Null if its terms are all that it does.
  void (*finish)(World&, const Act&) = nullptr;
};

/// How a job of one type is ended, with the type of its arguments hidden.
struct JobRule {
  Manner manner;
  void (*read)(const Action&);
  /// False if nothing comes of it.
  bool (*conclude)(World&, Role, const Action&);
};

/// Null for an unknown type.
const JobRule* rule_for(const Action& action);

/// The percent by which a role is faster.
int speed_at(Role role, Trade trade);
int ticks_for(const World& world, Role role, const Labour& labour);

bool is_partner_moving_on(const World& world, Role role);
Verdict can_begin(const World& world, Role role, Manner manner);
/// Takes what is in the till. A job without ticks is done at once, unless it has to wait.
void begin_job(World& world, Role role, const Action& action, int ticks);
/// Gives back what it cost.
void drop_job(World& world, std::optional<Job>& job);
void work_for_a_tick(World& world, Role role);
/// Wears the tool and makes hungry.
void take_toll(World& world, Role role, Manner manner, const Labour& labour);

struct Actions {
  ActionTable<Place> table;
  std::map<std::string_view, JobRule> jobs;

  /// The work is a template argument, because a row holds only plain functions.
  template <class Arguments, const Work<Arguments>& work>
  void add() {
    using Act = By<Arguments>;
    table.add<Arguments>({.candidates = work.candidates,
                          .check =
                              [](const World& world, const Act& act) {
                                const Verdict refusal = work.check(world, act);
                                return refusal ? refusal : can_begin(world, act.role, work.manner);
                              },
                          .terms = work.terms,
                          .apply =
                              [](World& world, const Act& act) {
                                begin_job(world, act.role, make_action<Arguments>(act),
                                          ticks_for(world, act.role, labour_of(work, world, act)));
                              }});
    jobs[Arguments::action_type] = {
        work.manner, [](const Action& action) { decode<Arguments>(action.arguments()); },
        [](World& world, Role role, const Action& action) {
          return conclude(work, world, {decode<Arguments>(action.arguments()), role});
        }};
  }

 private:
  template <class Arguments>
  static Labour labour_of(const Work<Arguments>& work, const World& world,
                          const By<Arguments>& act) {
    const auto labour = work.labour;
    return labour == nullptr ? Labour{} : labour(world, act);
  }

  template <class Arguments>
  static bool conclude(const Work<Arguments>& work, World& world, const By<Arguments>& act) {
    if (work.check(world, act)) {
      return false;
    }
    take_toll(world, act.role, work.manner, labour_of(work, world, act));
    if (work.finish != nullptr) {
      work.finish(world, act);
    }
    return true;
  }
};

void add_walking_actions(Actions& actions);
void add_gathering_actions(Actions& actions);
void add_fishing_actions(Actions& actions);
void add_fighting_actions(Actions& actions);
void add_bag_actions(Actions& actions);
void add_fireside_actions(Actions& actions);
void add_cooking_actions(Actions& actions);
void add_smithing_actions(Actions& actions);
void add_repairing_actions(Actions& actions);
void add_brewing_actions(Actions& actions);
void add_town_actions(Actions& actions);

// What many rows have in common.

template <class Arguments>
std::vector<Arguments> each_item_in_bag(const World& world, Role /*role*/) {
  std::vector<Arguments> all;
  for (const auto& [item, count] : world.bag) {
    all.push_back({{item}});
  }
  return all;
}

/// For arguments that are one index.
template <class Arguments>
std::vector<Arguments> each_below(int count) {
  std::vector<Arguments> all;
  all.reserve(static_cast<std::size_t>(count));
  for (int index = 0; index < count; ++index) {
    all.push_back({index});
  }
  return all;
}

template <class Arguments>
std::vector<Arguments> each_feature(const World& world, Role /*role*/) {
  return each_below<Arguments>(length(world.room().features));
}

template <class Arguments>
Terms costs_the_item(const World& /*world*/, const By<Arguments>& act) {
  return {.costs = {{act.item, 1}}};
}

/// `is_found` says whether the party knows a town that has what is asked for.
Verdict can_visit_town(const World& world, Role role, bool is_found);

/// Null if there is none, or it is gone.
const Feature* feature_at(const World& world, int at);

}  // namespace lw::wilds
