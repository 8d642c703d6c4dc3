// The sheets that open over the front door.
#include "client/app/door.hpp"

namespace lw::app::door {
namespace {

using namespace ui;

using Pictures = std::array<const char*, 3>;

Node role_button(const Words& words, const Send& send, Role role, const std::string& scenario) {
  constexpr Pictures baking{"icon-axe", "icon-hammer", "icon-bread"};
  constexpr Pictures farming{"icon-sapling", "icon-watering-can", "icon-wheat"};
  constexpr Pictures woodwork{"icon-axe", "icon-hammer", "icon-planks"};
  constexpr Pictures fishing{"icon-fish", "icon-rod", "icon-boat"};
  const bool is_coast = scenario == "coast";
  const Pictures& builds = is_coast ? woodwork : baking;
  const Pictures& keeps = is_coast ? fishing : farming;
  Node tool_row = box("tools");
  for (const char* tool : role == Role::builder ? builds : keeps) {
    tool_row.add(picture(tool));
  }
  const std::string note = (is_coast ? "castaway_does." : "role_does.") + name_of(role);
  return button(
      "role " + name_of(role), send(StartWorld{role}),
      {picture(name_of(role), "role-figure"), span("role-name", words("role." + name_of(role))),
       tool_row, span("role-note", words(note))});
}

Node where_it_lives(const Model& model, const Words& words, const Send& send) {
  if (!model.has_server) {
    return hint("icon-one-screen", words("door.lives_here"));
  }
  Node choices = box("rows where-it-lives",
                     {toggle("icon-one-screen", words("door.one_screen"), model.on_one_screen,
                             send(Toggle{&Model::on_one_screen}))});
  if (!model.on_one_screen && !model.from_file) {
    choices.add(toggle("icon-hidden", words("keep_off_list"), model.keep_off_list,
                       send(Toggle{&Model::keep_off_list})));
  }
  return choices;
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

Node role_sheet(const Model& model, const Words& words, const Send& send) {
  const std::string& scenario = model.from_file ? model.from_file->base().scenario : model.scenario;
  const Node roles = box("side-by-side", {role_button(words, send, Role::builder, scenario),
                                          role_button(words, send, Role::keeper, scenario)});
  return sheet(words, words("door.pick_role"), send(OpenSheet{Sheet::none}),
               {scenario_choices(model, words, send), roles, where_it_lives(model, words, send),
                trouble_note(words, model.trouble)});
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
