#pragma once

#include "client/draw/canvas.hpp"
#include "client/ui/input.hpp"
#include "core/basics.hpp"

namespace lw::coast {

/// The open sea with the boat on it. `share` runs from 0 to 1.
void draw_crossing(draw::Canvas& canvas, const ui::Frame& frame, Role role, bool is_homeward,
                   float share);

}  // namespace lw::coast
