#include "client/ui/framing.hpp"

namespace lw::ui {
namespace {

using namespace draw;

constexpr float margin = 80;
// What the panels of web/styles/ cover, at most.
constexpr float top_bar_height = 240;
constexpr float card_height = 430;
constexpr float card_width = 410;
constexpr float strip_height = 130;

}  // namespace

/// On a screen that is wider than high, the card stands at the right.
Rect clear_part(const Viewport& viewport) {
  const Vec size = viewport.size();
  const Vec covered = size.x > size.y ? Vec{card_width, strip_height} : Vec{0, card_height};
  const Vec far_corner{std::max(margin, size.x - covered.x - margin),
                       std::max(margin, size.y - covered.y - margin / 2)};
  return {{margin, std::min(top_bar_height + margin / 2, far_corner.y)}, far_corner};
}

void bring_into_view(Camera& camera, Vec point, const Viewport& viewport) {
  const auto [first, last] = clear_part(viewport);
  const Vec now = camera.to_screen(point);
  const bool is_off_screen = !Rect{{}, viewport.size()}.contains(now);
  const Vec nearest{std::clamp(now.x, first.x, last.x), std::clamp(now.y, first.y, last.y)};
  const Vec wanted = is_off_screen ? mix(first, last, 0.5F) : nearest;
  camera.glide_to(camera.centre() + (now - wanted) / camera.zoom());
}

}  // namespace lw::ui
