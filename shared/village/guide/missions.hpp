// Making a mission out of an action, for the concerns.
#pragma once

#include "village/guide/guide.hpp"

namespace lw::village {

using Missions = std::vector<Mission>;

/// The one whose job it is pays, unless they are away and somebody who is here can do it too.
Mission mission(const World& world, const std::string& id, const Action& action, Role owner,
                const std::string& about = "");

/// One mission for the first action of a type that is on offer, if any is.
Missions first_offered(const World& world, const std::string& id, std::string_view type, Role owner,
                       const std::string& about = "");

/// The role that starts with a skill. What anybody can do falls to the builder.
Role owner_of(Skill skill);

}  // namespace lw::village
