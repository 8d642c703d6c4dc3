#include "client/village/home.hpp"

#include <utility>

#include "village/ground.hpp"

namespace lw::village {
namespace {

using namespace draw;

// The room that `.catalogue` in web/styles/card.css takes, below the house or beside it.
constexpr float catalogue_height = 270;
constexpr float catalogue_width = 400;
constexpr float room_margin = 20;
constexpr float piece_grab_radius = 52;

Pose stage_on(Vec screen) {
  const Vec free =
      screen.x > screen.y ? screen - Vec{catalogue_width, 0} : screen - Vec{0, catalogue_height};
  const Vec house = dolls_house_bounds.size();
  const float scale = std::min(free.x / house.x, (free.y - 2 * room_margin) / house.y);
  return {.at = free / 2 - dolls_house_bounds.centre() * scale, .scale = scale};
}

}  // namespace

Home::Home(const World& world, Tile at, std::string piece)
    : at_(at), index_(world.buildings.size()), piece_(std::move(piece)) {
  follow(world);
}

bool Home::follow(const World& world) {
  const std::vector<Building>& buildings = world.buildings;
  if (const Building* here = find_by(buildings, &Building::at, at_)) {
    index_ = static_cast<std::size_t>(here - buildings.data());
  }
  if (index_ >= buildings.size() || !is_house(buildings[index_])) {
    return false;
  }
  at_ = buildings[index_].at;
  return true;
}

std::optional<MoveFurniture> Home::touch(const ui::Pointer& pointer, const World& world,
                                         Vec screen) {
  const Pose stage = stage_on(screen);
  const Vec point = (pointer.at() - stage.at) / stage.scale;
  if (pointer.phase == ui::Phase::down) {
    for (const auto& [piece, spot] : find_by(world.buildings, &Building::at, at_)->furniture) {
      if (distance(point, middle_of_spot(piece, spot)) < piece_grab_radius) {
        piece_ = piece;
        drag_ = Drag{pointer.id, spot, spot};
      }
    }
  }
  if (!drag_ || drag_->finger != pointer.id) {
    return std::nullopt;
  }
  if (!pointer.is_ending()) {
    drag_->spot = pointer.phase == ui::Phase::move ? nearest_spot(point) : drag_->spot;
    return std::nullopt;
  }
  const Drag drag = *std::exchange(drag_, std::nullopt);
  const bool has_moved = pointer.phase == ui::Phase::up && drag.spot != drag.from_spot;
  return has_moved ? std::optional(MoveFurniture{at_, piece_, drag.spot}) : std::nullopt;
}

void Home::draw(Canvas& canvas, const World& world, const ui::Frame& frame) const {
  const Vec screen = frame.viewport.size();
  canvas.fill(rectangle({{}, screen}), palette::meadow.base);
  const Canvas::Scope stage(canvas, stage_on(screen));
  const HouseView view{.placing = drag_ ? piece_ : "", .spot = drag_ ? drag_->spot : 0};
  draw_dolls_house(canvas, world, *find_by(world.buildings, &Building::at, at_), view,
                   frame.ambient_seconds);
}

}  // namespace lw::village
