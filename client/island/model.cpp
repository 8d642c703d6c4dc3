#include "client/island/model.hpp"

#include "island/attributes.hpp"
#include "island/bag.hpp"
#include "island/company.hpp"

namespace lw::island {

bool Sight::has_chosen() const {
  const Fight* fight = fight_of(actual, role);
  return fight == nullptr ? actual.castaways.at(role).task.has_value()
                          : fight->fighters.at(role).has_acted;
}

World with_free_hands(World world, Role role) {
  world.castaways.at(role).task.reset();
  if (fight_of(world, role) != nullptr) {
    world.site_of(role).fight->fighters.at(role).has_acted = false;
  }
  return world;
}

const Lot* lot_at(const Sight& sight, const OpenLot& open) {
  const auto is_picked = [&](const Lot& lot) {
    return lot.item == open.pick.item && lot.piece == open.pick.piece.value_or(0);
  };
  if (const auto* slot = std::get_if<Slot>(&open.holder)) {
    const Lot* worn = lot_in(sight.me(), *slot);
    return worn != nullptr && is_picked(*worn) ? worn : nullptr;
  }
  const auto* spot = std::get_if<Spot>(&open.holder);
  return first_in(spot == nullptr ? sight.me().bag : sight.site().piles.at(*spot), is_picked);
}

std::set<std::string> troubles_of(const Body& body) {
  std::set<std::string> troubles;
  for (const auto& [condition, severity] : conditions_of(body)) {
    troubles.insert(name_of(condition));
  }
  for (const auto& [part, state] : body.parts) {
    for (const auto& [wound, minutes] : state.wounds) {
      troubles.insert(name_of(part) + " " + name_of(wound));
    }
  }
  return troubles;
}

}  // namespace lw::island
