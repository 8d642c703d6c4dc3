#include "island/climate.hpp"

#include "island/bag.hpp"
#include "island/camp.hpp"
#include "island/company.hpp"

namespace lw::island {
namespace {

Temperature shifted(Temperature temperature, int steps) {
  return static_cast<Temperature>(
      std::clamp(static_cast<int>(temperature) + steps, 0, length(enum_names<Temperature>) - 1));
}

}  // namespace

bool is_raining(const World& world) {
  return rules().land.climate.weather.at(world.weather).rain > 0;
}

Temperature island_temperature(const World& world) {
  const Climate& climate = rules().land.climate;
  Temperature by_hour = Temperature::normal;
  for (const Daytime& daytime : climate.day) {
    if (daytime.from_hour <= world.hour()) {
      by_hour = daytime.temperature;
    }
  }
  return shifted(by_hour, climate.weather.at(world.weather).shift);
}

bool is_under_roof(const World& world, Role role) {
  return !is_doing(world.castaways.at(role), Manner::travelling) && has_roof(world.site_of(role));
}

Temperature body_temperature(const World& world, Role role) {
  const Castaway& castaway = world.castaways.at(role);
  const Clothing clothing = clothing_of(castaway);
  const bool is_by_fire = world.site_of(role).is_burning && !is_doing(castaway, Manner::travelling);

  Temperature temperature = island_temperature(world);
  if (temperature > Temperature::normal && (clothing.gives_shade || is_under_roof(world, role))) {
    temperature = shifted(temperature, -1);
  }
  for (const bool is_warmed : {is_by_fire, clothing.is_warm}) {
    if (is_warmed && temperature < Temperature::normal) {
      temperature = shifted(temperature, 1);
    }
  }
  return shifted(temperature, castaway.body.conditions.contains(Condition::wet) ? -1 : 0);
}

void begin_weather(World& world, Weather weather) {
  const Range hours = rules().land.climate.weather.at(weather).hours;
  world.weather = weather;
  world.weather_minutes_left =
      world.random.between(hours.least * minutes_per_hour, hours.most * minutes_per_hour);
}

Weather draw_weather(Random& random) {
  const auto chance_of = [](const auto& kind) { return kind.second.chance; };
  return draw_weighted(random, rules().land.climate.weather, chance_of).first;
}

}  // namespace lw::island
