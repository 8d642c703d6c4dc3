#pragma once

#include <limits>

#include "core/random.hpp"
#include "craft/kit.hpp"

namespace lw::craft {

inline constexpr int any_level = std::numeric_limits<int>::max();

/// Of the tools of a kind on the belt, in the hand and in the pack, the highest tier that the level
/// allows. A whole one goes before a worn one. Null if there is none.
const Item* best_tool(const Catalogue& catalogue, const Kit& kit, const std::string& kind,
                      int level);

/// The catalogue's first tool of a kind that reaches a tier, or null.
const Item* plainest_tool(const Catalogue& catalogue, const std::string& kind, int tier);

/// Rolls for wear after a use. The worn item takes the tool's place, so it always has room.
void wear(Kit& kit, const Item& tool, Random& random);

}  // namespace lw::craft
