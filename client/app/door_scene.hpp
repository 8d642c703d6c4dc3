#pragma once

#include <span>

#include "client/draw/canvas.hpp"
#include "client/ui/input.hpp"
#include "core/data_file.hpp"

namespace lw::app {

/// data/door-scene.json, as the build compiled it in.
std::span<const DataFile> door_scene_files();

/// The picture behind the front door.
void draw_door_scene(draw::Canvas& canvas, const ui::Frame& frame);

}  // namespace lw::app
