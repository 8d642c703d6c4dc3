// The pan from close by. A finger holds it nearer to the fire or further from it.
#pragma once

#include "client/ui/input.hpp"
#include "client/wilds/scene/hearth.hpp"
#include "wilds/world.hpp"

namespace lw::wilds {

class PanScene {
 public:
  void drag(ui::Phase phase, draw::Vec point);
  /// The nearness at which a finger holds it.
  std::optional<int> held_at() const;
  void advance(const World& world, const ui::Frame& frame);

  void draw(draw::Canvas& canvas, const World& world) const;

 private:
  float seconds_ = 0;
  /// On the stage.
  float y_ = 0;
  /// From the finger to the pan, so that it does not jump when it is taken.
  std::optional<float> grip_;
};

}  // namespace lw::wilds
