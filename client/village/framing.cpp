#include "client/village/framing.hpp"

#include "client/draw/terrain.hpp"
#include "village/content.hpp"

namespace lw::village {
namespace {

using namespace draw;

constexpr float wide_screen = 900;
constexpr float village_width = 33 * tile_size;

}  // namespace

void frame_first_view(Camera& camera, const World& world, Role role, const ui::Viewport& viewport) {
  if (viewport.width >= wide_screen) {
    camera.zoom_by(viewport.width / village_width, {});
    camera.jump_to(centre_of(scenario_of(world).wide_view));
  } else {
    camera.jump_to(centre_of(world.players.at(role).walker.at + Tile{-1, 0}));
  }
}

}  // namespace lw::village
