// A way in is built, and the cloud lifts from a region.
#include "village/actions.hpp"
#include "village/book.hpp"
#include "village/content.hpp"
#include "village/generate.hpp"
#include "village/goods.hpp"
#include "village/news.hpp"
#include "village/place.hpp"
#include "village/villagers.hpp"
#include "village/walking.hpp"

namespace lw::village {
namespace {

std::vector<OpenRegion> every_region(const World& world, Role /*role*/) {
  std::vector<OpenRegion> openings;
  for (const RegionPlan& region : scenario_of(world).regions) {
    openings.push_back({region.at, region.id});
  }
  return openings;
}

Skill its_builder(const OpenRegion& open) {
  for (const Scenario& scenario : content().scenarios) {
    if (const RegionPlan* region = find_by(scenario.regions, &RegionPlan::id, open.region)) {
      return region->who;
    }
  }
  return Skill::anyone;
}

Verdict is_ready_to_open(const World& world, const By<OpenRegion>& open) {
  const RegionPlan* region = find_region(world, open.region);
  if (region == nullptr || region->at != open.at) {
    return refuse(reason::nothing_there);
  }
  if (contains(world.regions, open.region)) {
    return refuse(reason::already_so);
  }
  const bool is_due = length(world.villagers) >= region->people && can_be_had(world, region->costs);
  return refuse_unless(is_due, reason::not_yet);
}

Terms its_materials(const World& world, const By<OpenRegion>& open) {
  return {.costs = find_region(world, open.region)->costs};
}

void lift_cloud(World& world, const By<OpenRegion>& open) {
  const RegionPlan& region = *find_region(world, open.region);
  world.regions.push_back(region.id);
  furnish_land(world, region.area());
  gather_round(world, region.at);
  report(world, open.role, {{region.id, 1}});
  add_page(world, Milestone::region, region.area().middle(), region.id);
  go_to_work(world, open.role, open.at);
}

}  // namespace

void add_region_actions(Actions& actions) {
  actions.add<OpenRegion>({.who_for = its_builder,
                           .candidates = every_region,
                           .check = is_ready_to_open,
                           .terms = its_materials,
                           .apply = lift_cloud});
}

}  // namespace lw::village
