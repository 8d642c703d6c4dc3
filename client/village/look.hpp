// How a scenario differs from the summer village to the eye: data/village-looks.json.
#pragma once

#include <span>

#include "client/draw/terrain.hpp"
#include "core/data_file.hpp"
#include "village/world.hpp"

namespace lw::village {

struct Look {
  /// The folder of data/art/ with its own sprites. Empty if it has none.
  std::string sheet;
  draw::GroundStyle ground;
  /// Snow falls instead of rain, and the water does not move.
  bool is_frozen = false;

  std::string dressed(std::string_view sprite) const {
    return std::string(draw::dressed(ground.wardrobe, sprite));
  }
};

std::span<const DataFile> look_files();

const Look& look_of(const World& world);

}  // namespace lw::village
