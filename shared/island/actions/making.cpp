// Crafting, building and repairing.
#include <utility>

#include "island/attributes.hpp"
#include "island/bag.hpp"
#include "island/camp.hpp"
#include "island/work.hpp"

namespace lw::island {
namespace {

Effort quickened(Effort effort, const Body& body, Skill skill) {
  const int saved = rules().body.skills.time_saved_per_level * level_of(body, skill);
  effort.minutes = Decimal(effort.minutes).percent(100 - saved).rounded();
  return effort;
}

/// A skilled hand may have some left of what it used more than one of.
void refund(World& world, Role role, Skill skill, Goods used) {
  Castaway& castaway = world.castaways.at(role);
  Goods saved;
  for (const std::vector<int>& chances : rules().body.skills.refund_chances) {
    std::erase_if(used, [](const auto& item) { return item.second < 2; });
    if (used.empty() ||
        !Decimal(nth(chances, level_of(castaway.body, skill))).comes_up(world.random)) {
      break;
    }
    auto& [item, count] = *std::next(used.begin(), world.random.between(0, length(used) - 1));
    --count;
    ++saved[item];
  }
  if (!saved.empty()) {
    castaway.log.note({.what = Happening::saved, .goods = saved});
    add_to_bag(world, role, saved);
  }
}

Terms making_terms(const Castaway& castaway, Chore chore, Goods needs, const Goods& costs) {
  needs.insert(rules_of(chore).needs.begin(), rules_of(chore).needs.end());
  return terms_for(castaway, needs, costs);
}

std::vector<Craft> every_recipe(const World& /*world*/, Role /*role*/) {
  return one_for_each<Craft>(rules().work.recipes);
}

Verdict is_recipe(const World& /*world*/, const By<Craft>& make) {
  return refuse_unless(find_recipe(make.recipe) != nullptr, reason::nothing_there);
}

Terms recipe_terms(const World& world, const By<Craft>& make) {
  const Recipe& recipe = *find_recipe(make.recipe);
  Terms terms =
      making_terms(world.castaways.at(make.role), Chore::craft, recipe.needs, recipe.costs);
  terms.gives = {{recipe.id, recipe.makes}};
  return terms;
}

Effort recipe_effort(const World& world, const By<Craft>& make) {
  Effort effort = rules_of(Chore::craft).effort;
  effort.minutes = find_recipe(make.recipe)->minutes;
  return quickened(effort, world.castaways.at(make.role).body, Skill::crafting);
}

void finish_craft(World& world, const By<Craft>& make, Decimal /*share*/) {
  Castaway& castaway = world.castaways.at(make.role);
  remember(castaway.knows.made, make.recipe);
  refund(world, make.role, Skill::crafting, castaway.paid);
}

constexpr Work<Craft> crafting{.candidates = every_recipe,
                               .check = is_recipe,
                               .terms = recipe_terms,
                               .effort = recipe_effort,
                               .finish = finish_craft};

std::vector<Build> every_building(const World& /*world*/, Role /*role*/) {
  return one_for_each<Build>(rules().work.buildings);
}

Verdict is_next_level(const World& world, const By<Build>& build) {
  const std::string& here = world.castaways.at(build.role).location;
  if (!contains(find_by(rules().land.locations, &Location::id, here)->buildings, build.id)) {
    return refuse(reason::out_of_reach);
  }
  const Building& building = *find_building(build.id);
  return refuse_unless(level_on(world.sites.at(here), building.plot) + 1 == building.level,
                       reason::not_now);
}

Terms step_terms(const World& world, const By<Build>& build) {
  const Building& building = *find_building(build.id);
  const bool is_begun = world.site_of(build.role).unfinished.contains(building.plot);
  return making_terms(world.castaways.at(build.role), Chore::building_step, building.needs,
                      is_begun ? Goods{} : building.costs);
}

template <Chore chore, class Arguments>
Effort builders_effort(const World& world, const By<Arguments>& act) {
  return quickened(rules_of(chore).effort, world.castaways.at(act.role).body, Skill::building);
}

/// The materials stay on the site from the first moment, so that a partner can help at once.
void lay_out_site(World& world, const By<Build>& build) {
  world.site_of(build.role)
      .unfinished.try_emplace(
          find_building(build.id)->plot,
          Construction{.building = build.id,
                       .used = std::exchange(world.castaways.at(build.role).paid, {})});
}

/// While its builder was away, the partner may have finished a snare and used it up.
bool is_still_laid_out(const World& world, const By<Build>& build) {
  return world.site_of(build.role).unfinished.contains(find_building(build.id)->plot);
}

void raise(Site& site, const Building& building) {
  if (building.hearth) {
    const int holds = building.hearth->holds;
    site.fuel = site.built.contains(Plot::fire) ? std::min<Decimal>(site.fuel, holds) : holds;
  }
  if (building.plot == Plot::snare) {
    site.snare_minutes_left = rules().work.snare_minutes;
  }
  site.built[building.plot] = {building.id};
  site.unfinished.erase(building.plot);
}

void finish_step(World& world, const By<Build>& build, Decimal /*share*/) {
  const Building& building = *find_building(build.id);
  Site& site = world.site_of(build.role);
  Construction& construction = site.unfinished.at(building.plot);
  if (++construction.steps_done >= building.steps) {
    tell_everyone(world, {Happening::built, building.id});
    refund(world, build.role, Skill::building, construction.used);
    raise(site, building);
  } else {
    world.castaways.at(build.role)
        .log.note({Happening::worked_on, building.id, construction.steps_done});
  }
}

constexpr Work<Build> building_work{.candidates = every_building,
                                    .check = is_next_level,
                                    .can_end = is_still_laid_out,
                                    .terms = step_terms,
                                    .effort = builders_effort<Chore::building_step>,
                                    .begin = lay_out_site,
                                    .finish = finish_step};

Verdict is_damaged(const World& world, const By<Repair>& repair) {
  const Site& site = world.site_of(repair.role);
  return refuse_unless(site.built.contains(repair.plot) && site.built.at(repair.plot).is_damaged,
                       reason::no_need);
}

void mend(World& world, const By<Repair>& repair, Decimal /*share*/) {
  Standing& standing = world.site_of(repair.role).built.at(repair.plot);
  standing.is_damaged = false;
  tell_everyone(world, {Happening::repaired, standing.building});
}

constexpr Work<Repair> repairing{.candidates = one_for_each_value<Repair, Plot>,
                                 .check = is_damaged,
                                 .terms = terms_of_chore<Chore::repair>,
                                 .effort = builders_effort<Chore::repair>,
                                 .finish = mend};

}  // namespace

void add_making_actions(Actions& actions) {
  actions.add<Craft, crafting>();
  actions.add<Build, building_work>();
  actions.add<Repair, repairing>();
}

}  // namespace lw::island
