// What stands at a location: its props, its buildings and what lies about.
#pragma once

#include "client/draw/canvas.hpp"
#include "client/island/looks.hpp"

namespace lw::island {

/// One sprite of a scene.
struct Cutout {
  std::string sprite;
  draw::Pose pose;
  /// Those with a greater depth are in front.
  float depth = 0;
  /// The group of the Explore tab that a tap on it brings up.
  std::string group;
  /// From 0 to 1, how much of it shows through the dark.
  float shine = 0;
};
using Cutouts = std::vector<Cutout>;

inline draw::Vec point_of(Mark mark) {
  return {draw::real(mark.x), draw::real(mark.y)};
}

/// Of a location or of `on_the_way`. `seconds` sway the plants and the flames.
Cutouts scenery_of(const World& world, const std::string& setting, float seconds);

}  // namespace lw::island
