// Whoever has done a thing twice can teach it: any skill to the partner, and five jobs to the
// grown-up villagers.
#include "village/actions.hpp"
#include "village/content.hpp"
#include "village/jobs.hpp"
#include "village/news.hpp"
#include "village/place.hpp"
#include "village/villagers.hpp"
#include "village/walking.hpp"

namespace lw::village {
namespace {

bool has_practised(const World& world, Role role, const std::vector<std::string>& action_types) {
  const int enough = rules().teaching.times_before_teaching;
  int times = 0;
  for (const std::string& type : action_types) {
    times += std::min(enough, world.times_done(role, type));
  }
  return times >= enough;
}

std::vector<TeachSkill> each_own_skill(const World& world, Role role) {
  std::vector<TeachSkill> lessons;
  for (const Role partner : world.roles) {
    for (const Skill skill : world.players.at(role).skills) {
      lessons.push_back({partner, skill});
    }
  }
  return lessons;
}

Skill the_skill_taught(const TeachSkill& teach) {
  return teach.skill;
}

Verdict partner_can_learn(const World& world, const By<TeachSkill>& teach) {
  if (!contains(world.roles, teach.to)) {
    return refuse(reason::no_such_choice);
  }
  if (Place::may(world, teach.to, teach.skill)) {
    return refuse(reason::already_so);
  }
  const std::vector<std::string> practice = value_or_zero(rules().teaching.practice, teach.skill);
  return refuse_unless(has_practised(world, teach.role, practice), reason::not_yet);
}

void pass_skill_on(World& world, const By<TeachSkill>& teach) {
  world.players.at(teach.to).skills.push_back(teach.skill);
  report(world, teach.role, {{"taught", 1}});
}

std::vector<TeachJob> each_job_to_each_villager(const World& world, Role /*role*/) {
  std::vector<TeachJob> lessons;
  for (const Villager& villager : world.villagers) {
    for (const Job job : all_values<Job>()) {
      lessons.push_back({villager.id, job});
    }
  }
  return lessons;
}

Verdict villager_can_learn(const World& world, const By<TeachJob>& teach) {
  const Villager* villager = find_by(world.villagers, &Villager::id, teach.id);
  if (villager == nullptr || plan_of(world, *villager).is_child) {
    return refuse(reason::no_such_choice);
  }
  if (contains(villager->jobs, teach.job)) {
    return refuse(reason::already_so);
  }
  if (length(villager->jobs) >= rules().work.jobs_per_villager) {
    return refuse(reason::enough_jobs);
  }
  const std::string& practice = rules().work.jobs.at(teach.job).learned_from;
  return refuse_unless(
      is_possible(world, teach.job) && has_practised(world, teach.role, {practice}),
      reason::not_yet);
}

void give_job(World& world, const By<TeachJob>& teach) {
  Villager& villager = *find_by(world.villagers, &Villager::id, teach.id);
  // They try the new job first, and as soon as they may.
  villager.jobs.insert(villager.jobs.begin(), teach.job);
  if (villager.errand == Errand::stroll) {
    send(world, villager, Errand::admire, villager.walker.at);
  }
  report(world, teach.role, {{"taught", 1}});
  go_to_work(world, teach.role, villager.walker.at);
}

}  // namespace

void add_teaching_actions(Actions& actions) {
  actions.add<TeachSkill>({.who_for = the_skill_taught,
                           .candidates = each_own_skill,
                           .check = partner_can_learn,
                           .apply = pass_skill_on});
  actions.add<TeachJob>({.who = Skill::anyone,
                         .candidates = each_job_to_each_villager,
                         .check = villager_can_learn,
                         .apply = give_job});
}

}  // namespace lw::village
