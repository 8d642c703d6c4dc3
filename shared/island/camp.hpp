// What the buildings at a location do for it.
#pragma once

#include "island/content.hpp"
#include "island/world.hpp"

namespace lw::island {

/// The level that stands on a plot, damaged or not. It is 0 if none does.
int level_on(const Site& site, Plot plot);
/// Null if the plot is empty or its building is damaged.
const Building* working_on(const Site& site, Plot plot);
/// A figure of that building, or zero if there is none.
template <class Figure>
Figure figure_on(const Site& site, Plot plot, Figure Building::*figure) {
  const Building* building = working_on(site, plot);
  return building == nullptr ? Figure{} : building->*figure;
}

bool has_roof(const Site& site);
Bed bed_at(const Site& site);
/// Without a fire, one that holds nothing.
Hearth hearth_at(const Site& site);
/// The highest tier whose prowlers keep away.
int defence_of(const Site& site);

}  // namespace lw::island
