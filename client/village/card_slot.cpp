#include "client/village/card_slot.hpp"

#include <utility>

#include "client/village/goods_panels.hpp"
#include "village/day.hpp"

namespace lw::village {

void CardSlot::open(Asked card) {
  asked_ = std::move(card);
  picked_.reset();
}

void CardSlot::toggle(const OpenGood& good) {
  const auto* shown = std::get_if<OpenGood>(&asked_);
  open(shown != nullptr && shown->good == good.good ? Asked{} : good);
}

void CardSlot::toggle(const OpenBag& bag) {
  open(std::holds_alternative<OpenBag>(asked_) ? Asked{} : bag);
}

void CardSlot::go_back(const World& world) {
  if (!std::holds_alternative<std::monostate>(asked_)) {
    close();
  } else if (is_day_over(world)) {
    evening_closed_on_day_ = world.day;
  }
}

std::optional<Thing> CardSlot::selected() const {
  const auto* select = std::get_if<Select>(&asked_);
  return select == nullptr ? std::nullopt : std::optional(select->thing);
}

bool CardSlot::shows_evening(const World& world) const {
  return is_day_over(world) && evening_closed_on_day_ != world.day;
}

std::optional<ui::Node> CardSlot::view(const Sight& sight, const MapScene& scene) const {
  if (const Figure* figure = scene.find(selected())) {
    return thing_card(sight, *figure);
  }
  if (const auto* asked = std::get_if<OpenGood>(&asked_)) {
    return good_card(sight, asked->good);
  }
  if (const auto* asked = std::get_if<OpenNames>(&asked_)) {
    return names_card(sight, asked->animal);
  }
  if (std::holds_alternative<OpenBag>(asked_)) {
    return bag_card(sight);
  }
  if (const auto* order = std::get_if<ListOrder>(&asked_)) {
    return list_card(sight, scene.figures(), *order);
  }
  if (!sight.world.players.at(sight.role).missed.empty()) {
    return welcome_card(sight);
  }
  return shows_evening(sight.world) ? std::optional(evening_card(sight)) : std::nullopt;
}

}  // namespace lw::village
