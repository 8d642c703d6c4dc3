// The bag, filtered and sorted.
#include <algorithm>
#include <array>

#include "client/wilds/panels.hpp"

namespace lw::wilds {
namespace {

using namespace ui;

struct Shelver {
  Shelf operator()(const Plain& plain) const {
    return find_food(plain.id) != nullptr ? Shelf::foods : Shelf::materials;
  }
  Shelf operator()(const Raw& /*raw*/) const { return Shelf::finds; }
  Shelf operator()(const Ingredient& /*ingredient*/) const { return Shelf::ingredients; }
  Shelf operator()(const Ore& /*ore*/) const { return Shelf::materials; }
  Shelf operator()(const Ingot& /*ingot*/) const { return Shelf::materials; }
  Shelf operator()(const Dish& /*dish*/) const { return Shelf::foods; }
  Shelf operator()(const Potion& /*potion*/) const { return Shelf::potions; }
};

struct Holding {
  std::string item;
  int count;
  Shelf shelf;
  std::string name;
};

/// What is equal stays in the order of its id, which puts each kind together.
std::vector<Holding> shown_holdings(const Sight& sight) {
  std::vector<Holding> shown;
  for (const auto& [item, count] : sight.world.bag) {
    const Shelf shelf = std::visit(Shelver{}, *item_named(item));
    if (sight.model.shelf == Shelf::all || sight.model.shelf == shelf) {
      shown.push_back({item, count, shelf, name_of_item(sight, item)});
    }
  }
  const Order order = sight.model.order;
  std::stable_sort(shown.begin(), shown.end(), [&](const Holding& one, const Holding& other) {
    if (order == Order::kind) {
      return one.shelf < other.shelf;
    }
    return order == Order::name ? one.name < other.name : one.count > other.count;
  });
  return shown;
}

Node shelf_switches(const Sight& sight) {
  const std::array sprites{icon("all"),
                           std::string("wilds-item-jar"),
                           sprite_of_item(id_of(Potion{Effect::healing})),
                           sprite_of_item("berry"),
                           sprite_of_kind("oak"),
                           sprite_of_item(wood),
                           sprite_of(sight.world, ToolKind::pickaxe)};
  Node switches = box("switches");
  for (const Shelf shelf : all_values<Shelf>()) {
    const Line line{nth(sprites, static_cast<int>(shelf)), sight.say("shelf." + name_of(shelf))};
    switches.add(switch_button(sight, shelf, line, shelf == sight.model.shelf));
  }
  return switches;
}

Node order_button(const Sight& sight) {
  const std::vector<Order> orders = all_values<Order>();
  const Order next = nth(orders, (static_cast<int>(sight.model.order) + 1) % length(orders));
  return button(
      "deed small", sight.send(next),
      {picture(icon("sort")), span("label", sight.say("order." + name_of(sight.model.order)))});
}

/// All of it is tiles, and one shelf is rows with names.
std::vector<Node> contents(const Sight& sight, const Hint& hint) {
  std::vector<Node> shown;
  for (const Holding& held : shown_holdings(sight)) {
    const OpenSheet open = OpenItem{held.item};
    Node node = sight.model.shelf == Shelf::all
                    ? item_tile(sight, held.item, held.count, open)
                    : choice_row(sight, open, face_of_item(sight, held.item),
                                 span("value", std::to_string(held.count)));
    shown.push_back(contains(hint.items, held.item) ? node.attribute("data-hinted", "") : node);
  }
  if (shown.empty()) {
    return {remark(sight.say("shelf.empty"))};
  }
  return sight.model.shelf == Shelf::all ? std::vector{box("lots", shown)} : shown;
}

}  // namespace

Node bag_panel(const Sight& sight, const Hint& hint) {
  const bool shows_tools = sight.model.shelf == Shelf::tools;
  const Node title = box("group-title", {heading(sight.say("shelf." + name_of(sight.model.shelf))),
                                         shows_tools ? Node{} : order_button(sight)});
  return box("group", {shelf_switches(sight), title,
                       box("group-rows", shows_tools ? tool_rows(sight) : contents(sight, hint))});
}

}  // namespace lw::wilds
