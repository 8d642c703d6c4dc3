#include "client/board/stage.hpp"

#include <algorithm>

namespace lw::board {
namespace {

constexpr float columns_from_width = 900;
constexpr float low_up_to_height = 520;

draw::Vec stage_size(const ui::Viewport& viewport, const StageShape& shape) {
  constexpr float width_in_columns = 0.55F;
  constexpr draw::Vec when_low{0.52F, 0.68F};
  const auto [width, height] = viewport.size();
  if (height <= low_up_to_height && width > height) {
    return {width * when_low.x, height * when_low.y};
  }
  if (width >= columns_from_width) {
    const float column = width * width_in_columns;
    return {column, std::min(height * shape.height_in_columns, column * shape.tallest_shape)};
  }
  return {width, height * shape.stacked_height};
}

}  // namespace

Stage::Stage(const ui::Viewport& viewport, const StageShape& shape)
    : frame{{}, stage_size(viewport, shape)} {
  const auto [width, height] = frame.size();
  const float showing_core = std::min(width / shape.core.x, height / shape.core.y);
  const float covering = std::max(width / shape.whole.x, height / shape.whole.y);
  pose = {.at = {width / 2, height}, .scale = std::max(showing_core, covering)};
}

}  // namespace lw::board
