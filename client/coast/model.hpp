// What the Coast's panels show, and the messages that they send.
#pragma once

#include <variant>

#include "client/ui/widgets.hpp"
#include "coast/actions.hpp"
#include "coast/coast.hpp"
#include "coast/guide/guide.hpp"
#include "core/action_table.hpp"

namespace lw::coast {

/// Does an action, as soon as the player has reached the thing whose card is open.
struct Do {
  Action action;
};
/// Walks up to a thing, and opens its card.
struct Visit {
  Tile at;
};
struct FollowGuide {};
struct OpenPack {};
struct OpenItem {
  std::string item;
};
struct OpenJournal {};
struct OpenSkills {};
struct OpenKeepsakes {
  std::string shown;
};
struct OpenList {};
/// Singles out a recipe or an item on a card.
struct Pick {
  std::string id;
};
struct Back {};

using Message = std::variant<Do, Visit, FollowGuide, OpenPack, OpenItem, OpenJournal, OpenSkills,
                             OpenKeepsakes, OpenList, Pick, Back>;

/// Everything that a panel may look at.
struct Sight {
  /// On a thing's card, the player stands at that thing already.
  const World& world;
  Role role;
  const Advice& advice;
  const ui::Words& words;
  ui::Sender<Message> send;
  std::string picked;

  const Player& player() const { return world.players.at(role); }
  int held(const std::string& item) const { return player().kit.count(item); }

  template <class Arguments>
  Offer offer(const Arguments& arguments) const {
    return offer_for(world, role, make_action(arguments));
  }

  bool is_guided_to(const Action& action) const {
    return advice.move && advice.move->action == action;
  }

  /// The guide's move, if it is of this type.
  template <class Arguments>
  std::optional<Arguments> guided() const {
    const bool is_of_type = advice.move && advice.move->action.type() == Arguments::action_type;
    return is_of_type ? std::optional(decode<Arguments>(advice.move->action.arguments()))
                      : std::nullopt;
  }

  /// One of the Coast's own sentences.
  std::string say(const std::string& key, const ui::Words::Values& values = {}) const {
    return words("coast." + key, values);
  }
  std::string name(const std::string& id) const { return say("name." + id); }
};

}  // namespace lw::coast
