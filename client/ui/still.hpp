#pragma once

#include "client/draw/canvas.hpp"
#include "client/ui/node.hpp"

namespace lw::ui {

/// A drawing as an SVG element, which unlike the canvas can be printed. It shows `view`, and leaves
/// out clips.
Node still_of(const draw::Canvas& canvas, draw::Rect view, const std::string& classes);

}  // namespace lw::ui
