// Offers as buttons. Prices and yields come from the offers, never from here.
#pragma once

#include "client/village/model.hpp"

namespace lw::village {

/// A button for each offer that the player may take, and else what stands in the way.
ui::Node offer_rows(const Sight& sight, std::vector<Offer> offers);
ui::Node offer_row(const Sight& sight, const Offer& offer, const Message& on_press);

struct Lesson {
  std::string sprite;
  std::string name;
};
/// The action must be one of the two that teach.
Lesson lesson_of(const ui::Words& words, const Action& action);

}  // namespace lw::village
