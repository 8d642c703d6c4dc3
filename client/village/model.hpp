// What the Village's panels show, and the messages that they send.
#pragma once

#include <string>
#include <variant>

#include "client/ui/node.hpp"
#include "client/ui/words.hpp"
#include "client/village/things.hpp"
#include "village/actions.hpp"
#include "village/guide/guide.hpp"

namespace lw::village {

/// Does an offer, by way of its mini-game or its tool if it has one.
struct Choose {
  Offer offer;
};
/// Goes to where an offer can be taken up.
struct GoTo {
  Offer offer;
};
struct Select {
  Thing thing;
};
struct OpenGood {
  std::string good;
};
struct OpenBag {};
struct OpenList {};
struct EnterHouse {
  Tile at;
};
struct PickPiece {
  std::string piece;
};
/// Singles out one of several offers, to be confirmed.
struct Pick {
  Action action;
};
struct TakeRoadTool {};
struct TakeOrnamentTool {};
struct OpenNames {
  std::string animal;
};
struct OpenBook {
  int page;
};
struct PrintBook {};
struct ChooseInTool {
  int index;
};
struct Confirm {
  Action action;
};
struct PressGameButton {
  std::string word_key;
};
/// Closes whatever is on top: a mini-game, the book, a house, a tool or a card.
struct Back {};

using Message = std::variant<Choose, GoTo, Select, OpenGood, OpenBag, OpenList, EnterHouse,
                             PickPiece, Pick, TakeRoadTool, TakeOrnamentTool, OpenNames, OpenBook,
                             PrintBook, ChooseInTool, Confirm, PressGameButton, Back>;
using Send = ui::Sender<Message>;

/// Everything that a panel may look at.
struct Sight {
  const World& world;
  Role role;
  const Guidance& guidance;
  const ui::Words& words;
  Send send;
  /// Whether the player's last input came from the keyboard.
  bool uses_keys = false;
  std::optional<Action> picked;
  /// Those whose count has changed, the latest first.
  std::vector<std::string> latest_goods;

  int held(const std::string& good) const {
    return value_or_zero(world.players.at(role).stock, good);
  }
  bool is_guided_to_give(const std::string& good) const {
    const std::optional<Offer>& next = guidance.next;
    return next && next->action.type() == GiveGoods::action_type &&
           next->terms.costs.contains(good);
  }
  bool is_guided_to(const Offer& offer) const {
    return guidance.next && guidance.next->action == offer.action;
  }
};

}  // namespace lw::village
