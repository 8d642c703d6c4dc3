// The pieces that the Island's panels are made of. Their looks are in web/styles/board/.
#pragma once

#include "client/island/facts.hpp"

namespace lw::island {

/// A button for an offered action, with its price and what it still lacks. One that cannot be done
/// opens its details.
ui::Node deed_row(const Sight& sight, const Offer& offer, ui::Node badge = {});
std::vector<ui::Node> deed_rows(const Sight& sight, const std::vector<Offer>& offers);
/// The same as a small tile, with a word and a note. Either may be empty.
ui::Node deed_tile(const Sight& sight, const Offer& offer, const std::string& word,
                   const std::string& note, ui::Node more = {});

/// With a picture, a name and a figure. A topic adds a "?".
ui::Node measure_row(const Sight& sight, const Fact& fact, ui::Node below,
                     const std::optional<Explain>& topic = {});

ui::Node switch_row(const Sight& sight, const Line& line, bool Model::*field);

/// A tile for each piece, and for all there is of each item that stacks.
ui::Node pile_view(const Sight& sight, const Pile& pile, const Holder& holder);
ui::Node lot_tile(const Sight& sight, const Lot& lot, int count, const Holder& holder);

}  // namespace lw::island
