#pragma once

#include "client/draw/canvas.hpp"
#include "client/ui/input.hpp"
#include "village/world.hpp"

namespace lw::village {

/// The light of the hour and the weather, over the whole map. The world's weather changes from one
/// tick to the next, and this lets it roll in.
class Sky {
 public:
  void advance(const World& world, const ui::Frame& frame);
  /// From 0 by day to 1 at night.
  float darkness() const { return darkness_.value_or(0); }

  /// Both draw in map pixels: first what dims the map, then what shines or falls in front of it.
  void draw_light(draw::Canvas& canvas, draw::Rect view) const;
  /// Clouds thin out over what must stay in sight.
  void draw_weather(draw::Canvas& canvas, const World& world, draw::Rect view,
                    draw::Vec in_sight) const;

 private:
  float share_of(Weather weather) const;
  void draw_rain(draw::Canvas& canvas, draw::Rect view) const;
  void draw_snow(draw::Canvas& canvas, draw::Rect view) const;

  std::optional<float> darkness_;
  float warmth_ = 0;
  std::map<Weather, float> shares_;
  float seconds_ = 0;
};

}  // namespace lw::village
