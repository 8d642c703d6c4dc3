#pragma once

#include "client/draw/canvas.hpp"

namespace lw::wilds {

/// The campfire from close by, under the cauldron or the pan.
void draw_hearth(draw::Canvas& canvas, float seconds);

/// Wisps that rise from around a point, again and again.
void draw_wisps(draw::Canvas& canvas, const char* sprite, draw::Vec from, float strength,
                float seconds);

}  // namespace lw::wilds
