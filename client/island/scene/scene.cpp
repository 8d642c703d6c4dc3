#include "client/island/scene/scene.hpp"

#include <utility>

#include "client/board/stage.hpp"
#include "client/draw/motion.hpp"
#include "client/island/scene/daylight.hpp"
#include "client/island/scene/people.hpp"
#include "client/island/scene/sky.hpp"
#include "island/company.hpp"
#include "island/content.hpp"

namespace lw::island {
namespace {

using namespace draw;

constexpr board::StageShape stage_shape{.core = {800, 520},
                                        .whole = {1200, 700},
                                        .stacked_height = 0.33F,
                                        .height_in_columns = 0.58F,
                                        .tallest_shape = 0.75F};

constexpr float shortest_jump_seconds = 0.7F;
constexpr float longest_jump_seconds = 2;
constexpr float longest_jump_minutes = 8 * minutes_per_hour;
constexpr int most_gains_shown = 3;

/// The fire, or else a torch.
std::optional<Pose> main_light(const Cutouts& all) {
  constexpr float torch_strength = 0.6F;
  if (const Cutout* fire = find_by(all, &Cutout::sprite, "island-flame")) {
    return fire->pose;
  }
  const Cutout* torch = find_by(all, &Cutout::sprite, "island-item-torch-lit");
  return torch == nullptr ? std::nullopt : std::optional(Pose{torch->pose.at, torch_strength});
}

/// What shines goes over the dark, and so over whoever stands before it. By day it keeps its place.
void draw_lights(Canvas& canvas, const Cutouts& all, float darkness) {
  for (const Cutout& cutout : all) {
    if (cutout.shine > 0) {
      Pose pose = cutout.pose;
      pose.alpha *= darkness * cutout.shine;
      canvas.sprite(cutout.sprite, pose);
    }
  }
}

}  // namespace

Scene::Scene(const World& world, Role role) : role_(role), minute_(world.minute) {}

void Scene::advance(const World& world, const ui::Frame& frame) {
  frame_ = frame;
  if (world.minute != minute_) {
    const bool is_shown = world.minute > minute_ && !frame.viewport.reduced_motion;
    from_minute_ = shown_minute();
    minute_ = world.minute;
    caught_up_ = is_shown ? 0 : 1;
    manners_in_jump_ = std::exchange(manners_, {});
  }
  const float size = progress(real(minute_) - from_minute_, 0, longest_jump_minutes);
  caught_up_ = std::min(
      1.0F, caught_up_ + frame.seconds / mix(shortest_jump_seconds, longest_jump_seconds, size));
  for (const auto& [role, castaway] : world.castaways) {
    if (castaway.task) {
      manners_[role] = castaway.task->manner;
    }
  }
  const std::optional<Fight>& fight = world.site_of(role_).fight;
  arena_.advance(fight && setting_for(world, role_) != on_the_way ? &*fight : nullptr,
                 frame.seconds);

  particles_.advance(frame.seconds);
  if (!is_catching_up()) {
    const Vec above =
        point_of(setting_of(setting_for(world, role_)).stands.at(role_)) + Vec{0, -120};
    for (const auto& [item, count] : std::exchange(gains_, {})) {
      particles_.add(
          {.sprite = picture_of(item),
           .from = above,
           .count = frame.viewport.reduced_motion ? 0 : std::min(count, most_gains_shown),
           .fan = 80,
           .speed = 260,
           .gravity = 330,
           .seconds = 1.3F,
           .scale = 1.3F,
           .spins = false});
    }
  }
}

void Scene::notice(Role role, const Event& event) {
  arena_.notice(role, event);
  const bool is_loss = event.what == Happening::robbed || event.what == Happening::left_on_ground;
  if (role == role_ && !is_loss) {
    for (const auto& [item, count] : event.goods) {
      gains_[item] += count;
    }
  }
}

float Scene::shown_minute() const {
  return mix(from_minute_, real(minute_), ease(caught_up_));
}

std::optional<Manner> Scene::manner_of(const World& world, Role role) const {
  if (const std::optional<Task>& task = world.castaways.at(role).task) {
    return task->manner;
  }
  if (!is_catching_up() || !is_playing(world, role)) {
    return std::nullopt;
  }
  return value_or_zero(manners_in_jump_, role);
}

std::string Scene::setting_for(const World& world, Role role) const {
  return manner_of(world, role) == Manner::travelling ? on_the_way
                                                      : world.castaways.at(role).location;
}

Cutouts Scene::cutouts(const World& world) const {
  constexpr float left_behind_alpha = 0.5F;
  const std::string setting = setting_for(world, role_);
  Cutouts all = scenery_of(world, setting, frame_.ambient_seconds);
  if (arena_.is_open()) {
    std::erase_if(all, [](const Cutout& cutout) { return cutout.depth > Arena::back_edge; });
    arena_.add_fighters(all, world);
  }
  for (const auto& [role, mark] : setting_of(setting).stands) {
    const bool is_here =
        role == role_ || (contains(world.present, role) && setting_for(world, role) == setting);
    if (!is_here || arena_.has_fighter(role)) {
      continue;
    }
    const std::optional<Manner> manner = manner_of(world, role);
    const Posture posture = manner ? posture_for(*manner) : Posture::standing;
    // They face each other, except on the way. An onlooker keeps behind the field.
    const bool faces_left =
        setting != on_the_way && mark.x > setting_of(setting).stands.at(partner_of(role)).x;
    const Pose pose{.at = {real(mark.x), arena_.is_open() ? Arena::back_edge : real(mark.y)},
                    .flip = faces_left,
                    .alpha = world.castaways.at(role).is_left_behind ? left_behind_alpha : 1};
    add_person(all, {world.castaways.at(role), role, posture, pose}, frame_.ambient_seconds);
  }
  std::stable_sort(all.begin(), all.end(), [](const Cutout& back, const Cutout& front) {
    return back.depth < front.depth;
  });
  return all;
}

void Scene::draw(Canvas& canvas, const World& world) const {
  const board::Stage stage(frame_.viewport, stage_shape);
  const Canvas::Scope framed(canvas, rectangle(stage.frame));
  const Canvas::Scope on_stage(canvas, stage.pose);
  const Sky sky{stage.visible(), shown_minute(), world.weather, frame_.ambient_seconds};
  sky.draw_behind(canvas);
  canvas.sprite("island-backdrop-" + setting_for(world, role_));
  if (arena_.is_open()) {
    arena_.draw_field(canvas);
  }
  const Cutouts all = cutouts(world);
  for (const Cutout& cutout : all) {
    if (!cutout.sprite.starts_with("island-lit-")) {
      canvas.sprite(cutout.sprite, cutout.pose);
    }
  }
  // A fight is lit from end to end, whatever the hour.
  constexpr Pose over_the_field{.at = {0, -80}, .scale = 2.6F};
  sky.draw_gloom(canvas, arena_.is_open() ? over_the_field : main_light(all));
  if (const float darkness = darkness_at(sky.minute); darkness > 0) {
    draw_lights(canvas, all, darkness);
  }
  sky.draw_rain_and_wind(canvas);
  particles_.draw(canvas);
}

std::string Scene::group_at(const World& world, Vec point) const {
  constexpr Vec foot_to_middle{0, -50};
  // Tall things, such as palms, are reached from further up.
  constexpr float squeeze_upwards = 0.5F;
  float nearest = 110;
  std::string group;
  for (const Cutout& cutout : cutouts(world)) {
    const Vec off = board::Stage(frame_.viewport, stage_shape).from_screen(point) -
                    (cutout.pose.at + foot_to_middle);
    const float away = Vec{off.x, off.y < 0 ? off.y * squeeze_upwards : off.y}.length();
    if (!cutout.group.empty() && away < nearest) {
      nearest = away;
      group = cutout.group;
    }
  }
  return group;
}

}  // namespace lw::island
