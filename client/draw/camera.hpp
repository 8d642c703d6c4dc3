#pragma once

#include <optional>

#include "client/draw/geometry.hpp"

namespace lw::draw {

/// Which part of the map fills the screen. It never shows anything beyond its limits.
class Camera {
 public:
  static constexpr float max_zoom = 2.2F;

  void frame(Rect limits, Vec screen_size);

  Vec centre() const { return centre_; }
  float zoom() const { return zoom_; }
  Vec to_map(Vec on_screen) const { return centre_ + (on_screen - screen_size_ / 2) / zoom_; }
  Vec to_screen(Vec on_map) const { return (on_map - centre_) * zoom_ + screen_size_ / 2; }
  Rect view() const { return {to_map({}), to_map(screen_size_)}; }
  /// Draws map pixels onto the screen.
  Pose pose() const { return {.at = to_screen({}), .scale = zoom_}; }

  void jump_to(Vec on_map);
  void glide_to(Vec on_map) { goal_ = on_map; }
  void pan(Vec screen_pixels);
  /// What lies under the anchor stays under it.
  void zoom_by(float factor, Vec anchor_on_screen);
  void advance(float seconds);

 private:
  void keep_inside();

  Rect limits_{{}, {1, 1}};
  Vec screen_size_{1, 1};
  Vec centre_;
  float zoom_ = 1;
  std::optional<Vec> goal_;
};

}  // namespace lw::draw
