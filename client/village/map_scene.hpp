#pragma once

#include <optional>
#include <vector>

#include "client/draw/camera.hpp"
#include "client/draw/particles.hpp"
#include "client/ui/input.hpp"
#include "client/village/cast.hpp"
#include "client/village/mist.hpp"
#include "client/village/scenery.hpp"
#include "client/village/sky.hpp"
#include "client/village/things.hpp"

namespace lw::village {

/// What the map points out besides the world itself.
struct MapMarks {
  std::optional<Thing> selected;
  /// Whom the mission is for.
  std::optional<Thing> concerned;
  /// Where the guide sends this player, and the tool to use there.
  std::optional<Thing> next;
  std::string next_tool;
  /// Where the player's own action is waiting for the host.
  std::vector<Tile> pending;
};

/// A part of the village by daylight, with nothing moving, in map pixels.
void draw_still(draw::Canvas& canvas, const World& world, Area part);

/// The village as a picture: scenery, figures, the light, and a flourish for whatever has changed.
class MapScene {
 public:
  void advance(const World& world, float into_tick, const ui::Frame& frame);
  /// Under a finger it draws beyond the screen's edges, which gives the drawing room to slide.
  void draw(draw::Canvas& canvas, const World& world, const MapMarks& marks,
            bool is_touched = false);
  /// How far the last drawing must slide to follow the camera. Nothing if the camera has not moved,
  /// or if sliding would not do.
  std::optional<draw::Vec> slide() const;

  draw::Camera& camera() { return camera_; }
  const std::vector<Figure>& figures() const { return cast_.figures(); }
  /// Null if there is no such thing, or none was named.
  const Figure* find(const std::optional<Thing>& thing) const;

  /// Goods rise from where they were won.
  void show_gain(const Thing& thing, const Goods& goods);
  /// Makes a thing hop, or somebody wave, as an answer to a tap.
  void nudge(const Thing& thing) { nudges_.push_back({thing, 0}); }

 private:
  struct Nudge {
    Thing thing;
    float age;
  };

  void celebrate(const Figure& figure);
  /// No crown hides the `focus`, which may be null.
  draw::Pose pose_of(const Figure& figure, const Figure* focus) const;
  void draw_ring(draw::Canvas& canvas, const Figure& figure, draw::Colour colour) const;
  void draw_rings(draw::Canvas& canvas, const MapMarks& marks) const;
  void draw_pointer(draw::Canvas& canvas, const MapMarks& marks) const;

  draw::Camera camera_;
  /// Of the last drawing.
  draw::Pose drawn_pose_;
  draw::Rect drawn_part_;
  Sky sky_;
  Scenery scenery_;
  Mist mist_;
  draw::Particles particles_;
  Cast cast_;
  std::vector<Nudge> nudges_;
  ui::Frame frame_;
};

}  // namespace lw::village
