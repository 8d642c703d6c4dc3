// The zone that the player is in, as a picture. Positions are map pixels.
#pragma once

#include "client/coast/figures.hpp"
#include "client/draw/camera.hpp"
#include "client/draw/canvas.hpp"
#include "client/draw/particles.hpp"
#include "client/ui/input.hpp"
#include "coast/content.hpp"
#include "coast/world.hpp"

namespace lw::coast {

/// What the screen points out on the map. Each may be null.
struct Marks {
  const Thing* selected = nullptr;
  const Thing* next = nullptr;
};

class Scene {
 public:
  draw::Camera& camera() { return camera_; }

  void advance(const Zone& zone, float into_tick, const ui::Frame& frame);
  void draw(draw::Canvas& canvas, const World& world, Role role, const Marks& marks);

  /// The thing that a tap means, or null. The pointer counts as part of the thing that it is over.
  const Thing* thing_at(const World& world, draw::Vec point, const Thing* pointed_at) const;

  void show_gain(const Player& player, const std::string& item, int count);
  void celebrate(draw::Vec at);

 private:
  void draw_sea_life(draw::Canvas& canvas, const World& world) const;
  void draw_thing(draw::Canvas& canvas, const World& world, const Thing& thing) const;
  void draw_way_to_partner(draw::Canvas& canvas, const World& world, Role partner) const;
  draw::Pose pose_of_pointer(const Thing& thing) const;
  void draw_pointer(draw::Canvas& canvas, const Thing& thing) const;

  const Zone* zone_ = nullptr;
  /// The one whose ground the painter has.
  const Zone* painted_ = nullptr;
  ui::Frame frame_;
  float into_tick_ = 0;
  draw::Camera camera_;
  draw::Particles particles_;
};

}  // namespace lw::coast
