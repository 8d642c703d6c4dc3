// What the two have learnt and tried.
#include <array>

#include "client/wilds/facts.hpp"
#include "client/wilds/panels.hpp"

namespace lw::wilds {
namespace {

using namespace ui;

/// The cauldron remembers the older ones too.
constexpr int most_trials_shown = 40;

std::vector<Specimen> noted_specimens(const std::vector<std::string>& ids) {
  std::vector<Specimen> specimens;
  for (const std::string& id : ids) {
    if (const std::optional<Specimen> specimen = specimen_named(id)) {
      specimens.push_back(*specimen);
    }
  }
  return specimens;
}

/// Those that are known to have the effect, or with none given, any.
std::vector<Specimen> known_ingredients(const World& world, std::optional<Effect> effect) {
  std::vector<std::string> ids;
  for (const auto& [id, effects] : world.notebook.effects) {
    if (!effect || contains(effects, *effect)) {
      ids.push_back(id);
    }
  }
  return noted_specimens(ids);
}

Node ingredient_entry(const Sight& sight, const Specimen& specimen) {
  const std::string item = id_of(Ingredient{specimen});
  return choice_row(sight, OpenSheet{OpenItem{item}}, face_of_ingredient(sight, specimen),
                    span("value", std::to_string(sight.world.held(item))));
}

Node potions_page(const Sight& sight) {
  const Notebook& notebook = sight.world.notebook;
  std::vector<Effect> known;
  for (const auto& [id, effects] : notebook.effects) {
    known = joined(std::move(known), effects);
  }
  Node tiles = box("lots");
  for (const Effect effect : joined(notebook.brewed, known)) {
    const bool is_brewed = contains(notebook.brewed, effect);
    const std::string name = sight.name(name_of(effect));
    tiles.add(
        button("lot", sight.send(OpenSheet{effect}),
               {picture(is_brewed ? sprite_of_item(id_of(Potion{effect})) : sprite_of(effect))})
            .attribute("title", name)
            .label(name));
  }
  const int all = length(all_values<Effect>());
  for (int unknown = length(joined(notebook.brewed, known)); unknown < all; ++unknown) {
    tiles.add(box("lot vacant", {picture("wilds-effect-unknown")}));
  }
  return group({icon("notebook"), sight.say("page.potions")}, {tiles},
               std::to_string(length(notebook.brewed)) + " / " + std::to_string(all));
}

Node trial_entry(const Sight& sight, const std::vector<Specimen>& mixture) {
  Node line = box("line trial");
  for (const Specimen& specimen : mixture) {
    line.add(item_tag(sight, id_of(Ingredient{specimen}), ""));
  }
  Node results = box("price-tags");
  const std::vector<Effect> effects = known_results(sight.world, mixture);
  for (const Effect effect : effects) {
    results.add(tag_view({sprite_of(effect), sight.name(name_of(effect))}));
  }
  return line.add(picture("icon-next", "fold"))
      .add(effects.empty() ? tag_view({icon("nothing"), sight.say("no_potion")}) : results);
}

Node page_view(const Sight& sight) {
  if (sight.model.page == Page::potions) {
    return potions_page(sight);
  }
  std::vector<Node> rows;
  if (sight.model.page == Page::ingredients) {
    for (const Specimen& specimen : known_ingredients(sight.world, std::nullopt)) {
      rows.push_back(ingredient_entry(sight, specimen));
    }
  } else {
    const std::vector<std::vector<std::string>>& trials = sight.world.notebook.trials;
    for (int age = 1; age <= std::min(length(trials), most_trials_shown); ++age) {
      rows.push_back(trial_entry(sight, noted_specimens(nth(trials, length(trials) - age))));
    }
  }
  rows.push_back(rows.empty() ? remark(sight.say("shelf.empty")) : Node{});
  return group({icon("notebook"), sight.say("page." + name_of(sight.model.page))}, rows);
}

}  // namespace

Node notebook_panel(const Sight& sight) {
  const std::array sprites{sprite_of_item(id_of(Potion{Effect::healing})),
                           std::string("wilds-item-jar"), icon("stir")};
  Node switches = box("switches");
  for (const Page page : all_values<Page>()) {
    const Line line{nth(sprites, static_cast<int>(page)), sight.say("page." + name_of(page))};
    switches.add(switch_button(sight, page, line, page == sight.model.page));
  }
  return box("group", {switches, page_view(sight)});
}

Node effect_sheet(const Sight& sight, Effect effect) {
  std::vector<Node> rows;
  std::vector<std::string> at_hand;
  for (const Specimen& specimen : known_ingredients(sight.world, effect)) {
    rows.push_back(ingredient_entry(sight, specimen));
    const std::string item = id_of(Ingredient{specimen});
    if (sight.world.held(item) > 0 && length(at_hand) < rules().work.potions.most_ingredients) {
      at_hand.push_back(item);
    }
  }
  const Node mix =
      choice_row(sight, SetMixture{at_hand},
                 face_of({sprite_of(sight.world, ToolKind::cauldron), sight.say("mix")}));
  const Node about_it = box("about-it", {picture(sprite_of_item(id_of(Potion{effect})), "large"),
                                         remark(about(sight, effect))});
  return sheet(sight.words, sight.name(name_of(effect)), sight.send(OpenSheet{}),
               {box("groups", {about_it, length(at_hand) > 1 ? mix : Node{}}),
                group({"wilds-item-jar", sight.say("found_in")}, rows)});
}

}  // namespace lw::wilds
