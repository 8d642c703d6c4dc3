#pragma once

#include "client/draw/canvas.hpp"

namespace lw::wilds {

/// One sprite of a scene. Those with a greater depth are in front.
struct Cutout {
  std::string sprite;
  draw::Pose pose;
  float depth = 0;
};
using Cutouts = std::vector<Cutout>;

}  // namespace lw::wilds
