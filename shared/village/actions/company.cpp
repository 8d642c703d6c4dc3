// Small things between people: a cup of tea, a new day, the news, and showing what one is busy
// with.
#include "village/actions.hpp"
#include "village/day.hpp"
#include "village/place.hpp"
#include "village/villagers.hpp"
#include "village/walking.hpp"
#include "village/wishes.hpp"

namespace lw::village {
namespace {

/// A page that closes in a mini-game never says that it has left.
constexpr int longest_task_ticks = 90 * ticks_per_second;

Verdict has_tummy_ache(const World& world, const By<ComfortVillager>& comfort) {
  const Villager* villager = find_by(world.villagers, &Villager::id, comfort.id);
  return refuse_unless(villager != nullptr && villager->has_tummy_ache, reason::nothing_there);
}

void bring_tea(World& world, const By<ComfortVillager>& comfort) {
  Villager& villager = *find_by(world.villagers, &Villager::id, comfort.id);
  villager.has_tummy_ache = false;
  send(world, villager, Errand::admire, villager.walker.at);
  go_to_work(world, comfort.role, villager.walker.at);
}

std::vector<BeginDay> tomorrow(const World& world, Role /*role*/) {
  return {{world.day + 1}};
}

Verdict has_come(const World& world, const By<BeginDay>& begin) {
  const bool is_due = begin.day == world.day + 1 && is_day_over(world);
  return refuse_unless(is_due || (begin.day > 1 && begin.day <= world.day), reason::not_yet);
}

void let_sun_rise(World& world, const By<BeginDay>& begin) {
  if (begin.day <= world.day) {
    return;
  }
  world.day = begin.day;
  world.time_of_day = 0;
  world.today.clear();
  world.events_today.clear();
  // The night has mended whatever was left of the day's troubles, but for the bridge.
  for (Villager& villager : world.villagers) {
    villager.has_tummy_ache = false;
  }
  for (Sheep& sheep : world.sheep) {
    sheep.pasture.reset();
  }
  wake_a_wish(world);
}

std::vector<ReadNews> if_there_is_news(const World& world, Role role) {
  return std::vector<ReadNews>(world.players.at(role).missed.empty() ? 0 : 1);
}

Verdict any_time(const World& /*world*/, const By<ReadNews>& /*read*/) {
  return {};
}

void forget_news(World& world, const By<ReadNews>& read) {
  world.players.at(read.role).missed.clear();
}

Verdict is_a_task_on_the_map(const World& world, const By<Attend>& attend) {
  const bool is_task = attend.task.empty() || contains(Place::actions().types(), attend.task);
  return refuse_unless(is_task && world.map.contains(attend.at), reason::no_such_choice);
}

void take_up_task(World& world, const By<Attend>& attend) {
  go_to_work(world, attend.role, attend.at);
  world.players.at(attend.role).task = attend.task;
  world.players.at(attend.role).task_ticks = longest_task_ticks;
}

}  // namespace

void add_company_actions(Actions& actions) {
  actions.add<ComfortVillager>({.who = Skill::anyone,
                                .candidates = every_villager,
                                .check = has_tummy_ache,
                                .apply = bring_tea});
  actions.add<BeginDay>(
      {.who = Skill::anyone, .candidates = tomorrow, .check = has_come, .apply = let_sun_rise});
  actions.add<ReadNews>({.who = Skill::anyone,
                         .candidates = if_there_is_news,
                         .check = any_time,
                         .apply = forget_news});
  actions.add<Attend>({.who = Skill::anyone, .check = is_a_task_on_the_map, .apply = take_up_task});
}

}  // namespace lw::village
