// Where on the screen the scene is. web/styles/board/layout.css leaves the same part free.
#pragma once

#include "client/ui/input.hpp"

namespace lw::board {

struct StageShape {
  /// The part of the scenery that holds all that matters, and the whole of it.
  draw::Vec core;
  draw::Vec whole;
  /// As shares of the screen's height, above the panel and beside it.
  float stacked_height = 0;
  float height_in_columns = 0;
  /// Beside the panel, its height is at most this share of its width.
  float tallest_shape = 0;
};

/// The scenery is drawn around the middle of its lower edge, in units of its own.
struct Stage {
  /// In screen pixels.
  draw::Rect frame;
  draw::Pose pose;

  Stage(const ui::Viewport& viewport, const StageShape& shape);

  draw::Vec from_screen(draw::Vec point) const { return (point - pose.at) / pose.scale; }
  draw::Rect visible() const {
    return {from_screen(frame.top_left), from_screen(frame.bottom_right)};
  }
};

}  // namespace lw::board
