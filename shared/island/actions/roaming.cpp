// Walking between the locations, and the small comforts that they offer.
#include "island/attributes.hpp"
#include "island/camp.hpp"
#include "island/living.hpp"
#include "island/work.hpp"

namespace lw::island {
namespace {

const Path* path_for(const World& world, const By<Travel>& travel) {
  const std::string& here = world.castaways.at(travel.role).location;
  return first_in(rules().land.paths, [&](const Path& path) {
    return (path.from == here && path.to == travel.to) ||
           (path.to == here && path.from == travel.to);
  });
}

std::vector<Travel> every_destination(const World& /*world*/, Role /*role*/) {
  return one_for_each<Travel>(rules().land.locations);
}

Verdict has_path(const World& world, const By<Travel>& travel) {
  return refuse_unless(path_for(world, travel) != nullptr, reason::out_of_reach);
}

Terms travel_terms(const World& /*world*/, const By<Travel>& /*travel*/) {
  return {.needs = {{need_for(State::light_load), 1}}};
}

Effort travel_effort(const World& world, const By<Travel>& travel) {
  const Decimal agility = attribute_of(world.castaways.at(travel.role).body, Attribute::agility);
  const Decimal percent = (rules().body.attributes.basic / agility).square_root() * 100;
  const Range limits = rules().land.travel_percent;
  Effort effort = path_for(world, travel)->effort;
  effort.minutes = Decimal(effort.minutes)
                       .percent(std::clamp<Decimal>(percent, limits.least, limits.most))
                       .rounded();
  return effort;
}

void arrive(World& world, const By<Travel>& travel, Decimal /*share*/) {
  Castaway& castaway = world.castaways.at(travel.role);
  castaway.location = travel.to;
  castaway.log.note({Happening::arrived, travel.to});
  if (has_roof(world.site_of(travel.role))) {
    castaway.body.exposure.erase(Condition::wet);
  }
}

constexpr Work<Travel> travelling{.manner = Manner::travelling,
                                  .candidates = every_destination,
                                  .check = has_path,
                                  .terms = travel_terms,
                                  .effort = travel_effort,
                                  .finish = arrive};

std::vector<TakeComfort> every_comfort(const World& /*world*/, Role /*role*/) {
  return one_for_each<TakeComfort>(rules().land.comforts);
}

Verdict is_comfort_here(const World& world, const By<TakeComfort>& act) {
  const Comfort* comfort = find_comfort(act.id);
  if (comfort == nullptr) {
    return refuse(reason::nothing_there);
  }
  const bool is_here = comfort->plot
                           ? working_on(world.site_of(act.role), *comfort->plot) != nullptr
                           : comfort->location == world.castaways.at(act.role).location;
  return refuse_unless(is_here, reason::out_of_reach);
}

Verdict is_comfort_wanted(const World& world, const By<TakeComfort>& act) {
  const std::optional<State> state = find_comfort(act.id)->offered_if;
  return refuse_unless(!state || holds_true(world, act.role, *state), reason::no_need);
}

Terms comfort_terms(const World& world, const By<TakeComfort>& act) {
  const Comfort& comfort = *find_comfort(act.id);
  Terms terms = terms_for(world.castaways.at(act.role), comfort.needs, comfort.costs);
  terms.gives = comfort.gives;
  if (comfort.rainwater > 0) {
    terms.needs[rainwater_need] = comfort.rainwater;
  }
  return terms;
}

Effort comfort_effort(const World& /*world*/, const By<TakeComfort>& act) {
  return find_comfort(act.id)->effort;
}

bool is_rainwater_left(const World& world, const By<TakeComfort>& act) {
  return amount_of(world, act.role, rainwater_need) >= find_comfort(act.id)->rainwater;
}

void enjoy(World& world, const By<TakeComfort>& act, Decimal /*share*/) {
  const Comfort& comfort = *find_comfort(act.id);
  world.site_of(act.role).rainwater -= Decimal(1).percent(comfort.rainwater);
  if (comfort.gives.empty()) {
    world.castaways.at(act.role).log.note({Happening::comforted, comfort.id});
  }
  if (comfort.meal) {
    take_meal(world, act.role, *comfort.meal);
  }
  Body& body = world.castaways.at(act.role).body;
  for (const auto& [condition, minutes] : comfort.eases) {
    if (condition != Condition::wet) {
      body.exposure.erase(condition);
    }
    if (elapse(body.conditions[condition], minutes)) {
      body.conditions.erase(condition);
    }
  }
}

constexpr Work<TakeComfort> taking_comfort{.candidates = every_comfort,
                                           .check = is_comfort_here,
                                           .can_begin = is_comfort_wanted,
                                           .can_end = is_rainwater_left,
                                           .terms = comfort_terms,
                                           .effort = comfort_effort,
                                           .finish = enjoy};

}  // namespace

void add_roaming_actions(Actions& actions) {
  actions.add<Travel, travelling>();
  actions.add<TakeComfort, taking_comfort>();
}

}  // namespace lw::island
