#pragma once

#include <span>

#include "village/guide/guide.hpp"

namespace lw::village {

/// Raises the missions of one kind that make sense now, without their steps.
using Concern = std::vector<Mission> (*)(const World& world);

/// Most pressing first. The last one always raises a mission.
std::span<const Concern> concerns();

}  // namespace lw::village
