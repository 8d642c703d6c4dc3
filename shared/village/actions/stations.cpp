// Apple trees, the kiln, the goats and their like. Each trades goods as the data says, and then
// rests. At a craft, such as the loom, the work is a mini-game.
#include "village/actions.hpp"
#include "village/content.hpp"
#include "village/news.hpp"
#include "village/place.hpp"
#include "village/walking.hpp"

namespace lw::village {
namespace {

template <class Work>
const StationRules* find_rules(const Work& work) {
  return find_by(rules().stations, &StationRules::id, work.station);
}

template <class Work>
std::vector<Work> every_station(const World& world, Role /*role*/) {
  std::vector<Work> works;
  for (const Station& station : world.stations) {
    works.push_back({station.at, station.kind});
  }
  return works;
}

template <class Work>
Skill its_worker(const Work& work) {
  return find_rules(work) == nullptr ? Skill::anyone : find_rules(work)->who;
}

template <class Work>
Verdict is_rested(const World& world, const By<Work>& work) {
  const Station* station = find_by(world.stations, &Station::at, work.at);
  if (station == nullptr || station->kind != work.station ||
      rules_of(*station).is_craft() != std::is_same_v<Work, CraftGoods>) {
    return refuse(reason::nothing_there);
  }
  return refuse_unless(station->ticks_left == 0, reason::not_yet);
}

template <class Work>
Terms its_trade(const World& /*world*/, const By<Work>& work) {
  return {.costs = find_rules(work)->costs, .gives = find_rules(work)->gives};
}

template <class Work>
void let_it_rest(World& world, const By<Work>& work) {
  Station& station = *find_by(world.stations, &Station::at, work.at);
  station.ticks_left = rules_of(station).rest_ticks;
  station.is_tried = true;
  report(world, work.role, rules_of(station).gives);
  go_to_work(world, work.role, work.at);
}

template <class Work>
void add_station_work(Actions& actions, std::string_view minigame) {
  actions.add<Work>({.who_for = its_worker<Work>,
                     .minigame = minigame,
                     .candidates = every_station<Work>,
                     .check = is_rested<Work>,
                     .terms = its_trade<Work>,
                     .apply = let_it_rest<Work>});
}

}  // namespace

void add_station_actions(Actions& actions) {
  add_station_work<WorkStation>(actions, "");
  add_station_work<CraftGoods>(actions, "pattern");
}

}  // namespace lw::village
