// The sign and the sheets about keeping a world and its seats.
#include "client/app/play_views.hpp"

namespace lw::app::play {
namespace {

using namespace ui;

struct State {
  std::string sprite;
  std::string word_key;
};

State company_state(const Sight& sight) {
  if (sight.peer.is_offline() && !sight.model.seat.is_local) {
    return {"icon-cloud-off", "state.offline"};
  }
  const bool is_together = sight.peer.company().present.size() > 1 || sight.model.seat.is_local;
  return is_together ? State{"icon-together", "state.together"}
                     : State{"icon-alone", "state.alone"};
}

State saving_state(const Sight& sight) {
  switch (sight.model.saving) {
    case Saving::on_device:
      return {"icon-saving", "state.on_device"};
    case Saving::not_saved:
      return {"icon-not-saved", "state.not_saved"};
    case Saving::saved:
      break;
  }
  return {"icon-saved", "state.saved"};
}

std::string saving_explained(const Sight& sight) {
  if (sight.model.saving == Saving::on_device && sight.model.other_seat_waits) {
    return sight.words("trouble.other_seat_waits");
  }
  const std::string where = sight.model.seat.is_local ? "local." : "server.";
  return sight.words("keeping." + where + name_of(sight.model.saving));
}

}  // namespace

Node saving_sign(const Sight& sight) {
  std::vector<Node> lines;
  std::string name;
  for (const State& state : {company_state(sight), saving_state(sight)}) {
    const std::string text = sight.words(state.word_key);
    lines.push_back(box("state", {picture(state.sprite), span("state-word", text)}));
    name += (name.empty() ? "" : ", ") + text;
  }
  return button("saving-sign", sight.send(OpenSheet{Sheet::keeping}), lines).label(name);
}

Node save_to_file_button(const Sight& sight) {
  return labelled_button("quiet", "icon-file-out", sight.words("keeping.to_file"),
                         sight.send(SaveToFile{}));
}

Node keeping_sheet(const Sight& sight) {
  const Words& words = sight.words;
  const Seat& seat = sight.model.seat;
  const State company = company_state(sight);
  Node choices = box("menu-choices", {save_to_file_button(sight)});
  if (!seat.is_local) {
    choices.add(labelled_button("quiet", "icon-key", words("seat_link"),
                                sight.send(OpenSheet{Sheet::seat_link})));
  }
  if (is_founder(seat) && seat.world.taken.size() > 1) {
    choices.add(labelled_button("quiet", "icon-chair", words("free_seat"),
                                sight.send(OpenSheet{Sheet::free_seat})));
  }
  return sheet(words, words("keeping"), sight.send(OpenSheet{Sheet::none}),
               {hint(company.sprite, words(company.word_key + ".means")),
                hint(saving_state(sight).sprite, saving_explained(sight)), choices});
}

Node move_sheet(const Sight& sight) {
  const Words& words = sight.words;
  const bool has_no_server = sight.model.trouble == Trouble::no_server;
  const Node by_file =
      box("rows", {sentence("trouble", words("move.no_server")).attribute("role", "alert"),
                   save_to_file_button(sight)});
  return sheet(words, words("move"), sight.send(OpenSheet{Sheet::menu}),
               {hint("icon-two-devices", words("move.as." + name_of(sight.model.seat.role))),
                labelled_button("go", "icon-invite", words("move.go"), sight.send(MoveToServer{})),
                has_no_server ? by_file : trouble_note(words, sight.model.trouble)});
}

Node seat_link_sheet(const Sight& sight) {
  const Model& model = sight.model;
  Node link;
  if (model.invite) {
    // The server must not see the seat in an address, so the link is put together here.
    const std::string page = model.invite->link.substr(0, model.invite->link.find('#'));
    const Link own{.world = model.seat.world.name, .seat = model.seat.device};
    link = link_to_copy(sight, page + "#" + own.fragment());
  }
  return sheet(sight.words, sight.words("seat_link"), sight.send(OpenSheet{Sheet::keeping}),
               {hint("icon-key", sight.words("seat_link.means")), link,
                trouble_note(sight.words, model.trouble)});
}

Node free_seat_sheet(const Sight& sight) {
  const Words& words = sight.words;
  Node seats = box("rows");
  for (const Role role : sight.model.seat.world.taken) {
    if (role != sight.model.seat.role) {
      seats.add(labelled_button("quiet", "portrait-" + name_of(role),
                                words("free_seat." + name_of(role)), sight.send(FreeSeat{role})));
    }
  }
  return sheet(words, words("free_seat"), sight.send(OpenSheet{Sheet::keeping}),
               {hint("icon-chair", words("free_seat.means")), for_grown_ups(sight, seats),
                trouble_note(words, sight.model.trouble)});
}

Node knock_sheet(const Sight& sight) {
  const Words& words = sight.words;
  const sync::Knock& knock = sight.model.knock;
  const Node yes =
      labelled_button("go", "icon-key", words("knock.yes"), sight.send(AnswerKnock{true}));
  // The founding seat can start over and send the other player away.
  const Roles& taken = sight.model.seat.world.taken;
  const bool is_for_founder = !taken.empty() && taken.front() == knock.role;
  const Node answers = box("menu-choices", {is_for_founder ? for_grown_ups(sight, yes) : yes,
                                            labelled_button("quiet", "icon-door", words("knock.no"),
                                                            sight.send(AnswerKnock{false}))});
  return sheet(words, words("knock"), sight.send(OpenSheet{Sheet::none}),
               {hint("portrait-" + name_of(knock.role), words("knock.as." + name_of(knock.role))),
                knock_animal(words, knock.animal, words("knock.same_animal")), answers,
                trouble_note(words, sight.model.trouble)});
}

}  // namespace lw::app::play
