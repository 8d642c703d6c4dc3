// data/island/land.json: the climate, the locations, and what can be done at them.
#pragma once

#include "island/rules/body.hpp"
#include "island/rules/items.hpp"

namespace lw::island {

struct WeatherRules {
  int chance = 0;
  Range hours;
  /// Steps of temperature.
  int shift = 0;
  /// Bottles that a collector catches in an hour. With 0 it is dry.
  int rain = 0;
};
BOOST_DESCRIBE_STRUCT(WeatherRules, (), (chance, hours, shift, rain))

struct Daytime {
  int from_hour = 0;
  Temperature temperature = Temperature::normal;
};
BOOST_DESCRIBE_STRUCT(Daytime, (), (from_hour, temperature))

struct Climate {
  int first_hour = 0;
  Weather first_weather = Weather::clear;
  /// In order, from midnight.
  std::vector<Daytime> day;
  std::map<Weather, WeatherRules> weather;
  /// How long the worst heat or cold can be borne.
  int bearable_minutes = 0;
  int wet_after_minutes = 0;
  int drying_speed_in_heat = 0;
};
BOOST_DESCRIBE_STRUCT(Climate, (),
                      (first_hour, first_weather, day, weather, bearable_minutes, wet_after_minutes,
                       drying_speed_in_heat))

struct Location {
  std::string id;
  std::vector<std::string> buildings;
};
BOOST_DESCRIBE_STRUCT(Location, (), (id, buildings))

/// It can be walked both ways.
struct Path {
  std::string from;
  std::string to;
  Effort effort;
};
BOOST_DESCRIBE_STRUCT(Path, (), (from, to, effort))

struct StockRules {
  std::string id;
  int full = 0;
  /// For each one. With 0 nothing comes back.
  int regrow_minutes = 0;
};
BOOST_DESCRIBE_STRUCT(StockRules, (), (id, full, regrow_minutes))

/// Each item of a find has this chance of being another.
struct Mistake {
  std::string item;
  int chance = 0;
};
BOOST_DESCRIBE_STRUCT(Mistake, (), (item, chance))

struct Find {
  std::string item;
  /// Without one it is certain.
  std::optional<int> chance;
  Range amount;
  /// Each item found is taken from it.
  std::optional<std::string> stock;
  std::optional<Mistake> mistake;
};
BOOST_DESCRIBE_STRUCT(Find, (), (item, chance, amount, stock, mistake))

struct Gathering {
  std::string id;
  std::string location;
  Effort effort;
  Goods needs;
  /// The chance that the attempt succeeds is the sum of these. With none it is certain.
  std::map<Attribute, Slope> success;
  /// A stock that every attempt takes one from.
  std::optional<std::string> spends;
  /// A hidden stock that every success takes one from.
  std::optional<std::string> catches;
  /// Success is a trail, which starts a fight.
  bool is_tracking = false;
  std::vector<Find> finds;
};
BOOST_DESCRIBE_STRUCT(Gathering, (),
                      (id, location, effort, needs, success, spends, catches, is_tracking, finds))

/// Something small that a location or a building offers: a drink, a wash, a seat by the fire.
struct Comfort {
  std::string id;
  std::optional<std::string> location;
  std::optional<Plot> plot;
  std::optional<State> offered_if;
  Effort effort;
  Goods needs;
  Goods costs;
  Goods gives;
  /// From the collector, in hundredths of a bottle.
  int rainwater = 0;
  std::optional<Meal> meal;
  /// The minutes taken off each. Bearing heat or cold starts over with it.
  std::map<Condition, int> eases;
};
BOOST_DESCRIBE_STRUCT(Comfort, (),
                      (id, location, plot, offered_if, effort, needs, costs, gives, rainwater, meal,
                       eases))

struct LandRules {
  Climate climate;
  std::vector<Location> locations;
  std::vector<Path> paths;
  /// Agility makes a journey take from so much of its time to so much.
  Range travel_percent;
  /// Perception multiplies the chance of a find by this.
  Slope find_factor;
  int best_chance = 0;
  std::vector<StockRules> stocks;
  std::vector<Gathering> gatherings;
  std::vector<Comfort> comforts;
};
BOOST_DESCRIBE_STRUCT(LandRules, (),
                      (climate, locations, paths, travel_percent, find_factor, best_chance, stocks,
                       gatherings, comforts))

}  // namespace lw::island
