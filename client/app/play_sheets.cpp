// The menu, and the sheets that open from it.
#include "client/app/play_views.hpp"
#include "client/ui/widgets.hpp"
#include "core/lists.hpp"

#include "places/places.hpp"

namespace lw::app::play {
namespace {

using namespace ui;

Node world_title(const WorldInfo& world) {
  return box("world-title", {animal_face(world), span("world-name", world.name)});
}

/// A seat that another device has taken is not this browser's to open.
Node other_tab_button(const Sight& sight) {
  const Model& model = sight.model;
  const std::optional<Role> role =
      model.at_hand.empty() ? model.seat.world.free_role() : model.at_hand.front().role;
  if (!role || !model.reaches_other_tabs) {
    return {};
  }
  return labelled_button("quiet", "icon-new-tab", sight.words("menu.other_tab"),
                         sight.send(OpenOtherTab{*role}));
}

Node menu_sheet(const Sight& sight) {
  const Words& words = sight.words;
  const Seat& seat = sight.model.seat;
  const auto opens = [&](Sheet sheet, const std::string& sprite, const std::string& text_key) {
    return labelled_button(sheet == Sheet::invite ? "go" : "quiet", sprite, words(text_key),
                           sight.send(OpenSheet{sheet}));
  };
  Node invite;
  if (seat.is_local) {
    invite = opens(Sheet::invite, "icon-two-devices", "move");
  } else if (seat.world.free_role()) {
    invite = opens(Sheet::invite, "icon-invite", "invite");
  }
  const bool may_add_cook =
      !contains(seat.world.roles, Role::cook) &&
      contains(roles_offered_in(sight.peer.world().base().scenario), Role::cook);
  const Node choices =
      box("menu-choices",
          {invite, other_tab_button(sight),
           may_add_cook ? opens(Sheet::add_cook, "portrait-cook", "add_cook") : Node{},
           opens(Sheet::keeping, "icon-saved", "keeping"),
           opens(Sheet::whats_new, "icon-star", "whats_new"), leave_button(sight),
           is_founder(seat) ? opens(Sheet::start_over, "icon-start-over", "start_over") : Node{}});
  return sheet(words, words("menu"), sight.send(OpenSheet{Sheet::none}),
               {world_title(seat.world), choices, sight.read_aloud_switch,
                language_switch(words, sight.choose_language)});
}

Node add_cook_sheet(const Sight& sight) {
  const Words& words = sight.words;
  return sheet(
      words, words("add_cook"), sight.send(OpenSheet{Sheet::menu}),
      {box("hint", {picture("cook", "role-figure"), sentence("", words("add_cook.means"))}),
       labelled_button("go", "portrait-cook", words("add_cook.yes"),
                       sight.send(AddSeat{Role::cook})),
       trouble_note(words, sight.model.trouble)});
}

Node qr_picture(const Words& words, const std::vector<std::string>& rows) {
  constexpr int quiet_border = 3;
  std::string squares;
  for (int y = 0; y < length(rows); ++y) {
    for (int x = 0; x < length(nth(rows, y)); ++x) {
      if (nth(nth(rows, y), x) == '1') {
        squares += "M" + std::to_string(x + quiet_border) + " " + std::to_string(y + quiet_border) +
                   "h1v1h-1z";
      }
    }
  }
  const std::string side = std::to_string(length(rows) + 2 * quiet_border);
  return Node("svg", "qr", {Node("path", "").attribute("d", squares)})
      .attribute("viewBox", "0 0 " + side + " " + side)
      .attribute("role", "img")
      .label(words("invite.qr"));
}

Node invite_details(const Sight& sight, const Invite& invite) {
  Node details = link_to_copy(sight, invite.link);
  if (invite.reach != Reach::anywhere) {
    details.add(hint("icon-wifi", sight.words("invite.only." + name_of(invite.reach))));
  }
  return box("invite", {qr_picture(sight.words, invite.qr), details});
}

Node invite_sheet(const Sight& sight) {
  const Model& model = sight.model;
  const Words& words = sight.words;
  Node listing;
  if (model.seat.world.listable) {
    listing = toggle("icon-hidden", words("keep_off_list"), !model.seat.world.listed,
                     sight.send(ToggleListing{}));
  }
  return sheet(
      words, words("invite"), sight.send(OpenSheet{Sheet::none}),
      {world_title(model.seat.world), model.invite ? invite_details(sight, *model.invite) : Node{},
       listing, trouble_note(words, model.trouble)});
}

Node whats_new_sheet(const Sight& sight) {
  constexpr std::array pictures{"icon-orchard",           "icon-villagers", "icon-together",
                                "portrait-cook",          "icon-flower",    "icon-book",
                                "scenario-winter-valley", "scenario-coast", "scenario-island",
                                "scenario-wilds"};
  std::vector<Node> lines;
  lines.reserve(pictures.size());
  for (int index = 0; index < length(pictures); ++index) {
    lines.push_back(
        hint(nth(pictures, index), sight.words("whats_new." + std::to_string(index + 1))));
  }
  return sheet(sight.words, sight.words("whats_new"), sight.send(OpenSheet{Sheet::menu}), lines);
}

Node riddle_form(const Sight& sight) {
  const auto [left, right] = sight.model.riddle;
  const std::string riddle =
      sight.words("start_over.riddle", {{"a", std::to_string(left)}, {"b", std::to_string(right)}});
  const Node field = Node("input", "field")
                         .attribute("inputmode", "numeric")
                         .attribute("autocomplete", "off")
                         .label(riddle);
  const Node go("button", "button go centred", {span("label", sight.words("start_over.go_on"))});
  return Node("form", "rows", {sentence("riddle", riddle), field, go})
      .on(sight.send.with_text<AnswerRiddle>())
      .key("riddle");
}

Node villages_to_choose(const Sight& sight) {
  constexpr Tick ticks_per_minute = 60 * ticks_per_second;
  const Words& words = sight.words;
  Node rows = box("rows", {labelled_button("go", "icon-start-over", words("start_over.new"),
                                           sight.send(Replacement{})),
                           labelled_button("quiet", "icon-file-in", words("start_over.from_file"),
                                           sight.send(PickFile{}))});
  for (const EarlierLife& earlier : sight.model.earlier_lives) {
    const auto minutes = static_cast<int>(earlier.tick / ticks_per_minute) + 1;
    rows.add(labelled_button("quiet", "icon-undo", words.count("start_over.bring_back", minutes),
                             sight.send(Replacement{.life = earlier.life})));
  }
  return rows;
}

Node start_over_sheet(const Sight& sight) {
  const Words& words = sight.words;
  return sheet(
      words, words("start_over"), sight.send(OpenSheet{Sheet::menu}),
      {hint("icon-start-over", words("start_over.kept")),
       for_grown_ups(sight, villages_to_choose(sight)), trouble_note(words, sight.model.trouble)});
}

}  // namespace

Node leave_button(const Sight& sight) {
  return labelled_button("quiet", "icon-door", sight.words("menu.leave"),
                         sight.send(Exit{Leave{}}));
}

Node link_to_copy(const Sight& sight, const std::string& link) {
  // A long link breaks before the world's name, and not in the middle of it.
  const std::size_t fragment = std::min(link.find('#'), link.size());
  const Node text("p", "link",
                  {span("", link.substr(0, fragment)), span("", link.substr(fragment))});
  const std::string label =
      sight.words(sight.model.is_link_copied ? "invite.copied" : "invite.copy");
  return box("rows", {text, labelled_button("go", "icon-copy", label, sight.send(CopyLink{link}))});
}

Node for_grown_ups(const Sight& sight, const Node& guarded) {
  return sight.model.is_riddle_solved ? guarded : riddle_form(sight);
}

std::optional<Node> open_sheet(const Sight& sight) {
  switch (sight.model.sheet) {
    case Sheet::menu:
      return menu_sheet(sight);
    case Sheet::invite:
      return sight.model.seat.is_local ? move_sheet(sight) : invite_sheet(sight);
    case Sheet::whats_new:
      return whats_new_sheet(sight);
    case Sheet::start_over:
      return start_over_sheet(sight);
    case Sheet::keeping:
      return keeping_sheet(sight);
    case Sheet::seat_link:
      return seat_link_sheet(sight);
    case Sheet::free_seat:
      return free_seat_sheet(sight);
    case Sheet::knock:
      return knock_sheet(sight);
    case Sheet::add_cook:
      return add_cook_sheet(sight);
    case Sheet::none:
      break;
  }
  return std::nullopt;
}

}  // namespace lw::app::play
