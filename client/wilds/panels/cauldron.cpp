// Choosing what goes into the cauldron, with what the notebook knows about it.
#include <algorithm>

#include "client/wilds/panels.hpp"
#include "wilds/party.hpp"
#include "wilds/tools.hpp"

namespace lw::wilds {
namespace {

using namespace ui;

std::vector<Specimen> specimens_of(const std::vector<std::string>& ingredients) {
  std::vector<Specimen> specimens;
  specimens.reserve(ingredients.size());
  for (const std::string& item : ingredients) {
    specimens.push_back(as<Ingredient>(item)->specimen);
  }
  return specimens;
}

/// A larger mixture has tried all that is in it.
bool was_tried(const World& world, const std::vector<Specimen>& mixture) {
  std::vector<std::string> ids;
  ids.reserve(mixture.size());
  for (const Specimen& specimen : mixture) {
    ids.push_back(id_of(specimen));
  }
  std::sort(ids.begin(), ids.end());
  return any_in(world.notebook.trials, [&](const std::vector<std::string>& trial) {
    return std::includes(trial.begin(), trial.end(), ids.begin(), ids.end());
  });
}

std::vector<Node> forecast_tags(const Sight& sight, const std::vector<Specimen>& mixture) {
  std::vector<Node> tags;
  for (const Effect effect : known_results(sight.world, mixture)) {
    tags.push_back(tag_view({sprite_of(effect), sight.name(name_of(effect))}));
  }
  if (tags.empty()) {
    tags.push_back(was_tried(sight.world, mixture)
                       ? tag_view({icon("nothing"), sight.say("tried_in_vain")}, "short")
                       : tag_view({icon("question"), sight.say("untried")}));
  }
  return tags;
}

Node stirring_row(const Sight& sight, const Hint& hint) {
  const std::vector<std::string>& mixture = sight.model.mixture;
  Face face = face_of({icon("stir"), sight.say("deed.stir")});
  Offer offer = sight.offer(Brew{mixture});
  // The cauldron shows what it takes.
  offer.terms = {};
  if (length(mixture) < 2) {
    offer.refusal = refuse("too_few");
  } else {
    face.tags = forecast_tags(sight, specimens_of(mixture));
  }
  if (tool_of(sight.world, ToolKind::cauldron).durability == 0) {
    face.tags.push_back(wear_tag(sight, ToolKind::cauldron));
  }
  Node row = deed_row(sight, offer, face);
  return hint.key == "stir" ? row.attribute("data-hinted", "") : row;
}

Node ingredient_row(const Sight& sight, const std::string& item, const Hint& hint) {
  const std::vector<std::string>& mixture = sight.model.mixture;
  const bool is_in = contains(mixture, item);
  Face face = face_of_item(sight, item);
  if (!is_in && length(mixture) == 1) {
    const std::vector<Specimen> pair = specimens_of({mixture.front(), item});
    if (!known_results(sight.world, pair).empty()) {
      face.tags.push_back(tag_view({icon("done"), sight.say("goes_with_it")}));
    } else if (was_tried(sight.world, pair)) {
      face.tags.push_back(span("tag short", sight.say("tried")));
    }
  }
  Node row = choice_row(sight, ToggleIngredient{item}, face,
                        span("value", std::to_string(sight.world.held(item))))
                 .attribute("aria-pressed", is_in ? "true" : "false");
  return contains(hint.items, item) ? row.attribute("data-hinted", "") : row;
}

}  // namespace

std::vector<Effect> known_results(const World& world, const std::vector<Specimen>& mixture) {
  std::vector<Effect> seen;
  std::vector<Effect> shared;
  for (const Specimen& specimen : mixture) {
    for (const Effect effect : known_effects(world, specimen)) {
      if (contains(seen, effect)) {
        shared = joined(std::move(shared), {effect});
      }
      seen.push_back(effect);
    }
  }
  return shared;
}

std::vector<Node> cauldron_groups(const Sight& sight, const Hint& hint) {
  std::vector<Node> rows;
  for (const std::string& item : held_of<Ingredient>(sight.world)) {
    rows.push_back(ingredient_row(sight, item, hint));
  }
  if (rows.empty()) {
    return {remark(sight.say("no_ingredients"))};
  }
  return {box("pinned", {stirring_row(sight, hint)}), box("group-rows", rows)};
}

}  // namespace lw::wilds
