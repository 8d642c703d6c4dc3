#include "client/ui/map_gestures.hpp"

namespace lw::ui {
namespace {

using draw::Vec;

constexpr float zoom_per_wheel_pixel = 0.002F;
constexpr float zoom_per_key = 1.25F;
constexpr float pan_per_key = 120;

void press(const Key& key, draw::Camera& camera) {
  const Vec heading{draw::real(key.across()), draw::real(key.down())};
  if (heading != Vec{}) {
    camera.glide_to(camera.centre() + heading * pan_per_key / camera.zoom());
  } else if (key.is_press_of("+") || key.is_press_of("=")) {
    camera.zoom_by(zoom_per_key, camera.to_screen(camera.centre()));
  } else if (key.is_press_of("-")) {
    camera.zoom_by(1 / zoom_per_key, camera.to_screen(camera.centre()));
  }
}

}  // namespace

std::optional<Vec> MapGestures::handle(const Input& input, draw::Camera& camera) {
  if (const auto* pointer = std::get_if<Pointer>(&input)) {
    return touch(*pointer, camera);
  }
  if (const auto* wheel = std::get_if<Wheel>(&input)) {
    camera.zoom_by(std::exp(-wheel->delta * zoom_per_wheel_pixel), {wheel->x, wheel->y});
  } else {
    press(std::get<Key>(input), camera);
  }
  return std::nullopt;
}

std::optional<Vec> MapGestures::touch(const Pointer& pointer, draw::Camera& camera) {
  if (pointer.phase == Phase::down) {
    fingers_[pointer.id] = pointer.at();
    is_tap_ = fingers_.size() == 1;
    return std::nullopt;
  }
  const auto finger = fingers_.find(pointer.id);
  if (finger == fingers_.end()) {
    return std::nullopt;
  }
  if (pointer.phase == Phase::move) {
    drag(pointer, camera);
    return std::nullopt;
  }
  const Vec landed = finger->second;
  fingers_.erase(finger);
  return is_tap_ && pointer.phase == Phase::up ? std::optional(landed) : std::nullopt;
}

void MapGestures::drag(const Pointer& pointer, draw::Camera& camera) {
  const Vec before = fingers_.at(pointer.id);
  if (is_tap_ && distance(before, pointer.at()) <= tap_slop) {
    return;
  }
  is_tap_ = false;
  fingers_[pointer.id] = pointer.at();
  const auto other = std::find_if(fingers_.begin(), fingers_.end(),
                                  [&](const auto& finger) { return finger.first != pointer.id; });
  if (other == fingers_.end()) {
    camera.pan(pointer.at() - before);
    return;
  }
  const Vec partner = other->second;
  const float spread_before = std::max(tap_slop, distance(before, partner));
  const float spread = std::max(tap_slop, distance(pointer.at(), partner));
  camera.zoom_by(spread / spread_before, (before + partner) / 2);
  camera.pan((pointer.at() - before) / 2);
}

}  // namespace lw::ui
