#include "island/camp.hpp"

namespace lw::island {

int level_on(const Site& site, Plot plot) {
  const auto standing = site.built.find(plot);
  return standing == site.built.end() ? 0 : find_building(standing->second.building)->level;
}

const Building* working_on(const Site& site, Plot plot) {
  const auto standing = site.built.find(plot);
  const bool works = standing != site.built.end() && !standing->second.is_damaged;
  return works ? find_building(standing->second.building) : nullptr;
}

bool has_roof(const Site& site) {
  return figure_on(site, Plot::house, &Building::has_roof);
}

Bed bed_at(const Site& site) {
  return figure_on(site, Plot::house, &Building::bed).value_or(rules().body.sleep.bare_ground);
}

Hearth hearth_at(const Site& site) {
  return figure_on(site, Plot::fire, &Building::hearth).value_or(Hearth{});
}

int defence_of(const Site& site) {
  const int by_fire = site.is_burning ? figure_on(site, Plot::fire, &Building::defence) : 0;
  return std::max(by_fire, figure_on(site, Plot::fence, &Building::defence));
}

}  // namespace lw::island
