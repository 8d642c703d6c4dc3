#pragma once

#include "client/village/map_scene.hpp"
#include "client/village/panels.hpp"

namespace lw::village {

/// The place at the foot of the map that holds one card: the one that the player has asked for, or
/// else the welcome back, or else the evening's.
class CardSlot {
 public:
  using Asked = std::variant<std::monostate, Select, OpenGood, OpenBag, ListOrder, OpenNames>;

  void open(Asked card);
  /// A second tap on a good, or on the bag, closes its card.
  void toggle(const OpenGood& good);
  void toggle(const OpenBag& bag);
  void close() { open({}); }
  /// Closes the card that was asked for, or else the evening's.
  void go_back(const World& world);

  void pick(const Action& action) { picked_ = action; }
  const std::optional<Action>& picked() const { return picked_; }
  std::optional<Thing> selected() const;
  bool shows_evening(const World& world) const;
  std::optional<ui::Node> view(const Sight& sight, const MapScene& scene) const;

 private:
  Asked asked_;
  std::optional<Action> picked_;
  int evening_closed_on_day_ = 0;
};

}  // namespace lw::village
