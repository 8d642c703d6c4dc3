// The parts that the Coast's cards are made of.
#pragma once

#include "client/coast/model.hpp"

namespace lw::coast {

ui::Node card(const Sight& sight, const std::string& subject, const ui::CardHeader& header,
              std::vector<ui::Node> rows);

/// A button with its price, or the reason why there is none.
ui::Node offer_row(const Sight& sight, const Offer& offer, const std::string& look = "go");

/// A button that goes to the nearest thing with an id. Empty if this zone has none.
ui::Node way_to(const Sight& sight, const std::string& id);

/// From which level a tool can be used. Empty for anything else.
ui::Node level_row(const Sight& sight, const craft::Item& item);

/// With a tick once it is enough.
ui::Node have_and_need(const Sight& sight, const std::string& item, int have, int need);

/// A pocket's slot that holds so many of an item.
ui::Node slot(const Sight& sight, const std::string& item, int count, const Message& on_press,
              const std::string& look = "");

/// A small picture and a few words above what follows.
ui::Node prompt(const std::string& sprite, std::string text);

}  // namespace lw::coast
