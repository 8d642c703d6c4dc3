// Generated things in the player's language. A name always stands alone, never as the object of a
// verb, so its adjectives need to agree only with the gender of its noun.
#pragma once

#include "client/wilds/model.hpp"

namespace lw::wilds {

/// "Large red oak"
std::string name_of_specimen(const Sight& sight, const Specimen& specimen);
std::string name_of_item(const Sight& sight, const std::string& item);
/// An alloy's name is made of parts of its metals' names.
std::string name_of_metal(const Sight& sight, const std::string& ingot);
std::string name_of_tool(const Sight& sight, ToolKind kind, const std::string& ingot);
std::string name_of_area(const Sight& sight, int area);
/// "Wood ×2, Rope"
std::string listed(const Sight& sight, const Goods& goods);

std::string duration(const Sight& sight, int ticks);
std::string percentage(const Sight& sight, int percent);

/// The specimen of an id in the notebook or the log. Nothing if it names none.
std::optional<Specimen> specimen_named(const std::string& id);

}  // namespace lw::wilds
