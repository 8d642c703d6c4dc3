// Which picture stands for what.
#pragma once

#include "core/action.hpp"
#include "village/world.hpp"

namespace lw::village {

std::string sprite_of(const Building& building);
std::string sprite_of(const Station& station);
std::string sprite_of(Care care);
std::string sprite_of(Job job);
std::string sprite_of(Skill skill);
std::string sprite_of_good(const std::string& good);
std::string sprite_of_piece(const std::string& piece);
/// For a topic of news, which may also be a good or a project.
std::string sprite_of_topic(const std::string& topic);

/// The tool for a type of action.
std::string tool_for(std::string_view action_type);
/// The same, but of the very thing where the action names one.
std::string tool_for(const Action& action);
/// The same, where it has to be an icon with its origin in the middle.
std::string icon_for(const Action& action);

/// The picture in somebody's bubble, or "" if they have none.
std::string thought_of(const World& world, const Villager& villager);
std::string thought_of(const World& world, const Sheep& sheep);

}  // namespace lw::village
