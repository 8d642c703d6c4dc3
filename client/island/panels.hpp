// The parts of the Island's screen. Each is in a file of panels/.
#pragma once

#include "client/island/phrases.hpp"

namespace lw::island {

// The tabs.
ui::Node explore_panel(const Sight& sight);
ui::Node fight_panel(const Sight& sight, const Fight& fight);
ui::Node bag_panel(const Sight& sight);
ui::Node craft_panel(const Sight& sight);
ui::Node body_panel(const Sight& sight);

/// What stands or is being built on a plot, with all that can be done there.
ui::Node plot_group(const Sight& sight, Plot plot);
bool has_new_recipe(const Sight& sight);
bool needs_treatment(const Body& body);

// What stays on the screen.
ui::Node clock_pill(const Sight& sight);
ui::Node bars_view(const Sight& sight);
ui::Node tab_bar(const Sight& sight);
/// Who waits for whom, and what can be done about it.
ui::Node company_strip(const Sight& sight);
/// The latest turn's events, for as long as they are fresh.
ui::Node news_view(const Sight& sight);
/// A hint, and on a large screen the news and what came before.
ui::Node log_view(const Sight& sight);

/// In plain words. The text is empty for an event about something unknown.
Line line_for(const Sight& sight, const Event& event);
/// What a careful castaway would see to next.
Line hint_for(const Sight& sight);

// Each sheet is nothing if its subject has gone.
std::optional<ui::Node> details_sheet(const Sight& sight, const Action& action);
/// The details without a way to close them, for as long as the mouse is over the action.
ui::Node details_popup(const Sight& sight, const Action& action);
std::optional<ui::Node> lot_sheet(const Sight& sight, const OpenLot& open);
ui::Node breakdown_sheet(const Sight& sight, const Explain& explain);
ui::Node bars_sheet(const Sight& sight);
ui::Node log_sheet(const Sight& sight);

/// Whether an event is too grave to pass in the log alone.
bool deserves_notice(const Event& event);
ui::Node notice_sheet(const Sight& sight, const Event& event);

}  // namespace lw::island
