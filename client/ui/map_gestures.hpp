#pragma once

#include <map>
#include <optional>

#include "client/draw/camera.hpp"
#include "client/ui/input.hpp"

namespace lw::ui {

/// Turns fingers, the wheel and keys into pans, zooms and taps.
class MapGestures {
 public:
  /// A child's finger slides this far during a tap.
  static constexpr float tap_slop = 16;

  /// Returns where the screen was tapped, if this input ends a tap. A drag, a pinch and a cancelled
  /// touch never do.
  std::optional<draw::Vec> handle(const Input& input, draw::Camera& camera);

  /// For when something else has taken the input, and the fingers' ends will not be heard.
  void forget() { fingers_.clear(); }
  bool is_touched() const { return !fingers_.empty(); }

 private:
  std::optional<draw::Vec> touch(const Pointer& pointer, draw::Camera& camera);
  void drag(const Pointer& pointer, draw::Camera& camera);

  std::map<int, draw::Vec> fingers_;
  bool is_tap_ = false;
};

}  // namespace lw::ui
