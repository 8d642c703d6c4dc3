#include "client/coast/crossing.hpp"

#include "client/draw/motion.hpp"

namespace lw::coast {

using namespace draw;

void draw_crossing(Canvas& canvas, const ui::Frame& frame, Role role, bool is_homeward,
                   float share) {
  constexpr int ripples = 40;
  constexpr int gulls = 3;
  constexpr float boat_scale = 1.8F;
  constexpr float off_screen = 130;
  const Vec size = frame.viewport.size();
  const float seconds = frame.ambient_seconds;
  canvas.fill(rectangle({{}, size}), palette::water.base);
  for (int ripple = 0; ripple < ripples; ++ripple) {
    const Vec at{size.x * scatter(1, ripple, 0), size.y * scatter(1, ripple, 1)};
    canvas.sprite("ripple", {.at = at + Vec{6 * wave(seconds, 3, at.y), 0}, .scale = 1.4F});
  }
  const float way = is_homeward ? share : 1 - share;
  const Canvas::Scope aboard(
      canvas, Pose{.at = {mix(-off_screen, size.x + off_screen, way), size.y * 0.58F},
                   .scale = boat_scale,
                   .turn = 3 * wave(seconds, 1.6F),
                   .flip = !is_homeward});
  canvas.sprite("coast-boat-afloat");
  canvas.sprite(name_of(role), {.at = {-36, -22}, .scale = 0.75F});
  for (int gull = 0; gull < gulls; ++gull) {
    const float phase = real(gull) / gulls;
    canvas.sprite("coast-gull",
                  {.at = {-60 - 90 * phase, -120 + 50 * phase + 6 * wave(seconds, 1.3F, phase)}});
  }
}

}  // namespace lw::coast
