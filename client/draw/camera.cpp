#include "client/draw/camera.hpp"

namespace lw::draw {

void Camera::frame(Rect limits, Vec screen_size) {
  limits_ = limits;
  screen_size_ = screen_size;
  keep_inside();
}

void Camera::jump_to(Vec on_map) {
  goal_.reset();
  centre_ = on_map;
  keep_inside();
}

void Camera::pan(Vec screen_pixels) {
  jump_to(centre_ - screen_pixels / zoom_);
}

void Camera::zoom_by(float factor, Vec anchor_on_screen) {
  const Vec anchor = to_map(anchor_on_screen);
  zoom_ *= factor;
  keep_inside();
  pan(anchor_on_screen - to_screen(anchor));
}

void Camera::advance(float seconds) {
  constexpr float glide_rate = 9;
  constexpr float close_enough = 0.1F;
  if (!goal_ || seconds <= 0) {
    return;
  }
  const Vec before = centre_;
  centre_ = mix(*goal_, centre_, std::exp(-glide_rate * seconds));
  keep_inside();
  if (distance(before, centre_) < close_enough) {
    goal_.reset();
  }
}

void Camera::keep_inside() {
  const Vec size = limits_.size();
  const float least_zoom = std::max(screen_size_.x / size.x, screen_size_.y / size.y);
  zoom_ = std::max(least_zoom, std::min(zoom_, max_zoom));
  const Vec first = limits_.top_left + screen_size_ / (2 * zoom_);
  const Vec last = limits_.bottom_right - screen_size_ / (2 * zoom_);
  centre_ = {std::max(first.x, std::min(centre_.x, last.x)),
             std::max(first.y, std::min(centre_.y, last.y))};
}

}  // namespace lw::draw
