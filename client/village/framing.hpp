#pragma once

#include "client/draw/camera.hpp"
#include "client/ui/input.hpp"
#include "village/world.hpp"

namespace lw::village {

/// A wide screen starts on the whole village, and a narrow one on the player.
void frame_first_view(draw::Camera& camera, const World& world, Role role,
                      const ui::Viewport& viewport);

}  // namespace lw::village
