#pragma once

#include "client/draw/canvas.hpp"
#include "village/world.hpp"

namespace lw::village {

/// The land that is not under cloud, and what little lies under it in between.
Area known_land(const World& world);

/// The cloud over closed regions. It drifts apart when one is opened.
class Mist {
 public:
  void advance(const World& world, float seconds);
  void draw(draw::Canvas& canvas, const World& world, draw::Rect view, float ambient_seconds) const;

 private:
  /// By region, from 1 down to 0.
  std::map<std::string, float> density_;
};

}  // namespace lw::village
