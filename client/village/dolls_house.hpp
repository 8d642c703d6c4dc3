// A house cut open, with its furniture and the people who use it. Positions are stage coordinates.
#pragma once

#include "client/draw/canvas.hpp"
#include "village/world.hpp"

namespace lw::village {

inline constexpr draw::Rect dolls_house_rooms{{-184, -125}, {184, 185}};
inline constexpr draw::Rect dolls_house_bounds{{-195, -340}, {195, 200}};

struct HouseView {
  /// A piece that is being put down, and the spot that it would go to.
  std::string placing;
  int spot = 0;
  /// A piece that somebody should be using, because it is new or was asked about.
  std::string admired;
};

void draw_dolls_house(draw::Canvas& canvas, const World& world, const Building& house,
                      const HouseView& view, float seconds);

draw::Vec middle_of_spot(const std::string& piece, int spot);
int nearest_spot(draw::Vec point);
int nearest_free_spot(const Building& house, const std::string& piece, draw::Vec point);
/// The next free one in a direction, which is -1 or 1.
int next_free_spot(const Building& house, const std::string& piece, int spot, int direction);

}  // namespace lw::village
