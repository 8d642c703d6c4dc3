#pragma once

#include "village/world.hpp"

namespace lw::village {

/// Until it is given another, an animal's name is its id.
std::string name_of_animal(const World& world, const std::string& animal);
/// The name that it came with, and then those of the list that no other animal has.
std::vector<std::string> names_for(const World& world, const std::string& animal);

}  // namespace lw::village
