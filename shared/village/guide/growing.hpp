// The concerns that make a village grow. Their places among the others are in concerns.cpp.
#pragma once

#include "village/guide/missions.hpp"

namespace lw::village {

Missions partner_at_work_for_two(const World& world);
Missions unbuilt_projects(const World& world);
Missions untried_stations(const World& world);
Missions open_wish(const World& world);
Missions clouded_regions(const World& world);
Missions hidden_things(const World& world);
Missions no_bed_for_newcomers(const World& world);

/// The next dish or the supper, while the cook is there.
Missions cooking(const World& world);
/// The same, from the afternoon on and until there has been a supper that day.
Missions supper_time(const World& world);

}  // namespace lw::village
