// Where the camera goes, given what the panels cover.
#pragma once

#include "client/draw/camera.hpp"
#include "client/ui/input.hpp"

namespace lw::ui {

/// The part of the screen that neither the bars nor a card cover.
draw::Rect clear_part(const Viewport& viewport);

/// Moves the map no further than it takes to show a point clear of the top bar and the card.
void bring_into_view(draw::Camera& camera, draw::Vec point, const Viewport& viewport);

}  // namespace lw::ui
