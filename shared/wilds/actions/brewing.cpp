// The cauldron.
#include <algorithm>

#include "wilds/body.hpp"
#include "wilds/jobs.hpp"
#include "wilds/lore.hpp"
#include "wilds/notebook.hpp"

namespace lw::wilds {
namespace {

/// The pairs among the first few ingredients, since all of them would be thousands. Any other
/// mixture can be asked for too.
std::vector<Brew> some_pairs(const World& world, Role /*role*/) {
  constexpr int most_paired = 8;
  std::vector<Brew> all;
  std::vector<std::string> earlier;
  for (const auto& [item, count] : world.bag) {
    if (length(earlier) < most_paired && as<Ingredient>(item)) {
      for (const std::string& other : earlier) {
        all.push_back({{other, item}});
      }
      earlier.push_back(item);
    }
  }
  return all;
}

Verdict is_mixture(const World& /*world*/, const By<Brew>& brew) {
  const std::vector<std::string>& items = brew.ingredients;
  if (length(items) < 2 || length(items) > rules().work.potions.most_ingredients) {
    return refuse(reason::no_room);
  }
  const bool are_all_different = joined({}, items) == items;
  return refuse_unless(
      are_all_different &&
          !any_in(items, [](const std::string& item) { return !as<Ingredient>(item); }),
      reason::nothing_there);
}

Terms brewing_terms(const World& /*world*/, const By<Brew>& brew) {
  Terms terms;
  for (const std::string& item : brew.ingredients) {
    terms.costs[item] = 1;
  }
  return terms;
}

Labour brewing_time(const World& /*world*/, const By<Brew>& /*brew*/) {
  return {.tool = ToolKind::cauldron, .trade = Trade::brewing};
}

void note_trial(Notebook& notebook, std::vector<std::string> trial) {
  std::sort(trial.begin(), trial.end());
  std::erase(notebook.trials, trial);
  if (length(notebook.trials) >= rules().work.potions.trials_kept) {
    notebook.trials.erase(notebook.trials.begin());
  }
  notebook.trials.push_back(std::move(trial));
}

/// Each effect that two or more share makes a potion.
void stir(World& world, const By<Brew>& brew) {
  std::map<Effect, std::vector<Specimen>> sharers;
  std::vector<std::string> trial;
  for (const std::string& item : brew.ingredients) {
    const Specimen specimen = as<Ingredient>(item)->specimen;
    trial.push_back(id_of(specimen));
    for (const Effect effect : effects_of(world, specimen)) {
      sharers[effect].push_back(specimen);
    }
  }
  note_trial(world.notebook, trial);
  std::erase_if(sharers, [](const auto& effect) { return effect.second.size() < 2; });
  Goods potions;
  for (const auto& [effect, specimens] : sharers) {
    potions[id_of(Potion{effect, length(specimens) - 2 + strength_of(world, Effect::potency)})] = 1;
    world.notebook.brewed = joined(std::move(world.notebook.brewed), {effect});
    for (const Specimen& specimen : specimens) {
      learn(world, specimen, effect);
    }
  }
  add_to_bag(world, potions);
  world.log.note({.what = potions.empty() ? Happening::in_vain : Happening::gained,
                  .who = brew.role,
                  .about = std::string(Brew::action_type),
                  .goods = potions});
}

constexpr Work<Brew> brewing{.manner = Manner::at_the_fire,
                             .candidates = some_pairs,
                             .check = is_mixture,
                             .terms = brewing_terms,
                             .labour = brewing_time,
                             .finish = stir};

}  // namespace

void add_brewing_actions(Actions& actions) {
  actions.add<Brew, brewing>();
}

}  // namespace lw::wilds
