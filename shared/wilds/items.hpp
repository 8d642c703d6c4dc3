// What the bag holds. There is no list of all items, because most are generated: an id says all
// there is to know about one, so that equal items stack.
#pragma once

#include <variant>

#include "wilds/content.hpp"

namespace lw::wilds {

/// "wood" or "berry": a supply or a food of data/wilds/goods.json.
struct Plain {
  std::string id;
};

/// "raw:granite.red.small", or "drilled:…" for a rock that was. A creature's is its corpse.
struct Raw {
  Specimen specimen;
  bool is_drilled = false;
};

/// "ingredient:flower.blue.large"
struct Ingredient {
  Specimen specimen;
};

/// "ore:tin"
struct Ore {
  std::string metal;
};

/// "ingot:copper+tin"
struct Ingot {
  /// In alphabetical order, each once.
  std::vector<std::string> metals;
};

/// "dish:tuber.175.meat_juice+oil", followed by ".might" if it is spiced. Its figure is "175-late"
/// if it has come down to that from its best.
struct Dish {
  std::string food;
  /// Of the raw food's properties.
  int percent = 100;
  std::vector<Medium> media;
  std::optional<Effect> spice;
  bool is_late = false;
};

/// "potion:might.1"
struct Potion {
  Effect effect = Effect::swiftness;
  /// How often its duration is doubled.
  int doublings = 0;
};

using Item = std::variant<Plain, Raw, Ingredient, Ore, Ingot, Dish, Potion>;

std::string id_of(const Item& item);
/// Nothing unless it is exactly the id of an item that can exist.
std::optional<Item> item_named(const std::string& id);

/// Nothing also for an item of another form.
template <class Form>
std::optional<Form> as(const std::string& id) {
  const std::optional<Item> item = item_named(id);
  const Form* form = item ? std::get_if<Form>(&*item) : nullptr;
  return form == nullptr ? std::nullopt : std::optional(*form);
}

/// "granite.red.small"
std::string id_of(const Specimen& specimen);

inline const std::string coin = "coin";
inline const std::string wood = "wood";
inline const std::string plain_metal = "metal";
std::string key_for(Lock lock);

/// Whether a dish has this figure both on its way up to its best and on its way down.
bool comes_twice(int percent);

/// What the metals make together, under the id of their ingot.
Metal alloy_of(const Ingot& ingot);

}  // namespace lw::wilds
