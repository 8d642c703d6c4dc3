// Everything that an Island saves.
#pragma once

#include "core/action.hpp"
#include "core/world_base.hpp"
#include "island/kinds.hpp"
#include "island/log.hpp"

namespace lw::island {

struct PartState {
  Decimal health;
  /// The minutes left of each. It is 0 for those that time does not heal.
  std::map<Wound, int> wounds;
};
BOOST_DESCRIBE_STRUCT(PartState, (), (health, wounds))

/// An attribute before its modifiers.
struct Talent {
  int points = 0;
  Decimal training;
};
BOOST_DESCRIBE_STRUCT(Talent, (), (points, training))

struct Body {
  Decimal thirst;
  Decimal hunger;
  Decimal energy;
  std::map<Part, PartState> parts;
  std::map<Attribute, Talent> talents;
  std::map<Skill, Decimal> practice;
  std::map<FoodGroup, int> nutrition;
  /// The minutes left of the conditions that wear off. The others follow from the rest.
  std::map<Condition, int> conditions;
  /// How long heat, cold or rain has lasted without a break, by the condition that it leads to.
  std::map<Condition, int> exposure;
  int minutes_awake = 0;
};
BOOST_DESCRIBE_STRUCT(Body, (),
                      (thirst, hunger, energy, parts, talents, practice, nutrition, conditions,
                       exposure, minutes_awake))

BOOST_DEFINE_ENUM_CLASS(Manner, working, resting, sleeping, travelling)

/// An action that has been chosen, and whose time has not all passed.
struct Task {
  Action action;
  Effort effort;
  Manner manner = Manner::working;
  int minutes_done = 0;
  /// Less than the effort's, if the torso had to pay the rest.
  Decimal energy_paid;
};
BOOST_DESCRIBE_STRUCT(Task, (), (action, effort, manner, minutes_done, energy_paid))

/// Ids of items. It belongs to the player, and so outlives a castaway.
struct Knowledge {
  std::vector<std::string> had;
  std::vector<std::string> tasted;
  std::vector<std::string> made;
};
BOOST_DESCRIBE_STRUCT(Knowledge, (), (had, tasted, made))

struct Castaway {
  /// On a journey, where it began.
  std::string location;
  Body body;
  Pile bag;
  std::map<Slot, Lot> worn;
  std::optional<Task> task;
  /// The task's costs, which come back if nothing comes of it, and what it gives once it is done.
  Goods paid;
  Goods promised;
  /// The other has gone on without them. They count as absent until they next act.
  bool is_left_behind = false;
  int ticks_waited = 0;
  Knowledge knows;
  Log log;
};
BOOST_DESCRIBE_STRUCT(Castaway, (),
                      (location, body, bag, worn, task, paid, promised, is_left_behind,
                       ticks_waited, knows, log))

struct Fighter {
  int at = 0;
  bool has_acted = false;
  bool is_protecting = false;
};
BOOST_DESCRIBE_STRUCT(Fighter, (), (at, has_acted, is_protecting))

/// Spaces count from the left edge, and the animal is always to the right of every fighter.
struct Fight {
  std::string animal;
  int health = 0;
  int at = 0;
  bool has_seen = false;
  /// What a prowler carries off if nobody stands up to it. It is 0 for an animal that was tracked.
  int appetite = 0;
  std::map<Role, Fighter> fighters;
};
BOOST_DESCRIBE_STRUCT(Fight, (), (animal, health, at, has_seen, appetite, fighters))

struct Standing {
  std::string building;
  /// It does nothing until it is repaired.
  bool is_damaged = false;
};
BOOST_DESCRIBE_STRUCT(Standing, (), (building, is_damaged))

struct Construction {
  std::string building;
  int steps_done = 0;
  Goods used;
};
BOOST_DESCRIBE_STRUCT(Construction, (), (building, steps_done, used))

/// What has become of a location.
struct Site {
  std::map<Spot, Pile> piles;
  std::map<Plot, Standing> built;
  std::map<Plot, Construction> unfinished;
  Decimal fuel;
  bool is_burning = false;
  /// In bottles.
  Decimal rainwater;
  int snare_minutes_left = 0;
  /// The minutes until each crop in the garden is ripe.
  std::map<std::string, int> crops;
  std::optional<Fight> fight;
};
BOOST_DESCRIBE_STRUCT(Site, (),
                      (piles, built, unfinished, fuel, is_burning, rainwater, snare_minutes_left,
                       crops, fight))

struct Stock {
  int left = 0;
  int minutes_grown = 0;
};
BOOST_DESCRIBE_STRUCT(Stock, (), (left, minutes_grown))

struct World : WorldBase {
  /// Counted from the midnight before the wreck. Ticks do not move it: see clock.hpp.
  int minute = 0;
  Weather weather = Weather::clear;
  int weather_minutes_left = 0;
  bool is_untrained = false;
  /// How many pieces that wear out there have been, which gives each its number.
  int pieces_made = 0;
  std::map<Role, Castaway> castaways;
  std::map<std::string, Site> sites;
  std::map<std::string, Stock> stocks;

  int day() const { return minute / minutes_per_day + 1; }
  int hour() const { return minute / minutes_per_hour % hours_per_day; }
  /// This minute's part of a rate by the hour.
  Decimal share_of(Decimal per_hour) const { return per_hour.slice(minute, minutes_per_hour); }

  /// Where a castaway is, or has set out from.
  Site& site_of(Role role) { return sites.at(castaways.at(role).location); }
  const Site& site_of(Role role) const { return sites.at(castaways.at(role).location); }
};
BOOST_DESCRIBE_STRUCT(World, (WorldBase),
                      (minute, weather, weather_minutes_left, is_untrained, pieces_made, castaways,
                       sites, stocks))

}  // namespace lw::island
