#include "client/island/scene/stage.hpp"

#include <algorithm>

namespace lw::island {
namespace {

constexpr float columns_from_width = 900;
constexpr float low_up_to_height = 520;

/// The part of the scenery that holds all that matters, and the whole of it.
constexpr draw::Vec core_of_scenery{800, 520};
constexpr draw::Vec whole_scenery{1200, 700};

draw::Vec stage_size(const ui::Viewport& viewport) {
  constexpr float stacked_height = 0.33F;
  constexpr draw::Vec in_columns{0.55F, 0.58F};
  constexpr float tallest_shape = 0.75F;
  constexpr draw::Vec when_low{0.52F, 0.68F};
  const auto [width, height] = viewport.size();
  if (height <= low_up_to_height && width > height) {
    return {width * when_low.x, height * when_low.y};
  }
  if (width >= columns_from_width) {
    const float column = width * in_columns.x;
    return {column, std::min(height * in_columns.y, column * tallest_shape)};
  }
  return {width, height * stacked_height};
}

}  // namespace

Stage::Stage(const ui::Viewport& viewport) : frame{{}, stage_size(viewport)} {
  const auto [width, height] = frame.size();
  const float showing_core = std::min(width / core_of_scenery.x, height / core_of_scenery.y);
  const float covering = std::max(width / whole_scenery.x, height / whole_scenery.y);
  pose = {.at = {width / 2, height}, .scale = std::max(showing_core, covering)};
}

}  // namespace lw::island
