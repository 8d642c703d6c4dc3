#include "client/wilds/scene/hearth.hpp"

#include "client/draw/motion.hpp"

namespace lw::wilds {

void draw_hearth(draw::Canvas& canvas, float seconds) {
  using draw::Vec;
  constexpr Vec foot{0, 6};
  constexpr float flicker_seconds = 1.3F;
  constexpr float flicker = 0.08F;
  constexpr float lean_degrees = 5;
  canvas.sprite("wilds-backdrop-fireside");
  canvas.sprite("wilds-hearth", {foot});
  int number = 0;
  for (const Vec base : {Vec{-65, -55}, Vec{65, -55}, Vec{0, -48}}) {
    const float phase = 0.37F * draw::real(++number);
    canvas.sprite("wilds-blaze-" + std::to_string(number),
                  {.at = foot + base,
                   .scale = 1 + flicker * draw::wave(seconds, flicker_seconds, phase),
                   .turn = lean_degrees * draw::wave(seconds, 2 * flicker_seconds, phase)});
  }
}

void draw_wisps(draw::Canvas& canvas, const char* sprite, draw::Vec from, float strength,
                float seconds) {
  constexpr float rise_seconds = 3;
  constexpr float rise = 130;
  float phase = 0;
  for (const float x : {-80.0F, 5.0F, 85.0F}) {
    const float risen = draw::cycle(seconds, rise_seconds, phase += 0.38F);
    canvas.sprite(
        sprite, {.at = from + draw::Vec{x, -rise * risen}, .alpha = strength * draw::arch(risen)});
  }
}

}  // namespace lw::wilds
