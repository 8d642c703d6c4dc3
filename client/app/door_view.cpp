#include "client/app/door.hpp"
#include "core/lists.hpp"

namespace lw::app::door {
namespace {

using namespace ui;

Node seat_faces(const WorldInfo& world) {
  Node faces = box("faces");
  for (const Role role : world.roles) {
    faces.add(contains(world.taken, role) ? portrait(role, "small-face") : box("small-face empty"));
  }
  return faces;
}

Node world_button(const Words& words, const WorldInfo& world, const std::string& note, Node end,
                  Handler on_press) {
  Node text = box("world-text", {span("world-name", world.name)});
  // A newer server may list a place that this page has no name for.
  if (world.scenario != default_scenario && contains(scenario_ids(), world.scenario)) {
    text.add(span("world-note", words("scenario." + world.scenario)));
  }
  text.add(span("world-note", note));
  return button("world", std::move(on_press), {animal_face(world), text, std::move(end)});
}

std::string company_note(const Words& words, const Seat& seat) {
  if (seat.is_local) {
    return words("door.on_this_device");
  }
  for (const Role role : seat.world.taken) {
    if (role != seat.role) {
      return words("door.with." + name_of(role));
    }
  }
  return words("door.room_for_one");
}

Node our_worlds(const Model& model, const Words& words, const Send& send) {
  if (model.ours.empty()) {
    return {};
  }
  Node section("section", "worlds", {heading(words("door.ours"))});
  for (const Seat& seat : model.ours) {
    section.add(world_button(words, seat.world, company_note(words, seat), seat_faces(seat.world),
                             send(Enter{seat})));
  }
  for (const Copy& copy : model.copies) {
    section.add(world_button(words, copy.seat.world, words("door.copy"), picture("icon-copy"),
                             send(OpenCopy{copy})));
  }
  return section.key("ours");
}

std::string free_seat_note(const Words& words, const WorldInfo& world) {
  const std::optional<Role> role = world.free_role();
  return words(role ? "door.join_as." + name_of(*role) : "trouble.full");
}

Node other_worlds(const Model& model, const Words& words, const Send& send) {
  const Node from_file =
      labelled_button("quiet", "icon-file-in", words("door.open_file"), send(PickFile{}));
  if (!model.has_server) {
    return Node("section", "worlds", {from_file}).key("others");
  }
  Node section("section", "worlds", {heading(words("door.join"))});
  section.attribute("aria-busy", model.awaits_list ? "true" : "false");
  for (const WorldInfo& world : model.listed) {
    section.add(world_button(words, world, free_seat_note(words, world), seat_faces(world),
                             send(Link{world.name}))
                    .key("listed-" + world.name));
  }
  section.add(labelled_button("quiet", "icon-pencil", words("door.type_name"),
                              send(OpenSheet{Sheet::type_name})));
  return section.add(from_file).key("others");
}

Node page_link(const Words& words, const char* key, const char* address) {
  return Node("a", "page-link", {Node::text(words(key))}).attribute("href", address);
}

}  // namespace

Node view(const Model& model, const Words& words, const Send& send,
          const ChooseLanguage& choose_language) {
  const bool has_sheet = model.sheet != Sheet::none;
  const Node hero("header", "hero",
                  {Node("h1", "unseen", {Node::text("Little World")}),
                   language_switch(words, choose_language)});
  const Node start = box("start", {has_sheet ? Node{} : trouble_note(words, model.trouble),
                                   labelled_button("go big", "icon-sapling", words("door.start"),
                                                   send(OpenSheet{Sheet::pick_role}))});
  const Node lists =
      box("lists", {our_worlds(model, words, send), other_worlds(model, words, send)});
  // A static host knows the book only by its file's name, and has no counts.
  const Node book = page_link(words, "door.book", "book.html");
  const Node stats = model.has_server ? page_link(words, "door.stats", "stats") : Node{};
  Node page = box("door", {hero, box("porch", {start, lists, box("", {book, stats})})}).key("door");
  if (has_sheet) {
    page.attribute("inert", "");
  }
  Node screen = box("screen", {page}).attribute("aria-busy", model.is_busy ? "true" : "false");
  if (has_sheet) {
    screen.add(open_sheet(model, words, send));
  }
  return screen;
}

}  // namespace lw::app::door
