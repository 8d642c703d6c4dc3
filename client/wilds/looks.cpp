#include "client/wilds/looks.hpp"

#include "client/draw/geometry.hpp"
#include "client/ui/widgets.hpp"
#include "wilds/party.hpp"
#include "wilds/tools.hpp"

namespace lw::wilds {
namespace {

constexpr int picture_size = 48;

std::string item_sprite(const std::string& id) {
  return "wilds-item-" + id;
}

/// An alloy looks like the most precious of its metals.
std::string dye_of(const Ingot& ingot) {
  return *std::max_element(ingot.metals.begin(), ingot.metals.end(),
                           [](const std::string& one, const std::string& other) {
                             return find_metal(one)->value < find_metal(other)->value;
                           });
}

struct Illustrator {
  std::string operator()(const Plain& plain) const { return item_sprite(plain.id); }
  std::string operator()(const Raw& raw) const { return sprite_of(raw.specimen); }
  std::string operator()(const Ingredient& cut) const { return sprite_of(cut.specimen); }
  std::string operator()(const Ore& ore) const { return item_sprite("ore-" + ore.metal); }
  std::string operator()(const Ingot& ingot) const { return item_sprite("ingot-" + dye_of(ingot)); }
  std::string operator()(const Dish& dish) const {
    return item_sprite(dish.food + (doneness_of(dish) == Doneness::burnt ? "-burnt" : "-fried"));
  }
  std::string operator()(const Potion& potion) const {
    return "wilds-potion-" + name_of(potion.effect);
  }
};

/// A sprite in a square around the middle of a picture, or so far below it.
ui::Node layer(const std::string& sprite, float size = picture_size, int lowered = 0) {
  const int half = draw::rounded(size / 2);
  return ui::Node("use", "")
      .attribute("href", "#" + sprite)
      .attribute("x", std::to_string(-half))
      .attribute("y", std::to_string(lowered - half))
      .attribute("width", std::to_string(2 * half))
      .attribute("height", std::to_string(2 * half));
}

std::vector<ui::Node> layers_of(const Item& item) {
  constexpr float in_jar = 36;
  constexpr int below_cork = 5;
  constexpr float on_plate = 36;
  const std::string sprite = std::visit(Illustrator{}, item);
  if (const auto* raw = std::get_if<Raw>(&item)) {
    return {layer(sprite, picture_size * scale_of(raw->specimen))};
  }
  if (const auto* cut = std::get_if<Ingredient>(&item)) {
    return {layer(item_sprite("jar")), layer(sprite, in_jar * scale_of(cut->specimen), below_cork)};
  }
  if (std::holds_alternative<Dish>(item)) {
    return {layer(item_sprite("plate")), layer(sprite, on_plate)};
  }
  return {layer(sprite)};
}

}  // namespace

std::string icon(const std::string& id) {
  return "wilds-icon-" + id;
}

std::string sprite_of(Effect effect) {
  return "wilds-effect-" + name_of(effect);
}

std::string sprite_of(const Specimen& specimen) {
  const bool is_round = is_shaped(specimen) && specimen.size == Size::small;
  return "wilds-" + specimen.kind + (is_round ? "-round-" : "-") + name_of(specimen.colour);
}

std::string attacking_sprite_of(const Specimen& monster) {
  return "wilds-" + monster.kind + "-attacking-" + name_of(monster.colour);
}

std::string sprite_of_kind(const std::string& kind) {
  const Family family = find_kind(kind)->family;
  const bool is_earthy = family == Family::rock || family == Family::soil;
  return sprite_of({kind, is_earthy ? Colour::pale : Colour::green, Size::large});
}

std::string sprite_of(ToolKind kind, const std::string& ingot) {
  return item_sprite(name_of(kind) + "-" + dye_of(*as<Ingot>(ingot)));
}

std::string sprite_of(const World& world, ToolKind kind) {
  return sprite_of(kind, tool_of(world, kind).ingot);
}

std::string sprite_of_item(const std::string& item) {
  return std::visit(Illustrator{}, *item_named(item));
}

bool is_shaped(const Specimen& specimen) {
  return kind_of(specimen).family == Family::rock;
}

float scale_of(const Specimen& specimen) {
  constexpr float small = 0.7F;
  return specimen.size == Size::small && !is_shaped(specimen) ? small : 1;
}

float height_of(const Specimen& specimen) {
  constexpr float tall = 250;
  constexpr float low = 70;
  constexpr float usual = 120;
  const Family family = kind_of(specimen).family;
  if (family == Family::tree || family == Family::monster) {
    return tall;
  }
  return family == Family::soil || family == Family::insect ? low : usual;
}

Doneness doneness_of(const Dish& dish) {
  const PanRules& rule = rules().work.pan;
  if (dish.percent >= rule.best_percent) {
    return Doneness::perfect;
  }
  if (dish.percent >= 100 && !dish.is_late) {
    return dish.percent * 2 >= 100 + rule.best_percent ? Doneness::browned : Doneness::warm;
  }
  return dish.percent > rule.worst_percent ? Doneness::overdone : Doneness::burnt;
}

ui::Node item_picture(const std::string& item, const std::string& classes) {
  return ui::Node("svg", classes, layers_of(*item_named(item)))
      .attribute("viewBox", "-24 -24 48 48")
      .attribute("aria-hidden", "true");
}

}  // namespace lw::wilds
