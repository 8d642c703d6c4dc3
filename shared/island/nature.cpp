#include "island/nature.hpp"

#include "island/bag.hpp"
#include "island/camp.hpp"
#include "island/climate.hpp"
#include "island/company.hpp"
#include "island/threat.hpp"

namespace lw::island {
namespace {

void regrow(World& world) {
  for (const StockRules& rule : rules().land.stocks) {
    if (rule.regrow_minutes == 0) {
      continue;
    }
    Stock& stock = world.stocks.at(rule.id);
    if (stock.left < rule.full && ++stock.minutes_grown >= rule.regrow_minutes) {
      stock = {.left = stock.left + 1};
    }
  }
}

void decay(const World& world, Site& site) {
  Pile& ground = site.piles.at(Spot::ground);
  const bool is_sheltered = has_roof(site);
  for (Lot& lot : ground) {
    ++lot.minutes_on_ground;
    burn_a_minute(world, lot, is_sheltered);
  }
  std::erase_if(ground, [](const Lot& lot) {
    // Lifetimes are whole hours, which saves most of the looking up.
    const bool is_due = lot.minutes_on_ground % minutes_per_hour == 0 &&
                        lot.minutes_on_ground >= item_of(lot).decay_hours * minutes_per_hour;
    return is_due || is_worn_out(lot);
  });
}

void collect_rain(const World& world, Site& site) {
  const int holds = figure_on(site, Plot::collector, &Building::holds_bottles);
  const int rain = rules().land.climate.weather.at(world.weather).rain;
  if (site.rainwater < holds) {
    site.rainwater = std::min<Decimal>(site.rainwater + world.share_of(rain), holds);
  }
}

void pass_site_minute(const World& world, Site& site) {
  decay(world, site);
  collect_rain(world, site);
  if (site.is_burning) {
    site.fuel = std::max<Decimal>(site.fuel - world.share_of(hearth_at(site).burns), 0);
  }
  elapse(site.snare_minutes_left);
  if (working_on(site, Plot::garden) != nullptr) {
    for (auto& [crop, minutes_left] : site.crops) {
      elapse(minutes_left);
    }
  }
}

void put_out_fires(World& world) {
  for (auto& [location, site] : world.sites) {
    if (site.is_burning &&
        (site.fuel == 0 || (is_raining(world) && !hearth_at(site).is_rainproof))) {
      site.is_burning = false;
      tell_those_at(world, location, {Happening::fire_went_out});
    }
  }
}

}  // namespace

void burn_a_minute(const World& world, Lot& lot, bool is_under_roof) {
  if (lot.is_lit && is_raining(world) && !is_under_roof) {
    lot.is_lit = false;
  }
  if (lot.is_lit) {
    wear_down(lot, world.share_of(item_of(lot).burns));
  }
}

void pass_island_minute(World& world) {
  regrow(world);
  for (auto& [location, site] : world.sites) {
    pass_site_minute(world, site);
  }
  ++world.minute;
  if (elapse(world.weather_minutes_left)) {
    begin_weather(world, draw_weather(world.random));
    if (world.weather == Weather::stormy) {
      batter_buildings(world);
    }
  }
  put_out_fires(world);
}

}  // namespace lw::island
