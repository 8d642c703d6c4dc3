#include "client/village/sky.hpp"

#include "client/draw/motion.hpp"
#include "client/draw/terrain.hpp"
#include "client/village/look.hpp"
#include "client/village/mist.hpp"
#include "village/day.hpp"

namespace lw::village {
namespace {

using namespace draw;

constexpr float change_per_second = 0.35F;
constexpr float twilight_ticks = 300;
constexpr float golden_ticks = 500;
constexpr float night_alpha = 0.46F;
constexpr float warm_alpha = 0.15F;
constexpr int clouds = 4;
constexpr float cloud_crossing_seconds = 90;
constexpr float cloud_height = 200;

float towards(float value, float goal, float most) {
  return value + std::clamp(goal - value, -most, most);
}

/// Clouds stay in the upper part of whatever is in view, and drift from west to east.
Vec cloud_at(Rect view, int cloud, float seconds) {
  const float across = cycle(seconds, cloud_crossing_seconds, real(cloud) / clouds);
  const Rect wider = view.grown(cloud_height / 2);
  return {mix(wider.top_left.x, wider.bottom_right.x, across),
          view.top_left.y + cloud_height + 60 * scatter(1, cloud, 0)};
}

Outline cloud_shadow(Vec centre) {
  constexpr Vec radii{130, 56};
  constexpr float degrees_per_puff = 51.4F;
  Outline outline = ellipse({}, {1, 1});
  for (Vec& point : outline) {
    const float puff = 1 + 0.2F * arch(cycle(point.bearing(), degrees_per_puff));
    point = centre + Vec{point.x * radii.x, point.y * radii.y} * puff;
  }
  return outline;
}

}  // namespace

void Sky::advance(const World& world, const ui::Frame& frame) {
  const float time = real(world.time_of_day);
  const float dark_from = real(bedtime());
  const float dark = progress(time, dark_from - twilight_ticks, dark_from + twilight_ticks / 3);
  const float morning = 1 - progress(time, 0, golden_ticks);
  const float evening = progress(time, dark_from - 2 * golden_ticks, dark_from - golden_ticks);
  const float step = darkness_ ? change_per_second * frame.seconds : 1;

  warmth_ = towards(warmth_, std::max(morning / 4, evening) * (1 - dark), step);
  for (const Weather weather : all_values<Weather>()) {
    shares_[weather] = towards(shares_[weather], weather == world.weather ? 1 : 0, step);
  }
  darkness_ = towards(darkness(), dark, step);
  seconds_ = frame.ambient_seconds;
}

float Sky::share_of(Weather weather) const {
  return value_or_zero(shares_, weather);
}

void Sky::draw_light(Canvas& canvas, Rect view) const {
  const float gloom = 0.1F * share_of(Weather::rain) + 0.2F * share_of(Weather::storm);
  const int shadows = share_of(Weather::cloudy) > 0 ? clouds : 0;
  canvas.pin();
  for (int cloud = 0; cloud < shadows; ++cloud) {
    const Vec shadow =
        cloud_at(view, cloud, seconds_) + Vec{30, view.size().y * scatter(2, cloud, 0) / 2};
    canvas.fill(cloud_shadow(shadow), palette::shadow, 0.07F * share_of(Weather::cloudy));
  }
  canvas.fill(rectangle(view), palette::tomato.light, warm_alpha * warmth_);
  canvas.fill(rectangle(view), palette::night, std::max(night_alpha * darkness(), gloom));
  canvas.unpin();
}

void Sky::draw_weather(Canvas& canvas, const World& world, Rect view, Vec in_sight) const {
  constexpr int fireflies = 14;
  canvas.sprite("rainbow", {.at = centre_of(world.bridge.at + Tile{0, -3}),
                            .alpha = 0.8F * share_of(Weather::rainbow)});
  canvas.pin();
  look_of(world).is_frozen ? draw_snow(canvas, view) : draw_rain(canvas, view);
  for (int cloud = 0; cloud < clouds; cloud += 2) {
    const Vec at = cloud_at(view, cloud, seconds_);
    const float density = 0.7F * progress(distance(at, in_sight), cloud_height / 2, cloud_height);
    canvas.sprite("rain-cloud", {.at = at, .alpha = density * share_of(Weather::rain)});
    canvas.sprite("storm-cloud", {.at = at, .alpha = density * share_of(Weather::storm)});
  }
  canvas.unpin();
  const Vec map = bounds_of(known_land(world)).size();
  for (int fly = 0; fly < fireflies; ++fly) {
    const float phase = scatter(world.seed, fly, 0);
    const Vec home{map.x * real(fly) / fireflies, map.y * phase};
    canvas.sprite("firefly", {.at = home + Vec{40 * wave(seconds_, 11, phase),
                                               24 * wave(seconds_, 7, 3 * phase)},
                              .alpha = darkness() * (0.6F + 0.4F * wave(seconds_, 3, 5 * phase))});
  }
}

/// A few flakes are always in the air.
void Sky::draw_snow(Canvas& canvas, Rect view) const {
  constexpr float pixels_per_flake = 9'000;
  constexpr float fall = 220;
  const float thickness = mix(0.2F, 1.0F, share_of(Weather::rain) + share_of(Weather::storm));
  const int flakes = rounded(thickness * view.size().x * view.size().y / pixels_per_flake);
  for (int flake = 0; flake < flakes; ++flake) {
    const float phase = scatter(3, flake, 0);
    const float fallen = cycle(seconds_, 7, phase);
    const Vec lands = view.top_left + Vec{view.size().x * scatter(3, flake, 1),
                                          view.size().y * scatter(3, flake, 2)};
    canvas.sprite("snowy-fell-leaf",
                  {.at = lands + Vec{14 * wave(seconds_, 4, phase), -fall * (1 - fallen)},
                   .scale = mix(0.35F, 0.6F, phase),
                   .alpha = arch(fallen)});
  }
}

void Sky::draw_rain(Canvas& canvas, Rect view) const {
  constexpr float pixels_per_drop = 11'000;
  constexpr float fall = 150;
  const float wetness = share_of(Weather::rain) + share_of(Weather::storm);
  const Vec heading{mix(0.1F, 0.6F, share_of(Weather::storm)), 1};
  const int drops = wetness > 0 ? rounded(view.size().x * view.size().y / pixels_per_drop) : 0;
  for (int drop = 0; drop < drops; ++drop) {
    const float fallen = cycle(seconds_, 0.9F, scatter(3, drop, 0));
    const Vec lands = view.top_left +
                      Vec{view.size().x * scatter(3, drop, 1), view.size().y * scatter(3, drop, 2)};
    const Vec at = lands - heading * fall * (1 - fallen);
    canvas.stroke({at, at + heading * 14}, palette::foam, 2.5F, 0.75F * wetness * arch(fallen));
  }
}

}  // namespace lw::village
