#include "client/app/door_scene.hpp"

#include "client/draw/motion.hpp"

namespace lw::app {
namespace {

using namespace draw;

struct Prop {
  std::string sprite;
  float x = 0;
  float y = 0;
  float scale = 1;
  bool flip = false;
};
BOOST_DESCRIBE_STRUCT(Prop, (), (sprite, x, y, scale, flip))

/// The picture's full width, and its height down to the wavy edge.
constexpr Vec picture_size{1600, 526};
constexpr Vec title{0, 124};
// The picture is as high as `.hero` in web/styles/door.css.
constexpr float hero_share_of_height = 0.62F;
constexpr float hero_share_of_width = 1.35F;
constexpr float lowest_screen = 520;

Pose pose_of(const Prop& prop, float seconds) {
  const float phase = prop.x / 137;
  Pose pose{.at = {prop.x, prop.y}, .scale = prop.scale, .flip = prop.flip};
  if (prop.sprite == "windmill-sails") {
    pose.turn = full_turn * cycle(seconds, 14, 0.07F);
  } else if (prop.sprite.starts_with("tree-") || prop.sprite.starts_with("wheat-")) {
    pose.turn = wave(seconds, 4, phase);
  } else if (prop.sprite == "door-cloud" || prop.sprite.starts_with("duck")) {
    pose.at.x += 10 * wave(seconds, 24, phase);
  } else if (prop.sprite == "door-sun") {
    pose.turn = 5 * wave(seconds, 9);
  }
  return pose;
}

}  // namespace

void draw_door_scene(Canvas& canvas, const ui::Frame& frame) {
  static const auto props = read_data_file<std::vector<Prop>>(door_scene_files().front());
  const Vec screen = frame.viewport.size();
  const bool is_beside = screen.y <= lowest_screen && screen.x > screen.y;
  const float hero =
      is_beside ? screen.y
                : std::min(screen.y * hero_share_of_height, screen.x * hero_share_of_width);
  const float middle = is_beside ? screen.x / 4 : screen.x / 2;
  const float scale = std::max(hero / picture_size.y, screen.x / picture_size.x);
  canvas.fill(rectangle({{}, screen}), palette::plaster.base);
  const Canvas::Scope picture(canvas,
                              Pose{.at = {middle, hero - picture_size.y * scale}, .scale = scale});
  canvas.sprite("door-backdrop");
  for (const Prop& prop : props) {
    canvas.sprite(prop.sprite, pose_of(prop, frame.ambient_seconds));
  }
  canvas.sprite("door-title", {.at = title});
}

}  // namespace lw::app
