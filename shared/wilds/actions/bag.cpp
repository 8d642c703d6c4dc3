// What needs nothing but the bag.
#include "wilds/body.hpp"
#include "wilds/jobs.hpp"

namespace lw::wilds {
namespace {

Verdict is_edible(const World& world, const By<Eat>& act) {
  return meal_of(act.item) ? refuse_unless(!world.visit, reason::not_here)
                           : refuse(reason::nothing_there);
}

void swallow(World& world, const By<Eat>& act) {
  world.log.note({.what = Happening::ate, .who = act.role, .goods = {{act.item, 1}}});
  eat(world, act.role, *meal_of(act.item));
}

constexpr Work<Eat> eating{.candidates = each_item_in_bag<Eat>,
                           .check = is_edible,
                           .terms = costs_the_item,
                           .finish = swallow};

Verdict is_potion(const World& /*world*/, const By<Drink>& act) {
  return refuse_unless(as<Potion>(act.item).has_value(), reason::nothing_there);
}

void quaff(World& world, const By<Drink>& act) {
  const Potion potion = *as<Potion>(act.item);
  world.log.note({.what = Happening::drank, .who = act.role, .goods = {{act.item, 1}}});
  take_effect(world, act.role, potion.effect, rules().work.potions.ticks << potion.doublings);
}

constexpr Work<Drink> drinking{.manner = Manner::in_passing,
                               .candidates = each_item_in_bag<Drink>,
                               .check = is_potion,
                               .terms = costs_the_item,
                               .finish = quaff};

Verdict is_junk(const World& /*world*/, const By<Scrap>& act) {
  const Supply* supply = find_supply(act.item);
  return refuse_unless(supply != nullptr && !supply->scrap.empty(), reason::nothing_there);
}

Terms scrapping_terms(const World& /*world*/, const By<Scrap>& act) {
  return {.costs = {{act.item, 1}}, .gives = find_supply(act.item)->scrap};
}

Labour scrapping_time(const World& /*world*/, const By<Scrap>& /*act*/) {
  return craftwork(rules().work.fire.craft_ticks);
}

constexpr Work<Scrap> scrapping{.candidates = each_item_in_bag<Scrap>,
                                .check = is_junk,
                                .terms = scrapping_terms,
                                .labour = scrapping_time};

Verdict is_in_bag(const World& world, const By<Discard>& act) {
  return refuse_unless(act.item != coin && world.held(act.item) > 0, reason::nothing_there);
}

void throw_away(World& world, const By<Discard>& act) {
  world.bag.erase(act.item);
}

constexpr Work<Discard> discarding{.manner = Manner::in_passing,
                                   .candidates = each_item_in_bag<Discard>,
                                   .check = is_in_bag,
                                   .finish = throw_away};

Verdict has_job(const World& world, const By<StopJob>& act) {
  const Traveller& traveller = world.travellers.at(act.role);
  return refuse_unless(traveller.job || traveller.shelved, reason::nothing_there);
}

void give_up(World& world, const By<StopJob>& act) {
  Traveller& traveller = world.travellers.at(act.role);
  drop_job(world, traveller.job ? traveller.job : traveller.shelved);
}

constexpr Work<StopJob> stopping{.manner = Manner::in_passing,
                                 .candidates = just_one<StopJob>,
                                 .check = has_job,
                                 .finish = give_up};

}  // namespace

void add_bag_actions(Actions& actions) {
  actions.add<Eat, eating>();
  actions.add<Drink, drinking>();
  actions.add<Scrap, scrapping>();
  actions.add<Discard, discarding>();
  actions.add<StopJob, stopping>();
}

}  // namespace lw::wilds
