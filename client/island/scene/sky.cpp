#include "client/island/scene/sky.hpp"

#include <array>

#include "client/draw/motion.hpp"
#include "client/island/scene/daylight.hpp"
#include "core/lists.hpp"

namespace lw::island {
namespace {

using namespace draw;

constexpr Colour night_sky = 0x2F4480;
constexpr Colour evening_sky = 0xF7B58A;
constexpr Colour overcast = 0x8A93A8;
constexpr Colour night_tint = 0x101C78;
/// The night comes in layers, and firelight makes a hole of another size in each.
constexpr std::array firelight_reaches{130.0F, 175.0F, 225.0F, 280.0F};
constexpr float alpha_of_a_layer = 0.155F;
constexpr float firelight_alpha = 0.03F;
constexpr float horizon = -280;

struct WeatherLook {
  const char* cloud;
  int clouds;
  /// Stage units a second.
  float drift;
  float greyness;
  int drops;
  int gusts;
};

/// In the order of Weather.
constexpr std::array weather_looks{WeatherLook{"island-cloud", 2, 4, 0, 0, 0},
                                   WeatherLook{"island-cloud", 6, 7, 0.3F, 0, 0},
                                   WeatherLook{"island-cloud", 4, 40, 0.25F, 0, 3},
                                   WeatherLook{"island-rain-cloud", 6, 12, 0.6F, 50, 0},
                                   WeatherLook{"island-rain-cloud", 8, 45, 0.95F, 80, 4}};

const WeatherLook& look_of(Weather weather) {
  return nth(weather_looks, static_cast<int>(weather));
}

/// The same point in a rectangle for the same kind and index.
Vec scattered_in(Rect area, std::uint32_t kind, int index) {
  return area.top_left +
         Vec{area.size().x * scatter(kind, index, 0), area.size().y * scatter(kind, index, 1)};
}

Rect above_horizon(Rect view) {
  return {view.top_left, {view.bottom_right.x, horizon}};
}

/// Along an arch from the left of the sky to its right.
void draw_crossing(Canvas& canvas, const char* sprite, Rect view, float share) {
  constexpr float reach = 340;
  constexpr float below_the_top_bar = 0.62F;
  const float height = (view.top_left.y - horizon) * below_the_top_bar;
  canvas.sprite(sprite, {.at = {mix(-reach, reach, share), horizon + height * arch(share)}});
}

void draw_stars(Canvas& canvas, const Sky& sky) {
  constexpr int stars = 26;
  constexpr float twinkle_seconds = 5;
  for (int star = 0; star < stars; ++star) {
    const float twinkle = 0.75F + 0.25F * wave(sky.seconds, twinkle_seconds, scatter(1, star, 2));
    canvas.sprite("island-star", {.at = scattered_in(above_horizon(sky.view), 1, star),
                                  .alpha = twinkle * ease(darkness_at(sky.minute))});
  }
}

/// Where something is that drifts across the view to the right, again and again.
Vec drifting(const Sky& sky, Rect area, float speed, float phase, float height_share) {
  constexpr float margin = 170;
  const float width = area.size().x + 2 * margin;
  return area.top_left + Vec{cycle(sky.seconds, width / speed, phase) * width - margin,
                             area.size().y * height_share};
}

void draw_clouds(Canvas& canvas, const Sky& sky) {
  constexpr float lowest = 0.7F;
  const WeatherLook& look = look_of(sky.weather);
  for (int cloud = 0; cloud < look.clouds; ++cloud) {
    const float phase = (real(cloud) + scatter(2, cloud, 0) / 2) / real(look.clouds);
    canvas.sprite(look.cloud, {.at = drifting(sky, above_horizon(sky.view), look.drift, phase,
                                              lowest * scatter(2, cloud, 1)),
                               .flip = cloud % 2 == 1});
  }
}

/// It fades in and out, because nothing may flash.
void draw_lightning(Canvas& canvas, const Sky& sky) {
  constexpr float every_seconds = 6;
  constexpr float shown_share = 0.35F;
  constexpr Vec far_off{210, horizon - 80};
  const float glow = arch(progress(cycle(sky.seconds, every_seconds), 0, shown_share));
  canvas.sprite("island-lightning", {.at = far_off, .alpha = std::max(0.0F, glow)});
}

}  // namespace

void Sky::draw_behind(Canvas& canvas) const {
  const float darkness = darkness_at(minute);
  const Outline whole = rectangle(view);
  canvas.fill(whole, palette::sky);
  canvas.fill(whole, night_sky, ease(darkness));
  canvas.fill(whole, evening_sky, std::max(0.0F, arch(darkness)) * (1 - darkness / 2));
  if (darkness > 0) {
    draw_stars(canvas, *this);
  }
  const float since_sunrise = hour_at(minute - sunrise_hour * minutes_per_hour);
  constexpr float daytime = sunset_hour - sunrise_hour;
  if (since_sunrise < daytime) {
    draw_crossing(canvas, "island-sun", view, since_sunrise / daytime);
  } else {
    draw_crossing(canvas, "island-moon", view, progress(since_sunrise, daytime, hours_per_day));
  }
  canvas.fill(whole, overcast, look_of(weather).greyness * (1 - darkness / 2));
  if (weather == Weather::stormy) {
    draw_lightning(canvas, *this);
  }
  draw_clouds(canvas, *this);
}

void Sky::draw_gloom(Canvas& canvas, const std::optional<Pose>& flame) const {
  constexpr float most_grey = 0.22F;
  constexpr float most_glow = 0.16F;
  const float darkness = darkness_at(minute);
  const Outline whole = rectangle(view);
  canvas.fill(whole, night_sky, look_of(weather).greyness * most_grey * (1 - darkness));
  canvas.fill(whole, palette::tomato.light, std::max(0.0F, arch(darkness)) * most_glow);
  for (const float reach : firelight_reaches) {
    std::vector<Outline> dark{whole};
    if (flame) {
      dark.push_back(ellipse(flame->at + Vec{0, -20}, Vec{reach, reach * 0.7F} * flame->scale));
      canvas.fill(dark.back(), palette::sun.shade, darkness * firelight_alpha);
    }
    canvas.fill_all(dark, night_tint, ease(darkness) * alpha_of_a_layer);
  }
}

void Sky::draw_rain_and_wind(Canvas& canvas) const {
  constexpr float fall_seconds = 1.1F;
  constexpr float drop_width = 3;
  constexpr float drop_alpha = 0.55F;
  constexpr float gust_speed = 220;
  const WeatherLook& look = look_of(weather);
  const Vec streak{look.drift / 3, 30};
  for (int drop = 0; drop < look.drops; ++drop) {
    const float fallen = cycle(seconds, fall_seconds, scatter(3, drop, 1));
    const float x = scattered_in(view.grown(view.size().y * streak.x / streak.y / 2), 3, drop).x;
    const Vec at = Vec{x, view.centre().y} + streak * ((fallen - 0.5F) * view.size().y / streak.y);
    canvas.stroke({at, at + streak}, palette::foam, drop_width, drop_alpha);
  }
  for (int gust = 0; gust < look.gusts; ++gust) {
    const Vec at = drifting(*this, view, gust_speed, scatter(4, gust, 0), scatter(4, gust, 1));
    canvas.sprite(gust % 2 == 0 ? "island-gust" : "island-flying-leaf", {.at = at});
  }
}

}  // namespace lw::island
