// Fishing starts at the jetty. A boat, or a hut on the ice, allows one cast more.
#include "village/actions.hpp"
#include "village/ground.hpp"
#include "village/news.hpp"
#include "village/place.hpp"
#include "village/results.hpp"
#include "village/walking.hpp"

namespace lw::village {
namespace {

std::vector<CatchFish> at_the_jetty(const World& world, Role /*role*/) {
  return {{find_building(world, BuildingKind::jetty)->at, casts_in(world) - 1}};
}

Verdict is_within_casts(const World& world, const By<CatchFish>& fish) {
  if (fish.caught < 0 || fish.caught > casts_in(world)) {
    return refuse(reason::impossible_result);
  }
  return refuse_unless(is_building(world, fish.at, BuildingKind::jetty), reason::nothing_there);
}

Terms the_catch(const World& /*world*/, const By<CatchFish>& fish) {
  return {.gives = {{"fish", fish.caught}}};
}

void come_ashore(World& world, const By<CatchFish>& fish) {
  report(world, fish.role, {{"fish", fish.caught}});
  go_to_work(world, fish.role, fish.at);
}

}  // namespace

int casts_in(const World& world) {
  const FishingRules& fishing = rules().fishing;
  const bool is_equipped = find_effect(world, Effect::sailing) != nullptr ||
                           find_effect(world, Effect::shelter) != nullptr;
  return is_equipped ? fishing.casts_from_boat : fishing.casts;
}

void add_fishing_actions(Actions& actions) {
  actions.add<CatchFish>({.who = Skill::fishing,
                          .minigame = "fish",
                          .candidates = at_the_jetty,
                          .check = is_within_casts,
                          .terms = the_catch,
                          .apply = come_ashore});
}

}  // namespace lw::village
