#pragma once

#include "client/app/play.hpp"

namespace lw::app::play {

struct Sight {
  const Model& model;
  const sync::Peer& peer;
  const ui::Words& words;
  Send send;
  ChooseLanguage choose_language;
  const ui::Node& read_aloud_switch;
  bool shows_place;
};

// play_view.cpp
ui::TopBar top_bar(const Sight& sight);
/// The open sheet, or whatever must be said instead of playing on. Empty if there is nothing.
std::optional<ui::Node> overlay(const Sight& sight);

// play_sheets.cpp
std::optional<ui::Node> open_sheet(const Sight& sight);
ui::Node leave_button(const Sight& sight);
ui::Node link_to_copy(const Sight& sight, const std::string& link);
/// The riddle, and once it is solved what it guards.
ui::Node for_grown_ups(const Sight& sight, const ui::Node& guarded);

// keeping_sheets.cpp
ui::Node saving_sign(const Sight& sight);
ui::Node save_to_file_button(const Sight& sight);
ui::Node keeping_sheet(const Sight& sight);
ui::Node move_sheet(const Sight& sight);
ui::Node seat_link_sheet(const Sight& sight);
ui::Node free_seat_sheet(const Sight& sight);
ui::Node knock_sheet(const Sight& sight);

inline bool is_founder(const Seat& seat) {
  return !seat.is_local && !seat.world.taken.empty() && seat.world.taken.front() == seat.role;
}

}  // namespace lw::app::play
