#include "client/island/scene/daylight.hpp"

#include "client/draw/motion.hpp"

namespace lw::island {
namespace {

constexpr float dawn_begins = 4.5F;
constexpr float dawn_ends = 7;
constexpr float evening_begins = 18;
constexpr float evening_ends = 21;

}  // namespace

float hour_at(float minute) {
  return draw::cycle(minute, minutes_per_day) * hours_per_day;
}

float darkness_at(float minute) {
  const float hour = hour_at(minute);
  return 1 - draw::progress(hour, dawn_begins, dawn_ends) +
         draw::progress(hour, evening_begins, evening_ends);
}

Light light_at(int minute) {
  constexpr float unnoticed = 0.01F;
  const float darkness = darkness_at(draw::real(minute % minutes_per_day));
  if (darkness < unnoticed) {
    return Light::day;
  }
  return darkness > 1 - unnoticed ? Light::night : Light::dusk;
}

}  // namespace lw::island
