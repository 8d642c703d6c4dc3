#pragma once

#include "client/village/map_scene.hpp"
#include "village/guide/guide.hpp"

namespace lw::village {

/// The guide's latest advice for one player, and what it points at on the map. The guide is asked
/// only now and then, because it takes too long for every frame.
class GuideWatch {
 public:
  void advance(const World& world, Role role, const std::vector<Figure>& figures, float seconds);
  void ask_in_next_frame() { seconds_until_due_ = 0; }

  const Guidance& guidance() const { return guidance_; }
  /// Where the player's next move is made.
  const std::optional<Thing>& next_thing() const { return next_thing_; }
  /// The next move if it is an action of this type, and else null.
  const Offer* next_of_type(std::string_view action_type) const;
  MapMarks marks(const std::vector<Figure>& figures) const;

 private:
  Guidance guidance_;
  std::optional<Thing> next_thing_;
  std::string next_tool_;
  float seconds_until_due_ = 0;
};

}  // namespace lw::village
