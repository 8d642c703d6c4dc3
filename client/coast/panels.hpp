#pragma once

#include "client/coast/model.hpp"

namespace lw::coast {

// thing_cards.cpp
ui::Node thing_card(const Sight& sight, const Thing& thing);
/// What is near, as buttons, for keyboards and screen readers.
ui::Node list_card(const Sight& sight);

// people_cards.cpp
ui::Node person_card(const Sight& sight, const Person& person);
/// What a quest has and lacks, and the button that brings it.
ui::Node quest_rows(const Sight& sight, const Quest& quest);

// pack_cards.cpp
ui::Node pack_card(const Sight& sight);
ui::Node item_card(const Sight& sight, const craft::Item& item);
ui::Node chest_rows(const Sight& sight);

// journal_cards.cpp
ui::Node journal_card(const Sight& sight);
ui::Node skills_card(const Sight& sight);
ui::Node keepsakes_card(const Sight& sight, const std::string& shown);
/// The items that a level of a skill opens.
std::vector<std::string> opened_by(const std::string& skill, int level);

// hud.cpp
ui::Node guide_sign(const Sight& sight);
ui::Node levels_button(const Sight& sight);
ui::Node map_buttons(const Sight& sight);
/// `latest` are the items whose count has changed, the latest first.
ui::Node pack_strip(const Sight& sight, const std::vector<std::string>& latest);
/// Names the node that the player is working at, and opens its card.
ui::Node work_sign(const Sight& sight, const Thing& thing);

}  // namespace lw::coast
