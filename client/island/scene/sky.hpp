// The hour and the weather, behind the scenery and over it.
#pragma once

#include "client/draw/canvas.hpp"
#include "island/kinds.hpp"

namespace lw::island {

struct Sky {
  /// What is visible of the stage.
  draw::Rect view;
  float minute = 0;
  Weather weather = Weather::clear;
  /// For drifting and falling.
  float seconds = 0;

  void draw_behind(draw::Canvas& canvas) const;
  /// The tint of dusk, night and bad weather. A flame keeps the night off what is near it.
  void draw_gloom(draw::Canvas& canvas, const std::optional<draw::Pose>& flame) const;
  void draw_rain_and_wind(draw::Canvas& canvas) const;
};

}  // namespace lw::island
