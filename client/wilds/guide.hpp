// The Wilds show one system at a time, and always have a word on what to try next. Both follow from
// the world alone, so they are the same on both devices and after a reload.
#pragma once

#include "client/wilds/model.hpp"

namespace lw::wilds {

bool is_revealed(const World& world, Tab tab);
bool is_revealed(const World& world, Bench bench);
bool are_exits_revealed(const World& world);
/// Health and hunger.
bool is_body_revealed(const World& world);
/// The names of all tabs and benches that are.
std::set<std::string> revealed_in(const World& world);

/// In the first room, each fixture offers only what leads to the first potion.
bool is_kept_back(const World& world, const Action& action);

struct Hint {
  /// Its words are `wilds.hint.KEY`, which may ask for the name of the feature.
  std::string key;
  std::string sprite;
  /// What it points at.
  std::optional<Tab> tab;
  std::optional<int> feature;
  std::optional<Action> action;
  std::vector<std::string> items;
  /// Once the players have found their feet, hints only suggest, and point at nothing.
  bool is_urging = false;
};
Hint hint_for(const World& world, Role role, const Model& model);

}  // namespace lw::wilds
