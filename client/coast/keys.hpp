// Playing the Coast by keyboard.
#pragma once

#include "client/ui/input.hpp"
#include "coast/content.hpp"
#include "coast/world.hpp"

namespace lw::coast {

/// Turns a held arrow key into a few long walks, where one action for each step would fill the log.
class Steering {
 public:
  /// Where to send the player now, if anywhere new.
  std::optional<Tile> goal_for(const ui::Key& arrow, const World& world, const Player& player);

 private:
  std::string held_key_;
};

/// What the action key means, or null.
const Thing* nearest_in_reach(const World& world, const Player& player);

}  // namespace lw::coast
