// The Village's part of the page. Each is a function of what can be seen.
#pragma once

#include "client/village/home.hpp"
#include "client/village/minigames/minigame.hpp"
#include "client/village/model.hpp"
#include "client/village/tools/map_tool.hpp"
#include "village/actions.hpp"

namespace lw::village {

ui::Node sky_dial(const Sight& sight);
/// The buttons for roads, decorations, the picture book and the list of things.
ui::Node map_buttons(const Sight& sight);
ui::Node minigame_panels(const Sight& sight, const MiniGame& game, const std::string& game_id);

/// The mission, its steps, and the way to this player's next move.
ui::Node guide_sign(const Sight& sight);

/// What a thing on the map is, and what it offers.
ui::Node thing_card(const Sight& sight, const Figure& figure);
/// The map's things, nearest to `centre` first where there are too many.
/// Taken when the list opens, so that its entries do not move under a finger.
struct ListOrder {
  std::optional<Thing> guided;
  draw::Vec centre;
};
ui::Node list_card(const Sight& sight, const std::vector<Figure>& figures, const ListOrder& order);
ui::Node names_card(const Sight& sight, const std::string& animal);
ui::Node tool_card(const Sight& sight, const MapTool& tool);
ui::Node home_panels(const Sight& sight, const Home& home);

ui::Node evening_card(const Sight& sight);
ui::Node next_day_button(const Sight& sight);
ui::Node welcome_card(const Sight& sight);
/// For a gift or a lesson, which would otherwise leave no trace on the screen.
ui::Node thanks_note(const Sight& sight, const Action& action);

}  // namespace lw::village
