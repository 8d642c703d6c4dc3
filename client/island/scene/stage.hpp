// Where on the screen the scene is. web/styles/island/layout.css leaves the same part free.
#pragma once

#include "client/ui/input.hpp"

namespace lw::island {

/// The scenery is drawn around the middle of its lower edge, in units of its own.
struct Stage {
  /// In screen pixels.
  draw::Rect frame;
  draw::Pose pose;

  explicit Stage(const ui::Viewport& viewport);

  draw::Vec from_screen(draw::Vec point) const { return (point - pose.at) / pose.scale; }
  draw::Rect visible() const {
    return {from_screen(frame.top_left), from_screen(frame.bottom_right)};
  }
};

}  // namespace lw::island
