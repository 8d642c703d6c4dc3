// Which words stand for what.
#pragma once

#include "client/ui/words.hpp"
#include "core/action.hpp"
#include "village/world.hpp"

namespace lw::village {

/// The ids of content that an action may hold.
struct Named {
  std::optional<std::string> project;
  std::optional<std::string> region;
  std::optional<std::string> station;
  std::optional<std::string> keepsake;
  std::optional<std::string> dish;
  std::optional<std::string> kind;
};
BOOST_DESCRIBE_STRUCT(Named, (), (project, region, station, keepsake, dish, kind))

Named named_in(const Action& action);

/// What a button for the action says.
std::string deed_of(const ui::Words& words, const Action& action);
/// The same as a hint from the guide, which must be understood without a card.
std::string hint_of(const ui::Words& words, const Action& action);

/// Of a villager or an animal, by the name that the players gave it if they did.
std::string own_name_of(const ui::Words& words, const World& world, const std::string& id);
std::string name_of_topic(const ui::Words& words, const World& world, const std::string& topic);

}  // namespace lw::village
