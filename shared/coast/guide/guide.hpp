// The journal, and what to do next. It stores nothing, and the screen and the test bot both ask it.
#pragma once

#include "coast/guide/planner.hpp"

namespace lw::coast {

/// What the id of an entry names: a person, a teacher, a teacher, a quest, or a skill.
BOOST_DEFINE_ENUM_CLASS(Aim, meet, tool, lesson, quest, practice)

struct Entry {
  Aim aim = Aim::practice;
  std::string id;
  bool is_done = false;
};

/// What a player has done and can do now, in the order in which they meet it.
std::vector<Entry> journal(const World& world, Role role);

struct Advice {
  Entry entry;
  /// The item that the player is after for it, if any.
  std::string item;
  std::optional<Move> move;
};

Advice advise(const World& world, Role role);

}  // namespace lw::coast
