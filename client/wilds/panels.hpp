// The parts of the Wilds' screen. Each is in a file of panels/.
#pragma once

#include "client/wilds/guide.hpp"
#include "client/wilds/rows.hpp"

namespace lw::wilds {

// The tabs.
ui::Node here_panel(const Sight& sight);
ui::Node bag_panel(const Sight& sight, const Hint& hint);
ui::Node fire_panel(const Sight& sight, const Hint& hint);
ui::Node notebook_panel(const Sight& sight);
ui::Node places_panel(const Sight& sight);

// What they are made of.
ui::Node battle_panel(const Sight& sight, const Battle& battle);
ui::Node leaving_row(const Sight& sight);
std::vector<ui::Node> cauldron_groups(const Sight& sight, const Hint& hint);
std::vector<ui::Node> knife_groups(const Sight& sight);
std::vector<ui::Node> pan_groups(const Sight& sight);
std::vector<ui::Node> pot_groups(const Sight& sight);
std::vector<ui::Node> craft_groups(const Sight& sight);
std::vector<ui::Node> crucible_groups(const Sight& sight);
std::vector<ui::Node> tool_rows(const Sight& sight);
std::vector<ui::Node> extract_rows(const Sight& sight, const std::string& raw);
ui::Node counter_panel(const Sight& sight);

/// What can be done with a feature of the room. A second tap on it does the first of these.
std::vector<Offer> offers_at(const World& world, Role role, int at);
/// What a mixture makes, as far as the notebook knows.
std::vector<Effect> known_results(const World& world, const std::vector<Specimen>& mixture);

// What stays on the screen.
ui::Node supplies_pill(const Sight& sight);
ui::Node bars_view(const Sight& sight);
ui::Node tab_bar(const Sight& sight, const Hint& hint);
/// What the partner is doing, and a way to give up a long job.
ui::Node company_strip(const Sight& sight);
ui::Node news_view(const Sight& sight);
/// The hint, and on a large screen what has lately happened.
ui::Node log_view(const Sight& sight, const Hint& hint);

/// In plain words. The text is empty for an event that is not worth a line.
Line line_for(const Sight& sight, const Event& event);

// The sheets.
ui::Node item_sheet(const Sight& sight, const OpenItem& open);
ui::Node discard_sheet(const Sight& sight, const std::string& item);
ui::Node tool_sheet(const Sight& sight, ToolKind kind);
ui::Node effect_sheet(const Sight& sight, Effect effect);
ui::Node body_sheet(const Sight& sight);
ui::Node log_sheet(const Sight& sight, const Hint& hint);

}  // namespace lw::wilds
