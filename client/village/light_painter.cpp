// What is drawn over the dark of the night.
#include <array>

#include "client/village/figure_painter.hpp"
#include "core/lists.hpp"
#include "village/housing.hpp"

namespace lw::village {
namespace {

using namespace draw;

// Points within the sprites.
constexpr Vec lantern_flame{16, -39};
constexpr std::array<Vec, 2> thatched_windows{{{-35, -20}, {-10, -20}}};
constexpr std::array<Vec, 2> tiled_windows{{{-27, -23}, {27, -23}}};

/// The light of each is a sprite of its own, named with "lit-" in front.
constexpr auto shining = std::to_array<std::string_view>(
    {"bandstand",   "big-wheel", "bread-oven",   "caravan",   "carousel",   "castle",
     "circus-tent", "dairy",     "glassworks",   "houseboat", "ice-hut",    "igloo",
     "kiln",        "kitchen",   "lantern-tree", "library",   "lighthouse", "moon-lamp",
     "observatory", "sauna",     "smithy",       "steamboat"});

bool is_anybody_asleep_in(const World& world, const Building& house) {
  return std::any_of(world.villagers.begin(), world.villagers.end(), [&](const Villager& villager) {
    return villager.home == house.at && villager.is_doing(Errand::sleep);
  });
}

}  // namespace

void FigurePainter::paint_lights(const Figure& figure, float darkness) const {
  if (figure.thing.walks()) {
    paint_thought(figure);
  } else if (darkness > 0 && contains(shining, figure.sprite)) {
    canvas_.sprite("lit-" + figure.sprite, {.alpha = darkness});
  } else if (darkness > 0 && figure.sprite == "lantern-post") {
    paint_glow(lantern_flame, darkness);
  } else if (figure.thing.kind == ThingKind::building) {
    paint_signs_of_life(figure, darkness);
  }
}

void FigurePainter::paint_signs_of_life(const Figure& figure, float darkness) const {
  const Building& building = *find_by(world_.buildings, &Building::at, figure.thing.at);
  const Vec tip{0, -figure.size.y * 0.7F};
  if (is_cold(world_, building)) {
    paint_bubble("icon-cold", tip, phase_of(figure));
    return;
  }
  if (darkness > 0 && is_lived_in(world_, building)) {
    for (const Vec window : building.roof == "thatch" ? thatched_windows : tiled_windows) {
      paint_glow(window, darkness);
    }
  }
  if (is_anybody_asleep_in(world_, building)) {
    paint_bubble("icon-sleep", tip, phase_of(figure));
  }
}

void FigurePainter::paint_glow(Vec at, float darkness) const {
  canvas_.fill(ellipse(at, {28, 28}), palette::sun.base, 0.14F * darkness);
  canvas_.fill(ellipse(at, {17, 17}), palette::sun.base, 0.28F * darkness);
  canvas_.fill(rounded_rectangle(Rect::around(at, {13, 17}), 5), palette::sun.light,
               0.95F * darkness);
}

}  // namespace lw::village
