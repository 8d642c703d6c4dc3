// What the app adds to a place's screen: the players, the signs, and why play cannot go on.
#include "client/app/play_views.hpp"
#include "core/lists.hpp"

namespace lw::app::play {
namespace {

using namespace ui;
using sync::Ending;

/// Cut off from the server, the other seat would not see what this one has done.
const Seat* seat_to_swap_to(const Sight& sight, Role role) {
  const bool is_apart = sight.peer.is_offline() && !sight.model.seat.is_local;
  return is_apart ? nullptr : find_by(sight.model.at_hand, &Seat::role, role);
}

Node player_chip(const Sight& sight, Role role) {
  const Words& words = sight.words;
  const std::string name = words("role." + name_of(role));
  if (!contains(sight.model.seat.world.taken, role)) {
    return button("player", sight.send(OpenSheet{Sheet::invite}),
                  {box("face empty", {picture("icon-plus", "glyph")})})
        .label(words("invite_for." + name_of(role)));
  }
  const bool is_me = role == sight.peer.role();
  const bool is_here = is_me || contains(sight.peer.company().present, role);
  const std::string state = is_me ? "me" : is_here ? "here" : "away";
  if (const Seat* seat = seat_to_swap_to(sight, role)) {
    return button("player here", sight.send(Exit{SitIn{*seat}}),
                  {portrait(role), picture("icon-swap", "mark"), span("player-name", name)})
        .label(words("play_as." + name_of(role)));
  }
  return box("player " + state, {portrait(role), is_here ? Node{} : picture("icon-sleep", "mark"),
                                 span("player-name", name)})
      .attribute("role", "img")
      .label(words("player." + state, {{"role", name}}));
}

Node sign_button(const Sight& sight, const std::string& sprite, const std::string& text,
                 const Message& message, const std::string& end_sprite = "icon-next") {
  return button(
      "pill sign", sight.send(message),
      {picture(sprite), span("label", text), box("next", {picture(end_sprite, "glyph")})});
}

std::optional<Node> call(const Sight& sight) {
  const Words& words = sight.words;
  if (const std::optional<sync::Letdown>& letdown = sight.model.letdown) {
    const std::string with_copy = letdown->item ? "letdown.copy_kept" : "letdown.gone_back";
    return sign_button(sight, letdown->copy_kept ? "icon-copy" : "icon-heart",
                       words(letdown->copy_kept ? with_copy : "too_late"), DismissSign{},
                       "icon-check");
  }
  if (sight.model.is_new_life) {
    return sign_button(sight, "icon-start-over", words("new_life"), DismissSign{}, "icon-check");
  }
  if (!sight.peer.company().knocks.empty()) {
    return sign_button(sight, "icon-knock", words("knock.somebody"), OpenSheet{Sheet::knock});
  }
  if (sight.model.saving == Saving::not_saved && !sight.model.knows_it_cannot_save) {
    return sign_button(sight, "icon-not-saved", words("cannot_save"), DismissSign{});
  }
  return std::nullopt;
}

Node sign(const Sight& sight) {
  const Words& words = sight.words;
  const bool can_save = sight.model.saving != Saving::not_saved;
  if (can_save && sight.peer.ending() == Ending::outdated) {
    return sign_button(sight, "icon-gift", words("ending.outdated"), Reload{});
  }
  if (!can_save && sight.peer.is_offline() && !sight.model.seat.is_local) {
    return sign_button(sight, "icon-cloud-off", words("offline.not_stored"),
                       OpenSheet{Sheet::keeping});
  }
  // After the first moments, the empty seat in the top bar is reminder enough.
  constexpr Tick inviting_ticks = 30 * ticks_per_second;
  const std::optional<Role> role = sight.model.seat.world.free_role();
  if (role && sight.peer.world().tick() < inviting_ticks) {
    return sign_button(sight, "icon-invite", words("invite_for." + name_of(*role)),
                       OpenSheet{Sheet::invite});
  }
  return {};
}

Node stop_sheet(const Sight& sight, const std::string& text, std::vector<Node> ways_on = {}) {
  const WorldInfo& world = sight.model.seat.world;
  ways_on.insert(ways_on.begin(), box("hint", {animal_face(world), sentence("", text)}));
  ways_on.push_back(leave_button(sight));
  return sheet(sight.words, world.name, sight.send(Exit{Leave{}}), ways_on);
}

Node lost_seat_sheet(const Sight& sight, Ending ending) {
  const Words& words = sight.words;
  const Node forget =
      labelled_button("quiet", "icon-hidden", words("forget_seat"), sight.send(ForgetSeat{}));
  if (sight.model.seat.is_local) {
    return stop_sheet(sight, words("ending.erased"), {forget});
  }
  return stop_sheet(
      sight, words("ending." + name_of(ending)),
      {labelled_button("go", "icon-knock", words("knock.again"), sight.send(Exit{AskForSeat{}})),
       sight.peer.has_world() ? save_to_file_button(sight) : Node{}, forget});
}

Node ending_sheet(const Sight& sight, Ending ending) {
  const Words& words = sight.words;
  std::vector<Node> ways_on;
  if (ending == Ending::displaced) {
    ways_on.push_back(
        labelled_button("go", "icon-house", words("play_here"), sight.send(PlayHere{})));
    for (const Seat& seat : sight.model.at_hand) {
      ways_on.push_back(labelled_button("quiet", "icon-swap",
                                        words("play_as." + name_of(seat.role)),
                                        sight.send(Exit{SitIn{seat}})));
    }
  } else if (ending == Ending::outdated) {
    ways_on.push_back(labelled_button("go", "icon-gift", words("play_here"), sight.send(Reload{})));
  } else if (ending != Ending::unreadable) {
    return lost_seat_sheet(sight, ending);
  }
  if (ending != Ending::displaced && sight.peer.has_world()) {
    ways_on.push_back(save_to_file_button(sight));
  }
  return stop_sheet(sight, words("ending." + name_of(ending)), ways_on);
}

}  // namespace

TopBar top_bar(const Sight& sight) {
  Node players =
      box(sight.model.seat.world.roles.size() > 2 ? "pill players three" : "pill players");
  for (const Role role : sight.model.seat.world.roles) {
    players.add(player_chip(sight, role));
  }
  players.add(saving_sign(sight));
  return {
      .players = players,
      .menu = round_button("icon-menu", sight.words("menu"), sight.send(OpenSheet{Sheet::menu})),
      .sign = sign(sight),
      .call = call(sight)};
}

std::optional<Node> overlay(const Sight& sight) {
  const sync::Peer& peer = sight.peer;
  if (sight.model.has_lost_seat) {
    return ending_sheet(sight, Ending::no_seat);
  }
  // While the server is only outdated or forgetful, a page that has a world plays on by itself.
  if (peer.ending() && (is_final(*peer.ending()) || !peer.has_world())) {
    return ending_sheet(sight, *peer.ending());
  }
  if (!sight.shows_place) {
    return stop_sheet(sight, sight.words(peer.is_offline() ? "opening.no_server" : "opening"));
  }
  return open_sheet(sight);
}

}  // namespace lw::app::play
