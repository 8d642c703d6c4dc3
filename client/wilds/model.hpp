// What the Wilds' panels show, and the messages that they send.
#pragma once

#include <set>
#include <variant>

#include "client/board/actions.hpp"
#include "client/board/news.hpp"
#include "client/board/rows.hpp"
#include "wilds/actions.hpp"
#include "wilds/items.hpp"
#include "wilds/place.hpp"

namespace lw::wilds {

using namespace board;

BOOST_DEFINE_ENUM_CLASS(Tab, here, bag, fire, notebook, places)
/// What is worked with at the fire.
BOOST_DEFINE_ENUM_CLASS(Bench, cauldron, knife, pan, pot, craft, crucible)
/// A part of the bag.
BOOST_DEFINE_ENUM_CLASS(Shelf, all, ingredients, potions, foods, finds, materials, tools)
BOOST_DEFINE_ENUM_CLASS(Order, kind, name, amount)
/// Of the notebook.
BOOST_DEFINE_ENUM_CLASS(Page, potions, ingredients, trials)

struct NoCounter {};
/// Where the player stands in town.
using Counter = std::variant<NoCounter, Shop, Service>;

// Each of these opens a sheet, and so do a tool's kind and an effect.
struct OpenItem {
  std::string item;
  /// A potion that has just come out of the cauldron for the first time.
  bool is_discovery = false;
};
struct AskToDiscard {
  std::string item;
};
struct OpenBody {};
struct OpenLog {};
struct CloseSheet {};
using OpenSheet =
    std::variant<CloseSheet, OpenItem, AskToDiscard, ToolKind, Effect, OpenBody, OpenLog>;

/// What the player has open, and has put together without having used it yet.
struct Model {
  Tab tab = Tab::here;
  OpenSheet sheet;
  /// The place of a feature in the room's list.
  std::optional<int> picked;
  Bench bench = Bench::cauldron;
  Shelf shelf = Shelf::all;
  Order order = Order::kind;
  Page page = Page::potions;
  Counter counter;
  /// The ingredients in the cauldron, and the ores in the crucible.
  std::vector<std::string> mixture;
  Goods melt;
  /// What a tool is to be forged of.
  std::string ingot;
  /// Tabs and benches that have appeared, and have not been opened yet.
  std::set<std::string> unseen;
  News news;

  bool is_in_town() const { return !std::holds_alternative<NoCounter>(counter); }
};

struct Do {
  Action action;
};
struct PickFeature {
  std::optional<int> at;
};
/// Puts it into the cauldron, or takes it out again.
struct ToggleIngredient {
  std::string item;
};
struct SetMixture {
  std::vector<std::string> items;
};
struct CountOre {
  std::string item;
  int change = 0;
};
struct PickIngot {
  std::string item;
};

/// What changes only the model.
using Choice = std::variant<Tab, OpenSheet, PickFeature, Bench, Shelf, Order, Page, Counter,
                            ToggleIngredient, SetMixture, CountOre, PickIngot>;
using Message = std::variant<Do, Choice>;

void choose(Model& model, const Choice& choice);
/// Lets go of what has gone, as the partner may use things up at any moment.
void forget_what_is_gone(Model& model, const World& world);

/// Everything that a panel may look at.
struct Sight {
  /// With the traveller free to choose, so that lists stand still during a job.
  const World& world;
  /// As it is.
  const World& actual;
  Role role;
  const Model& model;
  const ui::Words& words;
  ui::Sender<Message> send;
  /// The action that the guide points at.
  std::optional<Action> hinted;

  const Traveller& me() const { return actual.travellers.at(role); }

  template <class Arguments>
  Offer offer(const Arguments& arguments) const {
    return Place::actions().offer_for(world, role, make_action(arguments));
  }

  /// Those that the world is ready for, whether or not the party has what they take.
  template <class Arguments>
  std::vector<Offer> offers() const {
    return Place::actions().offers(world, role, {Arguments::action_type});
  }

  /// One of the Wilds' own sentences.
  std::string say(const std::string& key, const ui::Words::Values& values = {}) const {
    return words("wilds." + key, values);
  }
  std::string name(const std::string& id) const { return say("name." + id); }
};

/// The world for a Sight.
World with_free_hands(World world);

/// The ids of the bag's items of one form, such as ores.
template <class Form>
std::vector<std::string> held_of(const World& world) {
  std::vector<std::string> items;
  for (const auto& [item, count] : world.bag) {
    if (as<Form>(item)) {
      items.push_back(item);
    }
  }
  return items;
}

/// The effects of an ingredient that the notebook holds.
std::vector<Effect> known_effects(const World& world, const Specimen& specimen);

}  // namespace lw::wilds
