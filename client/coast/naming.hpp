// The picture and the words for each id and action.
#pragma once

#include "client/coast/model.hpp"

namespace lw::coast {

/// Of an item, a skill, a person, a role, a station or a node.
std::string picture_of(const std::string& id);

/// The finished boat stays on the beach until somebody has sailed, and is then at the jetty.
bool is_boat_launched(const World& world);

/// The last quest that was finished at a site, and the one that is open there. Either may be null.
const Quest* built_at(const World& world, const Thing& site);
const Quest* planned_at(const World& world, const Thing& site);

/// What stands on the map. Empty for a node that has gone.
std::string sprite_of(const World& world, const Zone& zone, const Thing& thing);

/// The id by which a thing is named and described. A site goes by its quest.
std::string id_of(const World& world, const Thing& thing);

struct Deed {
  std::string sprite;
  std::string text;
};

Deed deed_of(const Sight& sight, const Action& action);

/// Why not, and who has what is missing.
std::string words_for(const Sight& sight, const Refusal& refusal);

}  // namespace lw::coast
