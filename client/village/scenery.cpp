#include "client/village/scenery.hpp"

#include "client/draw/motion.hpp"
#include "client/draw/terrain.hpp"
#include "client/village/look.hpp"
#include "village/regions.hpp"

namespace lw::village {
namespace {

using namespace draw;

constexpr std::string_view ground_picture = "ground";
constexpr float ripple_share = 0.4F;
constexpr float far_tree_reach = 130;
constexpr Tile ducks_from_bridge{0, -7};
constexpr Vec duck_loop{24, 48};
constexpr float duck_loop_seconds = 70;
constexpr int ducklings = 2;

bool is_open_water(const TileMap& map, Tile tile) {
  const std::vector<Tile> around = Area::of(tile).grown(1).tiles();
  return std::all_of(around.begin(), around.end(),
                     [&](Tile near) { return terrain_near(map, near) == Terrain::water; });
}

void draw_bridge_deck(Canvas& canvas, const Bridge& bridge) {
  const Vec middle = centre_of(bridge.at);
  if (bridge.state == BridgeState::planned) {
    const Vec half_span{1.6F * tile_size, 0};
    canvas.dashed_line(middle - half_span, middle + half_span, palette::foam, 4);
    return;
  }
  canvas.sprite("bridge-wooden", {.at = middle});
  if (bridge.state != BridgeState::sturdy) {
    canvas.sprite("bridge-" + name_of(bridge.state), {.at = middle});
  }
}

}  // namespace

void Scenery::draw_below(Canvas& canvas, const World& world, Area part, Rect view, float seconds) {
  if (world.map != map_ || world.seed != seed_ || world.regions != regions_) {
    lay_out(world);
    canvas.define(
        paint_ground(std::string(ground_picture), map_, seed_, part, look_of(world).ground));
  }
  canvas.sprite(ground_picture);
  canvas.sprite("cobbles", {.at = centre_of(scenario_of(world).centre)});
  draw_water_life(canvas, view, seconds);
  draw_bridge_deck(canvas, world.bridge);
  draw_far_trees(canvas, view, false);
}

void Scenery::draw_above(Canvas& canvas, const World& world, Rect view, float seconds) const {
  constexpr Vec flight{110, 60};
  draw_far_trees(canvas, view, true);
  const Scenario& scenario = scenario_of(world);
  float phase = 0;
  for (const Tile home :
       {scenario.starts.at(Role::keeper), scenario.house_sites.front(), scenario.meadow.first}) {
    phase += 0.37F;
    const Vec away{flight.x * wave(seconds, 31, phase), flight.y * wave(seconds, 19, phase)};
    canvas.sprite("butterfly",
                  {.at = centre_of(home) + away + Vec{0, 3 * wave(seconds, 0.7F, phase)},
                   .turn = 20 * wave(seconds, 1.9F, phase)});
  }
}

void Scenery::lay_out(const World& world) {
  map_ = world.map;
  seed_ = world.seed;
  regions_ = world.regions;
  far_trees_.clear();
  ripples_.clear();
  for (const Tile tile : map_.area().grown(margin_tiles).tiles()) {
    const Tile last = map_.area().last;
    if (is_clouded(world, {std::clamp(tile.x, 0, last.x), std::clamp(tile.y, 0, last.y)})) {
      continue;
    }
    const auto chance = [&](std::uint32_t which) { return scatter(seed_ + which, tile.x, tile.y); };
    const Vec spot = centre_of(tile) + Vec{chance(1) - 0.5F, chance(2) - 0.5F} * (tile_size * 0.7F);
    // Every other tile of every other row, with the rows staggered.
    const bool is_tree_spot = tile.y % 2 == 0 && (tile.x + tile.y / 2) % 2 == 0;
    if (!map_.contains(tile) && is_tree_spot && terrain_near(map_, tile) == Terrain::forest) {
      far_trees_.push_back({chance(3) < 0.65F ? "tree-fir" : "tree-round",
                            {.at = spot, .scale = chance(4) < 0.5F ? 1 : 1.1F}});
    } else if (is_open_water(map_, tile) && chance(3) < ripple_share) {
      ripples_.push_back(spot);
    }
  }
  // The pond belongs to the boat, so the ducks keep to the river above the bridge.
  duck_pond_.reset();
  for (const Tile tile : Area::of(world.bridge.at + ducks_from_bridge).grown(2).tiles()) {
    if (is_open_water(map_, tile)) {
      duck_pond_ = centre_of(tile);
    }
  }
}

void Scenery::draw_water_life(Canvas& canvas, Rect view, float seconds) const {
  const Rect reach = view.grown(tile_size);
  for (const Vec ripple : ripples_) {
    if (!reach.contains(ripple)) {
      continue;
    }
    const float swell = wave(seconds, 6, ripple.y / 170);
    canvas.sprite("ripple", {.at = ripple + Vec{4 * swell, 0}, .alpha = 0.75F + 0.25F * swell});
  }
  if (!ripples_.empty()) {
    constexpr float seconds_between_leaps = 9;
    const float leap = progress(cycle(seconds, seconds_between_leaps), 0.9F, 1);
    const Vec spot =
        nth(ripples_, static_cast<int>(seconds / seconds_between_leaps) % length(ripples_));
    canvas.sprite("fish-jumping", {.at = spot + Vec{20 - 40 * leap, -26 * arch(leap)},
                                   .turn = mix(50.0F, -50.0F, leap),
                                   .alpha = progress(arch(leap), 0, 0.3F)});
  }
  for (int follower = ducklings; duck_pond_ && follower >= 0; --follower) {
    const float lap = cycle(seconds, duck_loop_seconds, -0.075F * real(follower));
    const Vec heading = Vec::at_bearing(full_turn * lap, 1);
    canvas.sprite(follower == 0 ? "duck" : "duckling",
                  {.at = *duck_pond_ + Vec{heading.x * duck_loop.x, heading.y * duck_loop.y},
                   .flip = heading.y < 0});
  }
}

void Scenery::draw_far_trees(Canvas& canvas, Rect view, bool in_front) const {
  const float map_bottom = bounds_of(map_.area()).bottom_right.y;
  const Rect reach = view.grown(far_tree_reach);
  for (const Prop& tree : far_trees_) {
    if ((tree.pose.at.y > map_bottom) == in_front && reach.contains(tree.pose.at)) {
      canvas.sprite(tree.sprite, tree.pose);
    }
  }
}

}  // namespace lw::village
