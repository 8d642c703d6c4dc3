// Sheep are cared for and led. A sheep whose wishes are met grows her fleece sooner.
#include "village/actions.hpp"
#include "village/ground.hpp"
#include "village/growth.hpp"
#include "village/news.hpp"
#include "village/place.hpp"
#include "village/walking.hpp"

namespace lw::village {
namespace {

std::vector<CareForSheep> what_each_sheep_wants(const World& world, Role /*role*/) {
  std::vector<CareForSheep> cares;
  for (const Sheep& sheep : world.sheep) {
    if (const std::optional<Care> want = sheep.want()) {
      cares.push_back({sheep.id, *want});
    }
  }
  return cares;
}

/// Her wish still counts if her fleece has filled out while the player was meeting it.
Verdict is_wanted(const World& world, const By<CareForSheep>& care) {
  const Sheep* sheep = find_by(world.sheep, &Sheep::id, care.id);
  return refuse_unless(sheep != nullptr && (sheep->want() == care.care || sheep->wish == care.care),
                       reason::nothing_there);
}

Terms wool_if_shorn(const World& /*world*/, const By<CareForSheep>& care) {
  return {.gives = care.care == Care::shears ? rules().sheep.fleece : Goods{}};
}

void meet_want(World& world, const By<CareForSheep>& care) {
  const SheepRules& flock = rules().sheep;
  Sheep& sheep = *find_by(world.sheep, &Sheep::id, care.id);
  if (care.care == Care::shears) {
    sheep.ticks_until_fleece = flock.fleece_ticks;
    report(world, care.role, flock.fleece);
  } else {
    elapse(sheep.ticks_until_fleece, flock.cared_for_ticks);
    report(world, care.role, {{"cared", 1}});
  }
  // She is content for a while, so that the player sees that it was enough.
  sheep.wish.reset();
  sheep.ticks_until_wish = flock.wish_ticks.draw(world.random);
  go_to_work(world, care.role, sheep.walker.at);
}

std::vector<LeadSheep> each_sheep_to_the_meadow(const World& world, Role /*role*/) {
  std::vector<LeadSheep> leads;
  for (const Sheep& sheep : world.sheep) {
    leads.push_back({sheep.id, scenario_of(world).meadow.middle()});
  }
  return leads;
}

Verdict can_walk_there(const World& world, const By<LeadSheep>& lead) {
  const Sheep* sheep = find_by(world.sheep, &Sheep::id, lead.id);
  if (sheep == nullptr) {
    return refuse(reason::nothing_there);
  }
  Walker trial = sheep->walker;
  return refuse_unless(
      !world.map.is(lead.to, Terrain::field) && set_out(walking_costs(world), trial, lead.to),
      reason::no_way);
}

void walk_her_there(World& world, const By<LeadSheep>& lead) {
  Sheep& sheep = *find_by(world.sheep, &Sheep::id, lead.id);
  set_out(walking_costs(world), sheep.walker, lead.to);
  const bool is_home = scenario_of(world).meadow.contains(lead.to);
  sheep.pasture = is_home ? std::nullopt : std::optional(lead.to);
  sheep.busy_ticks = rules().sheep.grazing_ticks.most;
  go_to_work(world, lead.role, lead.to);
}

std::vector<FeedDeer> the_deer(const World& /*world*/, Role /*role*/) {
  return {{std::string(Deer::id)}};
}

Verdict is_deer_hungry(const World& world, const By<FeedDeer>& feed) {
  return refuse_unless(feed.id == Deer::id && world.deer && !world.deer->is_fed,
                       reason::nothing_there);
}

Terms a_mouthful(const World& /*world*/, const By<FeedDeer>& /*feed*/) {
  return {.costs = rules().events.deer_food};
}

/// She has carried a seed along, which takes root by a stump.
void please_deer(World& world, const By<FeedDeer>& feed) {
  world.deer->is_fed = true;
  if (Tree* stump = find_by(world.trees, &Tree::stage, TreeStage::stump)) {
    plant_sapling(world, *stump);
  }
  go_to_work(world, feed.role, world.deer->walker.at);
}

}  // namespace

void add_animal_actions(Actions& actions) {
  actions.add<CareForSheep>({.who = Skill::caring,
                             .minigame = "care",
                             .candidates = what_each_sheep_wants,
                             .check = is_wanted,
                             .terms = wool_if_shorn,
                             .apply = meet_want});
  actions.add<LeadSheep>({.who = Skill::caring,
                          .candidates = each_sheep_to_the_meadow,
                          .check = can_walk_there,
                          .apply = walk_her_there});
  actions.add<FeedDeer>({.who = Skill::anyone,
                         .candidates = the_deer,
                         .check = is_deer_hungry,
                         .terms = a_mouthful,
                         .apply = please_deer});
}

}  // namespace lw::village
