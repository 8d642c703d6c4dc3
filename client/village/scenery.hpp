#pragma once

#include <vector>

#include "client/draw/canvas.hpp"
#include "village/world.hpp"

namespace lw::village {

/// What is only there to be looked at: the ground, the forest beyond the map, ducks and
/// butterflies. It follows from the map and the seed, and no rule knows of it.
class Scenery {
 public:
  /// The ground of a part of the map, and all that lies behind the figures.
  void draw_below(draw::Canvas& canvas, const World& world, Area part, draw::Rect view,
                  float seconds);
  void draw_above(draw::Canvas& canvas, const World& world, draw::Rect view, float seconds) const;

 private:
  struct Prop {
    std::string sprite;
    draw::Pose pose;
  };

  void lay_out(const World& world);
  void draw_water_life(draw::Canvas& canvas, draw::Rect view, float seconds) const;
  void draw_far_trees(draw::Canvas& canvas, draw::Rect view, bool in_front) const;

  TileMap map_;
  std::uint32_t seed_ = 0;
  std::vector<std::string> regions_;
  std::vector<Prop> far_trees_;
  std::vector<draw::Vec> ripples_;
  std::optional<draw::Vec> duck_pond_;
};

}  // namespace lw::village
