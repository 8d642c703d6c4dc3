// Taking what a room has: fixtures, creatures and loot.
#include "wilds/body.hpp"
#include "wilds/jobs.hpp"
#include "wilds/lore.hpp"
#include "wilds/notebook.hpp"
#include "wilds/rooms.hpp"

namespace lw::wilds {
namespace {

/// Null also for what is no specimen, and in a nest, where there is no time for such things.
const Specimen* specimen_at(const World& world, int at) {
  const Feature* feature = feature_at(world, at);
  return feature == nullptr || !feature->specimen || world.is_in(Landmark::nest)
             ? nullptr
             : &*feature->specimen;
}

bool is_fixture(const Specimen* specimen) {
  return specimen != nullptr && !family_of(*specimen).tools.empty();
}

Specimen use_up(World& world, int at) {
  Feature& feature = nth(world.room().features, at);
  feature.is_gone = true;
  return *feature.specimen;
}

std::vector<Harvest> each_fixture_and_tool(const World& world, Role /*role*/) {
  std::vector<Harvest> all;
  for (int at = 0; at < length(world.room().features); ++at) {
    if (const Specimen* specimen = specimen_at(world, at)) {
      for (const ToolKind tool : family_of(*specimen).tools) {
        all.push_back({at, tool});
      }
    }
  }
  return all;
}

Verdict suits_tool(const World& world, const By<Harvest>& act) {
  const Specimen* specimen = specimen_at(world, act.at);
  return refuse_unless(specimen != nullptr && contains(family_of(*specimen).tools, act.tool),
                       reason::nothing_there);
}

Labour harvesting_time(const World& world, const By<Harvest>& act) {
  const std::optional<Trade> trade = family_of(*specimen_at(world, act.at)).trade;
  return {rules().nature.harvest_ticks, act.tool, trade,
          trade == Trade::mining ? Effect::mining : Effect::reaping};
}

void reap(World& world, const By<Harvest>& act) {
  const Specimen specimen = use_up(world, act.at);
  Goods yield = yield_of(world, specimen, act.tool);
  for (auto& [item, count] : yield) {
    count += strength_of(world, Effect::bounty);
  }
  study(world, specimen);
  gain(world, act.role, yield);
  if (yield.empty()) {
    world.log.note({.what = Happening::in_vain, .who = act.role, .about = id_of(specimen)});
  }
}

constexpr Work<Harvest> harvesting{.candidates = each_fixture_and_tool,
                                   .check = suits_tool,
                                   .labour = harvesting_time,
                                   .finish = reap};

Verdict has_fixture(const World& world, const By<Sample>& act) {
  return refuse_unless(is_fixture(specimen_at(world, act.at)), reason::nothing_there);
}

Terms sampling_terms(const World& world, const By<Sample>& act) {
  return {.gives = {{id_of(Ingredient{*specimen_at(world, act.at)}), 1}}};
}

Labour sampling_time(const World& /*world*/, const By<Sample>& /*act*/) {
  return {rules().nature.sample_ticks, ToolKind::knife, Trade::brewing};
}

void cut_sample(World& world, const By<Sample>& act) {
  use_up(world, act.at);
}

constexpr Work<Sample> sampling{.candidates = each_feature<Sample>,
                                .check = has_fixture,
                                .terms = sampling_terms,
                                .labour = sampling_time,
                                .finish = cut_sample};

bool is_insect(const World& world, const By<Catch>& act) {
  return kind_of(*specimen_at(world, act.at)).family == Family::insect;
}

Verdict has_creature(const World& world, const By<Catch>& act) {
  const Specimen* specimen = specimen_at(world, act.at);
  return refuse_unless(specimen != nullptr && !is_fixture(specimen), reason::nothing_there);
}

Terms catching_terms(const World& world, const By<Catch>& act) {
  return is_insect(world, act) ? Terms{} : Terms{.costs = {{"arrow", 1}}};
}

Labour catching_time(const World& world, const By<Catch>& act) {
  const NatureRules& rule = rules().nature;
  return is_insect(world, act) ? Labour{rule.catch_ticks} : Labour{rule.hunt_ticks, ToolKind::bow};
}

/// An animal that is missed runs off.
void pounce(World& world, const By<Catch>& act) {
  const int chance = raised(rules().nature.hunt_percent, strength_of(world, Effect::marksman));
  const bool is_caught = is_insect(world, act) || world.random.percent(chance);
  const Specimen creature = use_up(world, act.at);
  if (is_caught) {
    gain(world, act.role, {{id_of(Raw{creature}), 1}});
  } else {
    world.log.note({.what = Happening::in_vain, .who = act.role, .about = id_of(creature)});
  }
}

constexpr Work<Catch> catching{.candidates = each_feature<Catch>,
                               .check = has_creature,
                               .terms = catching_terms,
                               .labour = catching_time,
                               .finish = pounce};

Verdict has_loot(const World& world, const By<Loot>& act) {
  const Feature* feature = feature_at(world, act.at);
  return refuse_unless(feature != nullptr && !feature->specimen, reason::nothing_there);
}

/// A chest's offer does not give away what is in it.
Terms looting_terms(const World& world, const By<Loot>& act) {
  const Feature& feature = *feature_at(world, act.at);
  return {.costs = feature.lock ? Goods{{key_for(*feature.lock), 1}} : Goods{},
          .gives = feature.is_chest ? Goods{} : feature.goods};
}

void take_loot(World& world, const By<Loot>& act) {
  Feature& feature = nth(world.room().features, act.at);
  feature.is_gone = true;
  if (feature.lock) {
    maybe_keep_key(world, act.role, *feature.lock);
  }
  if (feature.is_chest) {
    gain(world, act.role, feature.goods);
    // What fortune adds is never a key, which would skip a tier.
    LootTable extras = rules().landmarks.caves.loot.at(Lock::bronze);
    extras.erase(key_for(Lock::silver));
    for (int more = strength_of(world, Effect::fortune); more > 0; --more) {
      gain(world, act.role, draw_loot(world, extras));
    }
  }
}

constexpr Work<Loot> looting{.candidates = each_feature<Loot>,
                             .check = has_loot,
                             .terms = looting_terms,
                             .finish = take_loot};

}  // namespace

void add_gathering_actions(Actions& actions) {
  actions.add<Harvest, harvesting>();
  actions.add<Sample, sampling>();
  actions.add<Catch, catching>();
  actions.add<Loot, looting>();
}

}  // namespace lw::wilds
