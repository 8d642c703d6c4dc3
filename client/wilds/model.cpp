#include "client/wilds/model.hpp"

#include "wilds/jobs.hpp"

namespace lw::wilds {
namespace {

struct Chooser {
  Model& model;

  void operator()(Tab tab) const {
    model.tab = tab;
    model.counter = {};
    model.unseen.erase(name_of(tab));
  }
  void operator()(const OpenSheet& sheet) const { model.sheet = sheet; }
  void operator()(const PickFeature& pick) const {
    (*this)(Tab::here);
    model.picked = pick.at;
  }
  void operator()(Bench bench) const {
    (*this)(Tab::fire);
    model.sheet = {};
    model.bench = bench;
    model.unseen.erase(name_of(bench));
  }
  void operator()(Shelf shelf) const { model.shelf = shelf; }
  void operator()(Order order) const { model.order = order; }
  void operator()(Page page) const { model.page = page; }
  void operator()(const Counter& counter) const { model.counter = counter; }
  void operator()(const ToggleIngredient& toggle) const {
    const bool has_room = length(model.mixture) < rules().work.potions.most_ingredients;
    if (std::erase(model.mixture, toggle.item) == 0 && has_room) {
      model.mixture.push_back(toggle.item);
    }
  }
  void operator()(const SetMixture& mixture) const {
    (*this)(Bench::cauldron);
    model.mixture = mixture.items;
  }
  void operator()(const CountOre& count) const { model.melt[count.item] += count.change; }
  void operator()(const PickIngot& pick) const { model.ingot = pick.item; }
};

}  // namespace

void choose(Model& model, const Choice& choice) {
  std::visit(Chooser{model}, choice);
}

void forget_what_is_gone(Model& model, const World& world) {
  if (model.picked && feature_at(world, *model.picked) == nullptr) {
    model.picked.reset();
  }
  std::erase_if(model.mixture, [&](const std::string& item) { return world.held(item) == 0; });
  for (auto& [ore, count] : model.melt) {
    count = std::min(count, world.held(ore));
  }
  std::erase_if(model.melt, [](const auto& ore) { return ore.second <= 0; });
}

World with_free_hands(World world) {
  for (auto& [role, traveller] : world.travellers) {
    traveller.job.reset();
    traveller.shelved.reset();
  }
  return world;
}

std::vector<Effect> known_effects(const World& world, const Specimen& specimen) {
  return value_or_zero(world.notebook.effects, id_of(specimen));
}

}  // namespace lw::wilds
