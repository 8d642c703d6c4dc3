// The bridge rests on piers. Short spans hold, longer ones sag and creak, and the longest break.
#include "village/actions.hpp"
#include "village/book.hpp"
#include "village/news.hpp"
#include "village/place.hpp"
#include "village/results.hpp"
#include "village/villagers.hpp"
#include "village/walking.hpp"

namespace lw::village {
namespace {

constexpr Tile near_bank{-2, -1};
constexpr Tile far_bank{4, -2};

const Crossing* find_crossing(const std::string& id) {
  return find_by(rules().bridge.crossings, &Crossing::id, id);
}

/// The ducks nest somewhere else each time.
template <class Bridging>
std::vector<Bridging> todays_crossing(const World& world, Role /*role*/) {
  const std::vector<Crossing>& crossings = rules().bridge.crossings;
  const auto turn = (world.seed + static_cast<std::uint32_t>(world.day)) % crossings.size();
  return {{world.bridge.at, crossings[turn].id, sturdy_piers(crossings[turn])}};
}

template <class Bridging>
Verdict stands(const Bridging& bridging, int spare_piers, SpanFate worst_allowed) {
  const Crossing* crossing = find_crossing(bridging.crossing);
  if (crossing == nullptr) {
    return refuse(reason::no_such_choice);
  }
  const std::vector<int>& piers = bridging.piers;
  const bool is_on_nest = any_in(piers, [&](int pier) { return contains(crossing->nests, pier); });
  return refuse_unless(are_rising_inside(piers, rules().bridge.width) && !is_on_nest &&
                           length(piers) <= crossing->piers + spare_piers &&
                           fate_of_bridge(piers) <= worst_allowed,
                       reason::impossible_result);
}

Verdict can_be_built(const World& world, const By<BuildBridge>& build) {
  if (build.at != world.bridge.at || world.bridge.state != BridgeState::planned) {
    return refuse(reason::nothing_there);
  }
  return stands(build, 0, SpanFate::sags);
}

Terms planks_and_stone(const World& /*world*/, const By<BuildBridge>& /*build*/) {
  return {.costs = rules().bridge.costs};
}

void span_the_river(World& world, const By<BuildBridge>& build) {
  const bool holds = fate_of_bridge(build.piers) == SpanFate::holds;
  world.bridge.state = holds ? BridgeState::sturdy : BridgeState::creaky;
  for (const int step : {-1, 1}) {
    for (Tile tile = build.at + Tile{step, 0}; world.map.is(tile, Terrain::water); tile.x += step) {
      world.map[tile] = Terrain::bridge;
    }
  }
  world.map[build.at] = Terrain::bridge;
  gather_round(world, build.at + far_bank);
  report(world, build.role, {{"bridge", 1}});
  add_page(world, Milestone::bridge, build.at);
  go_to_work(world, build.role, build.at + near_bank);
}

Verdict can_be_mended(const World& world, const By<MendBridge>& mend) {
  const BridgeState state = world.bridge.state;
  if (mend.at != world.bridge.at || state == BridgeState::planned || state == BridgeState::sturdy) {
    return refuse(reason::nothing_there);
  }
  return stands(mend, 1, SpanFate::holds);
}

Terms a_few_planks(const World& /*world*/, const By<MendBridge>& /*mend*/) {
  return {.costs = rules().bridge.mending_costs};
}

void make_sturdy(World& world, const By<MendBridge>& mend) {
  world.bridge.state = BridgeState::sturdy;
  report(world, mend.role, {{"bridge", 1}});
  go_to_work(world, mend.role, mend.at + near_bank);
}

}  // namespace

SpanFate fate_of_span(int length) {
  if (length <= rules().bridge.sturdy_span) {
    return SpanFate::holds;
  }
  return length <= rules().bridge.creaky_span ? SpanFate::sags : SpanFate::breaks;
}

SpanFate fate_of_bridge(const std::vector<int>& piers) {
  const std::vector<int> spans = lengths_between(piers, rules().bridge.width);
  return fate_of_span(*std::max_element(spans.begin(), spans.end()));
}

std::vector<int> sturdy_piers(const Crossing& crossing) {
  const BridgeRules& bridge = rules().bridge;
  std::vector<int> piers;
  for (int mark = bridge.sturdy_span; mark < bridge.width; mark += bridge.sturdy_span) {
    while (contains(crossing.nests, mark)) {
      --mark;
    }
    piers.push_back(mark);
  }
  return piers;
}

void add_bridge_actions(Actions& actions) {
  actions.add<BuildBridge>({.who = Skill::building,
                            .minigame = "bridge",
                            .candidates = todays_crossing,
                            .check = can_be_built,
                            .terms = planks_and_stone,
                            .apply = span_the_river});
  actions.add<MendBridge>({.who = Skill::building,
                           .minigame = "bridge",
                           .candidates = todays_crossing,
                           .check = can_be_mended,
                           .terms = a_few_planks,
                           .apply = make_sturdy});
}

}  // namespace lw::village
