// The sheets that open over the front door.
#include "client/app/door.hpp"

namespace lw::app::door {
namespace {

using namespace ui;

using Pictures = std::array<const char*, 3>;

/// What the door says of a place before it is chosen. Its words are `KEY.begins.ROLE` and
/// `KEY.holds`.
struct Prospectus {
  std::string_view key;
  Pictures builders;
  Pictures keepers;
};

constexpr std::array prospectuses{Prospectus{"coast",
                                             {"icon-axe", "icon-hammer", "icon-planks"},
                                             {"icon-fish", "icon-rod", "icon-boat"}},
                                  Prospectus{"island",
                                             {"icon-hammer", "icon-house", "icon-axe"},
                                             {"icon-basket", "icon-find", "icon-fish"}},
                                  Prospectus{"wilds",
                                             {"icon-stone", "icon-hammer", "icon-axe"},
                                             {"icon-sickle", "icon-fish", "icon-basket"}},
                                  Prospectus{"village",
                                             {"icon-axe", "icon-hammer", "icon-bread"},
                                             {"icon-sapling", "icon-watering-can", "icon-wheat"}}};

/// The Village has several scenarios, and every other place has one with its own name.
const Prospectus& prospectus_of(const std::string& scenario) {
  const Prospectus* own = find_by(prospectuses, &Prospectus::key, scenario);
  return own == nullptr ? prospectuses.back() : *own;
}

Node role_button(const Words& words, const Send& send, Role role, const std::string& scenario) {
  const Prospectus& place = prospectus_of(scenario);
  Node tool_row = box("tools");
  for (const char* tool : role == Role::builder ? place.builders : place.keepers) {
    tool_row.add(picture(tool));
  }
  const std::string note = std::string(place.key) + ".begins." + name_of(role);
  return button(
      "role " + name_of(role), send(StartWorld{role}),
      {picture(name_of(role), "role-figure"), span("role-name", words("role." + name_of(role))),
       tool_row, span("role-note", words(note))});
}

Node untrained_toggle(const Model& model, const Words& words, const Send& send) {
  if (model.from_file || !can_begin_untrained(model.scenario)) {
    return {};
  }
  return toggle("icon-teach", words("door.untrained"), model.is_untrained,
                send(Toggle{&Model::is_untrained}));
}

Node where_it_lives(const Model& model, const Words& words, const Send& send) {
  if (!model.has_server) {
    return box("rows where-it-lives", {hint("icon-one-screen", words("door.lives_here")),
                                       untrained_toggle(model, words, send)});
  }
  Node choices = box("rows where-it-lives",
                     {toggle("icon-one-screen", words("door.one_screen"), model.on_one_screen,
                             send(Toggle{&Model::on_one_screen}))});
  if (!model.on_one_screen && !model.from_file) {
    choices.add(toggle("icon-hidden", words("keep_off_list"), model.keep_off_list,
                       send(Toggle{&Model::keep_off_list})));
  }
  return choices.add(untrained_toggle(model, words, send));
}

Node scenario_choices(const Model& model, const Words& words, const Send& send) {
  Node choices = box("scenarios").attribute("role", "group").label(words("door.where"));
  for (const std::string& id : joined({std::string(default_scenario)}, scenario_ids())) {
    choices.add(button("scenario", send(PickScenario{id}),
                       {picture("scenario-" + id, ""), span("", words("scenario." + id)),
                        id == model.scenario ? picture("icon-done", "done") : Node{}})
                    .label(words("scenario." + id))
                    .attribute("aria-pressed", id == model.scenario ? "true" : "false"));
  }
  return model.from_file ? Node{} : choices;
}

/// A parent learns here of coins and of danger, before choosing.
Node scenario_note(const Words& words, const std::string& scenario) {
  const std::string holds = words(std::string(prospectus_of(scenario).key) + ".holds");
  return {"p", "scenario-note", {span("", words("scenario." + scenario)), Node::text(holds)}};
}

Node role_sheet(const Model& model, const Words& words, const Send& send) {
  const std::string& scenario = model.from_file ? model.from_file->base().scenario : model.scenario;
  const Node roles = box("side-by-side", {role_button(words, send, Role::builder, scenario),
                                          role_button(words, send, Role::keeper, scenario)});
  return sheet(words, words("door.pick_role"), send(OpenSheet{Sheet::none}),
               {scenario_choices(model, words, send), scenario_note(words, scenario), roles,
                where_it_lives(model, words, send), trouble_note(words, model.trouble)});
}

Node name_sheet(const Model& model, const Words& words, const Send& send) {
  const Node field = Node("input", "field")
                         .attribute("name", "world")
                         .attribute("placeholder", "sunny-otter")
                         .attribute("maxlength", "800")
                         .attribute("autocomplete", "off")
                         .attribute("autocapitalize", "none")
                         .attribute("autocorrect", "off")
                         .attribute("spellcheck", "false")
                         .attribute("enterkeyhint", "go")
                         .label(words("door.name_question"));
  const Node go("button", "button go centred", {span("label", words("door.go_in"))});
  const Node form = Node("form", "rows", {field, go}).on(send.with_text<Typed>());
  return sheet(words, words("door.name_question"), send(OpenSheet{Sheet::none}),
               {form, trouble_note(words, model.trouble),
                toggle("icon-key", words("door.played_there"), model.has_played_there,
                       send(Toggle{&Model::has_played_there}))});
}

Node which_seat_sheet(const Model& model, const Words& words, const Send& send) {
  const WorldInfo& world = model.sought;
  Node seats = box("side-by-side");
  for (const Role role : world.roles) {
    seats.add(button("role " + name_of(role), send(Knock{world, role}),
                     {picture(name_of(role), "role-figure"),
                      span("role-note", words("door.i_am." + name_of(role)))}));
  }
  const Node own_world = labelled_button("quiet", "icon-sapling", words("door.start_own"),
                                         send(OpenSheet{Sheet::pick_role}));
  return sheet(
      words, world.free_role() ? world.name : words("trouble.full"), send(OpenSheet{Sheet::none}),
      {box("hint",
           {animal_face(world),
            sentence("", words(world.free_role() ? "door.which_seat" : "door.yours_before"))}),
       seats, own_world});
}

Node knocking_sheet(const Model& model, const Words& words, const Send& send) {
  Node animal;
  if (!model.knock_animal.empty()) {
    animal = knock_animal(words, model.knock_animal, words("knock.your_animal"));
  }
  return sheet(
      words, words("knock"), send(OpenSheet{Sheet::none}),
      {hint("icon-knock", words("knock.waiting")), animal,
       sentence("aside", words("knock.after_a_week")), trouble_note(words, model.trouble)});
}

}  // namespace

Node open_sheet(const Model& model, const Words& words, const Send& send) {
  switch (model.sheet) {
    case Sheet::pick_role:
      return role_sheet(model, words, send);
    case Sheet::type_name:
      return name_sheet(model, words, send);
    case Sheet::which_seat:
      return which_seat_sheet(model, words, send);
    case Sheet::knocking:
      return knocking_sheet(model, words, send);
    case Sheet::none:
      break;
  }
  return {};
}

}  // namespace lw::app::door
