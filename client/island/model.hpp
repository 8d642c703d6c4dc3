// What the Island's panels show, and the messages that they send.
#pragma once

#include <set>
#include <variant>

#include "client/board/actions.hpp"
#include "client/board/news.hpp"
#include "client/board/rows.hpp"
#include "island/actions.hpp"
#include "island/content.hpp"
#include "island/place.hpp"

namespace lw::island {

using namespace board;

BOOST_DEFINE_ENUM_CLASS(Tab, explore, bag, craft, body)
BOOST_DEFINE_ENUM_CLASS(Prowess, melee, ranged, armor)

struct InBag {};
/// Where a lot is.
using Holder = std::variant<InBag, Slot, Spot>;

// Each of these opens a sheet.
struct Inspect {
  Action action;
};
struct OpenLot {
  Holder holder;
  Pick pick;
};
struct Explain {
  std::variant<Attribute, Skill, Prowess, Condition> topic;
};
struct ExplainBars {};
struct OpenLog {};
struct CloseSheet {};
using OpenSheet = std::variant<CloseSheet, Inspect, OpenLot, Explain, ExplainBars, OpenLog>;

/// What the player has open.
struct Model {
  Tab tab = Tab::explore;
  OpenSheet sheet;
  /// Under the mouse, or the keyboard's focus.
  std::optional<Action> hovered;
  /// The object or the building that was tapped in the scene.
  std::string picked;
  bool shows_buildings = false;
  bool shows_old_recipes = false;
  bool shows_partners_body = false;
  /// The wounds and conditions that the Body tab has shown.
  std::set<std::string> known_troubles;
  /// Of the latest turn.
  News news;
};

struct Do {
  Action action;
};
struct Toggle {
  bool Model::*field;
};
struct DismissNotice {};

using Message = std::variant<Do, Tab, OpenSheet, Toggle, DismissNotice>;

/// Everything that a panel may look at.
struct Sight {
  /// With the castaway free to choose, so that lists stand still while they wait for the partner.
  const World& world;
  /// As it is.
  const World& actual;
  Role role;
  const Model& model;
  const ui::Words& words;
  ui::Sender<Message> send;
  /// An action may be in the panel and on a sheet at once, and each of its buttons needs a key.
  std::string key_prefix;

  Sight on_sheet() const { return {world, actual, role, model, words, send, "sheet-"}; }
  const Castaway& me() const { return world.castaways.at(role); }
  const Site& site() const { return world.site_of(role); }
  bool has_chosen() const;

  Offer offer(const Action& action) const {
    return Place::actions().offer_for(world, role, action);
  }

  /// Those that the world is ready for, whether or not the castaway has what they take.
  template <class Arguments>
  std::vector<Offer> offers() const {
    return Place::actions().offers(world, role, {Arguments::action_type});
  }

  /// One of the Island's own sentences.
  std::string say(const std::string& key, const ui::Words::Values& values = {}) const {
    return words("island." + key, values);
  }
  std::string name(const std::string& id) const { return say("name." + id); }
};

/// The world for a Sight.
World with_free_hands(World world, Role role);

/// Null once it has gone from there.
const Lot* lot_at(const Sight& sight, const OpenLot& open);

/// A name for each wound and condition.
std::set<std::string> troubles_of(const Body& body);

}  // namespace lw::island
