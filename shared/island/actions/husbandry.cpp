// Food that comes by waiting: the snare and the garden.
#include "island/attributes.hpp"
#include "island/bag.hpp"
#include "island/camp.hpp"
#include "island/fight.hpp"
#include "island/work.hpp"

namespace lw::island {
namespace {

Verdict is_snare_due(const World& world, const By<CheckSnare>& check) {
  const Site& site = world.site_of(check.role);
  if (working_on(site, Plot::snare) == nullptr) {
    return refuse(reason::nothing_there);
  }
  return refuse_unless(site.snare_minutes_left == 0, reason::not_now);
}

void open_snare(World& world, const By<CheckSnare>& check, Decimal /*share*/) {
  world.site_of(check.role).built.erase(Plot::snare);
  const bool has_prey = world.stocks.at(rules().danger.population).left > 0;
  if (!has_prey || !world.random.percent(rules().work.snare_chance)) {
    world.castaways.at(check.role).log.note({Happening::failed, name_of(Plot::snare)});
    return;
  }
  const auto chance_of = [](const Animal& animal) {
    return animal.can_be_snared ? animal.trail_chance : 0;
  };
  take_quarry(world, check.role, draw_weighted(world.random, rules().danger.animals, chance_of));
}

constexpr Work<CheckSnare> checking_snare{.candidates = just_one<CheckSnare>,
                                          .check = is_snare_due,
                                          .effort = effort_of_chore<Chore::check_snare>,
                                          .finish = open_snare};

template <class Arguments>
std::vector<Arguments> every_crop(const World& /*world*/, Role /*role*/) {
  return one_for_each<Arguments>(rules().work.crops);
}

/// The garden has one bed for each crop.
Verdict is_bed_free(const World& world, const By<Sow>& sow) {
  const Site& site = world.site_of(sow.role);
  if (find_crop(sow.crop) == nullptr || working_on(site, Plot::garden) == nullptr) {
    return refuse(reason::nothing_there);
  }
  return refuse_unless(!site.crops.contains(sow.crop), reason::no_room);
}

Terms sowing_terms(const World& world, const By<Sow>& sow) {
  Terms terms = terms_for(world.castaways.at(sow.role), Chore::sow);
  terms.costs[sow.crop] += find_crop(sow.crop)->sown;
  return terms;
}

void plant(World& world, const By<Sow>& sow, Decimal /*share*/) {
  world.site_of(sow.role).crops[sow.crop] = find_crop(sow.crop)->days * minutes_per_day;
  world.castaways.at(sow.role).log.note({Happening::sown, sow.crop});
}

constexpr Work<Sow> sowing{.candidates = every_crop<Sow>,
                           .check = is_bed_free,
                           .terms = sowing_terms,
                           .effort = effort_of_chore<Chore::sow>,
                           .finish = plant};

Verdict is_ripe(const World& world, const By<Harvest>& harvest) {
  const Site& site = world.site_of(harvest.role);
  if (find_crop(harvest.crop) == nullptr || !site.crops.contains(harvest.crop)) {
    return refuse(reason::nothing_there);
  }
  return refuse_unless(site.crops.at(harvest.crop) == 0, reason::not_now);
}

void bring_in(World& world, const By<Harvest>& harvest, Decimal /*share*/) {
  Castaway& castaway = world.castaways.at(harvest.role);
  const int bonus = rules().body.skills.harvest_per_level * level_of(castaway.body, Skill::farming);
  const Decimal amount = find_crop(harvest.crop)->amount.draw(world.random);
  const Goods crop{{harvest.crop, amount.percent(100 + bonus).rounded_by_chance(world.random)}};
  world.site_of(harvest.role).crops.erase(harvest.crop);
  castaway.log.note({.what = Happening::found, .about = name_of(Plot::garden), .goods = crop});
  collect(world, harvest.role, crop);
}

constexpr Work<Harvest> harvesting{.candidates = every_crop<Harvest>,
                                   .check = is_ripe,
                                   .effort = effort_of_chore<Chore::harvest>,
                                   .finish = bring_in};

}  // namespace

void add_husbandry_actions(Actions& actions) {
  actions.add<CheckSnare, checking_snare>();
  actions.add<Sow, sowing>();
  actions.add<Harvest, harvesting>();
}

}  // namespace lw::island
