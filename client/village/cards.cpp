// The cards that open when something is tapped.
#include "client/ui/widgets.hpp"
#include "client/village/card.hpp"
#include "client/village/goods_panels.hpp"
#include "client/village/look.hpp"
#include "client/village/naming.hpp"
#include "client/village/offer_rows.hpp"
#include "client/village/panels.hpp"
#include "client/village/sprites.hpp"
#include "client/village/thing_rows.hpp"
#include "core/action_table.hpp"
#include "village/animal_names.hpp"
#include "village/content.hpp"
#include "village/housing.hpp"
#include "village/offers.hpp"

namespace lw::village {
namespace {

using namespace ui;

/// Where the guide points comes first, and then who lives here. Of the many trees, only the nearest
/// few of each stage are listed.
std::vector<const Figure*> worth_listing(const std::vector<Figure>& figures,
                                         const ListOrder& order) {
  constexpr int trees_of_each_stage = 3;
  std::vector<const Figure*> listed;
  for (const Figure& figure : figures) {
    if (figure.thing.kind != ThingKind::ornament) {
      listed.push_back(&figure);
    }
  }
  const auto rank = [&](const Figure* figure) {
    const Thing& thing = figure->thing;
    const float remoteness =
        thing.kind == ThingKind::tree ? distance(figure->foot, order.centre) : 0;
    const bool is_wild = thing.kind == ThingKind::critter || thing.kind == ThingKind::deer;
    return std::tuple(thing != order.guided, is_wild, !thing.walks(), thing.kind, remoteness,
                      thing.at.y, thing.at.x, thing.id);
  };
  std::sort(listed.begin(), listed.end(),
            [&](const Figure* left, const Figure* right) { return rank(left) < rank(right); });
  std::map<std::string, int> trees_listed;
  std::erase_if(listed, [&](const Figure* figure) {
    const std::string stage = figure->is_small() ? figure->sprite : "grown";
    return figure->thing.kind == ThingKind::tree && ++trees_listed[stage] > trees_of_each_stage;
  });
  return listed;
}

}  // namespace

Node thing_card(const Sight& sight, const Figure& figure) {
  return card(sight, figure.thing.subject().text, describe(sight, figure),
              rows_about(sight, figure));
}

Node list_card(const Sight& sight, const std::vector<Figure>& figures, const ListOrder& order) {
  Node list("ul", "things");
  for (const Figure* figure : worth_listing(figures, order)) {
    const Description description = describe(sight, *figure);
    const Node entry = button("thing", sight.send(Select{figure->thing}),
                              {picture(description.sprite), span("", description.title)})
                           .label(description.title + ". " + description.state);
    list.add(Node("li", "", {entry}));
  }
  return card(sight, "list", {.title = sight.words("things"), .sprite = "icon-list"}, {list});
}

Node names_card(const Sight& sight, const std::string& animal) {
  Node list("ul", "things names");
  for (const std::string& name : names_for(sight.world, animal)) {
    const bool is_hers = name == name_of_animal(sight.world, animal);
    const Node entry = button("thing", sight.send(Confirm{make_action(NameAnimal{animal, name})}),
                              {span("", sight.words("name." + name))})
                           .attribute("aria-pressed", is_hers ? "true" : "false");
    list.add(Node("li", "", {entry}));
  }
  const Description description{.title = own_name_of(sight.words, sight.world, animal),
                                .state = sight.words("pick_a_name"),
                                .sprite = "icon-name-tag"};
  return card(sight, "names", description, {list});
}

Node tool_card(const Sight& sight, const MapTool& tool) {
  Node choices = box("choices");
  int index = 0;
  for (const MapTool::Choice& each : tool.choices()) {
    choices.add(choice(look_of(sight.world).dressed(each.sprite), sight.words(each.word_key),
                       sight.send(ChooseInTool{index++}), each.is_chosen ? "chosen" : "")
                    .attribute("aria-pressed", each.is_chosen ? "true" : "false")
                    .add(each.is_chosen ? picture("icon-done", "done") : Node{}));
  }
  Node confirm;
  if (const std::optional<Action> action = tool.proposal(); action && !tool.needs_no_confirming()) {
    const Offer offer = offer_for(sight.world, sight.role, *action);
    const bool is_overtaken = offer.refusal && offer.refusal->missing.empty();
    confirm = is_overtaken ? Node{} : offer_row(sight, offer, Confirm{*action});
  }
  const Node close = round_button("icon-close", sight.words("close"), sight.send(Back{}));
  const Node keys = sight.uses_keys ? sentence("", sight.words("keys.tool")) : Node{};
  const Node header =
      box("card-header",
          {box("card-text", {heading(sight.words(tool.instruction_key())), keys}), close});
  return Node("section", "card tool", {header, choices, confirm})
      .key("card")
      .attribute("tabindex", "-1")
      .attribute("data-takes-focus", "tool")
      .label(sight.words(tool.instruction_key()));
}

Node home_panels(const Sight& sight, const Home& home) {
  const Building& house = *find_by(sight.world.buildings, &Building::at, home.at());
  Node pieces = box("pieces");
  for (const FurnitureRules& piece : rules().furniture) {
    const bool is_picked = piece.id == home.piece();
    pieces.add(choice(sprite_of_piece(piece.id), sight.words("piece." + piece.id),
                      sight.send(PickPiece{piece.id}), is_picked ? "chosen" : "")
                   .attribute("aria-pressed", is_picked ? "true" : "false")
                   .add(has_piece(house, piece.id) ? picture("icon-done", "done") : Node{}));
  }
  Node row = box("prompt", {picture("icon-hammer"), sentence("", sight.words("house.pick_piece"))});
  for (const Offer& offer : offers_at(sight.world, sight.role, {encode(home.at())})) {
    const bool is_furniture = offer.action.type() == FurnishHouse::action_type ||
                              offer.action.type() == MoveFurniture::action_type;
    if (is_furniture && decode<FurnishHouse>(offer.action.arguments()).piece == home.piece()) {
      row = offer_row(sight, offer, Choose{offer});
    }
  }
  const Node leave = round_button("icon-close", sight.words("leave_game"), sight.send(Back{}));
  const Node catalogue = Node("section", "card catalogue", {pieces, row})
                             .attribute("tabindex", "-1")
                             .attribute("data-takes-focus", "home")
                             .label(sight.words("house.pick_piece"));
  return box("hud home", {box("home-top", {leave}), catalogue}).key("home");
}

}  // namespace lw::village
