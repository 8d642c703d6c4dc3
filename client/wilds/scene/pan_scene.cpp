#include "client/wilds/scene/pan_scene.hpp"

#include "client/draw/motion.hpp"
#include "client/wilds/looks.hpp"
#include "wilds/actions.hpp"

namespace lw::wilds {
namespace {

using draw::Vec;

constexpr float off_the_fire = -390;
constexpr float right_over_it = -175;

int nearest_step() {
  return length(rules().work.pan.heat_per_second) - 1;
}

float height_at(int nearness) {
  return draw::mix(off_the_fire, right_over_it, draw::real(nearness) / draw::real(nearest_step()));
}

/// 1 where the food is at its best.
float share_of_best_heat(const Pan& pan) {
  return draw::real(pan.heat.rounded()) / draw::real(find_food(*pan.food)->critical_heat);
}

/// Its golden band is where a dish comes out perfect.
void draw_thermometer(draw::Canvas& canvas, const Pan& pan) {
  using namespace draw;
  constexpr Vec bulb{-305, -95};
  constexpr float length_at_best = 230;
  constexpr float longest_share = 1.4F;
  const PanRules& rule = rules().work.pan;
  const auto at = [&](float share) { return bulb - Vec{0, length_at_best * share}; };
  const float leeway = real(rule.percent_step) / 2;
  const float too_soon = 1 - leeway / real(rule.best_percent - 100);
  const float too_late =
      1 + leeway / real(rule.loss_per_degree) / real(find_food(*pan.food)->critical_heat);
  canvas.stroke({bulb, at(longest_share)}, palette::plaster.light, 46);
  canvas.fill(ellipse(bulb, {38, 38}), palette::plaster.light);
  canvas.stroke({bulb, at(longest_share)}, palette::plaster.shade, 22);
  canvas.fill(rounded_rectangle({at(too_late) - Vec{34, 0}, at(too_soon) + Vec{34, 0}}, 9),
              palette::sun.base);
  canvas.stroke({bulb, at(std::min(share_of_best_heat(pan), longest_share))}, palette::tomato.base,
                22);
  canvas.fill(ellipse(bulb, {27, 27}), palette::tomato.base);
}

void draw_food(draw::Canvas& canvas, const Pan& pan, Vec floor, float seconds) {
  constexpr float size = 3.2F;
  constexpr float burnt_from = 1.1F;
  constexpr float burnt_by = 1.6F;
  const float heat = share_of_best_heat(pan);
  const float sizzle = 3 * draw::real(pan.nearness) / draw::real(nearest_step());
  draw::Pose pose{.at = floor + Vec{0, -34 + sizzle * draw::wave(seconds, 0.4F)}, .scale = size};
  const float browned = draw::progress(heat, 0.2F, 0.9F);
  const float burnt = draw::progress(heat, burnt_from, burnt_by);
  for (const auto& [state, alpha] : {std::pair{"", 2 * (1 - browned)},
                                     {"-fried", 2 * std::min(browned, 1 - burnt)},
                                     {"-burnt", 2 * burnt}}) {
    pose.alpha = std::min(alpha, 1.0F);
    canvas.sprite(sprite_of_item(*pan.food) + state, pose);
  }
  if (pan.spice) {
    canvas.sprite("wilds-spice", {pose.at});
  }
  if (pan.nearness > 0) {
    draw_wisps(canvas, heat > burnt_from ? "wilds-smoke" : "wilds-steam", pose.at + Vec{0, -50},
               std::min(heat, 1.0F), seconds);
  }
}

}  // namespace

void PanScene::drag(ui::Phase phase, Vec point) {
  if (phase == ui::Phase::down) {
    grip_ = y_ - point.y;
  } else if (phase != ui::Phase::move) {
    grip_.reset();
  } else if (grip_) {
    y_ = std::clamp(point.y + *grip_, off_the_fire, right_over_it);
  }
}

std::optional<int> PanScene::held_at() const {
  const float share = draw::progress(y_, off_the_fire, right_over_it);
  return grip_ ? std::optional(draw::rounded(share * draw::real(nearest_step()))) : std::nullopt;
}

void PanScene::advance(const World& world, const ui::Frame& frame) {
  constexpr float catch_up = 8;
  seconds_ = frame.ambient_seconds;
  if (!grip_) {
    const float share = frame.viewport.reduced_motion ? 1 : frame.seconds * catch_up;
    y_ = draw::mix(y_, height_at(world.pan.nearness), std::min(share, 1.0F));
  }
}

void PanScene::draw(draw::Canvas& canvas, const World& world) const {
  const Pan& pan = world.pan;
  const Vec floor{0, y_};
  draw_hearth(canvas, seconds_);
  canvas.sprite("wilds-pan", {floor});
  for (const Medium medium : pan.holds) {
    if (medium != Medium::dry) {
      canvas.sprite("wilds-puddle-" + name_of(medium), {floor});
    }
  }
  if (!pan.food) {
    return;
  }
  draw_food(canvas, pan, floor, seconds_);
  draw_thermometer(canvas, pan);
  if (!grip_ && world.times_done_by_all(MovePan::action_type) == 0) {
    const Vec on_handle{270, -25 + 40 * draw::wave(seconds_, 2)};
    canvas.sprite("ghost-hand", {.at = floor + on_handle, .scale = 1.4F});
  }
}

}  // namespace lw::wilds
