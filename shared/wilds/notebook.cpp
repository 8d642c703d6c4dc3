#include "wilds/notebook.hpp"

#include "wilds/lore.hpp"

namespace lw::wilds {

bool learn(World& world, const Specimen& specimen, Effect effect) {
  std::vector<Effect>& known = world.notebook.effects[id_of(specimen)];
  if (contains(known, effect)) {
    return false;
  }
  known.push_back(effect);
  world.log.note({.what = Happening::learnt, .about = id_of(specimen), .number = length(known)});
  return true;
}

void reveal(World& world, int count) {
  for (const auto& [item, held] : world.bag) {
    if (const std::optional<Ingredient> ingredient = as<Ingredient>(item)) {
      for (const Effect effect : effects_of(world, ingredient->specimen)) {
        count -= count > 0 && learn(world, ingredient->specimen, effect) ? 1 : 0;
      }
    }
  }
}

void study(World& world, const Specimen& specimen) {
  if (!contains(world.notebook.studied, id_of(specimen))) {
    world.notebook.studied.push_back(id_of(specimen));
  }
}

}  // namespace lw::wilds
