// data/island/body.json. Chances and shares are in percent, and rates are by the hour.
#pragma once

#include "island/kinds.hpp"

namespace lw::island {

/// A figure that follows an attribute in a straight line, through its basic and its highest value.
struct Slope {
  Decimal at_basic;
  Decimal at_most;
};
BOOST_DESCRIBE_STRUCT(Slope, (), (at_basic, at_most))

struct AttributeRules {
  int basic = 0;
  int most = 0;
  /// The next point takes this much training, plus the points that there are.
  int training_cost = 0;
  int worst_modifier = 0;
  /// Of Strength before its modifiers.
  Slope health;
  Slope capacity_kg;
  /// The size of the bars for energy, thirst and hunger.
  Slope bar;
};
BOOST_DESCRIBE_STRUCT(AttributeRules, (),
                      (basic, most, training_cost, worst_modifier, health, capacity_kg, bar))

struct BarRules {
  Decimal thirst;
  Decimal hunger;
  int percent_asleep = 0;
  /// How fast thirst and hunger grow at each body temperature.
  std::map<Temperature, int> thirst_percent;
  std::map<Temperature, int> hunger_percent;
  /// What the torso loses for each point that a bar cannot take.
  Decimal damage_for_energy;
  Decimal damage_for_thirst;
  Decimal damage_for_hunger;
  int exhausted_below_percent = 0;
  int heals_up_to_percent = 0;
  Decimal healing_awake;
  Decimal energy_resting;
};
BOOST_DESCRIBE_STRUCT(BarRules, (),
                      (thirst, hunger, percent_asleep, thirst_percent, hunger_percent,
                       damage_for_energy, damage_for_thirst, damage_for_hunger,
                       exhausted_below_percent, heals_up_to_percent, healing_awake, energy_resting))

struct PartRules {
  PartKind kind = PartKind::head;
  int health_percent = 0;
  int hit_percent = 0;
  std::vector<Attribute> weakens;
};
BOOST_DESCRIBE_STRUCT(PartRules, (), (kind, health_percent, hit_percent, weakens))

struct WoundRules {
  /// With 0, time does not heal it. A bandage lasts at least this long.
  int minutes = 0;
  /// Taken off the part's highest health.
  int health_percent = 0;
  std::map<PartKind, int> modifier;
  /// A part gets the wound as its health drops below this share.
  int below_percent = 0;
};
BOOST_DESCRIBE_STRUCT(WoundRules, (), (minutes, health_percent, modifier, below_percent))

struct Grade {
  int minutes = 0;
  /// For the conditions that follow a bar.
  int above_percent = 0;
  int modifier = 0;
  Decimal drain;
};
BOOST_DESCRIBE_STRUCT(Grade, (), (minutes, above_percent, modifier, drain))

/// One grade, or one for each severity.
using Grades = std::vector<Grade>;

struct ConditionRules {
  std::vector<Attribute> affects;
  Grades grades;
};
BOOST_DESCRIBE_STRUCT(ConditionRules, (), (affects, grades))

struct NutritionRules {
  int most_in_all = 0;
  int gain = 0;
  int loss = 0;
};
BOOST_DESCRIBE_STRUCT(NutritionRules, (), (most_in_all, gain, loss))

struct Bed {
  Decimal energy;
  Decimal healing;
  std::optional<Condition> leaves;
};
BOOST_DESCRIBE_STRUCT(Bed, (), (energy, healing, leaves))

struct SleepRules {
  int below_energy = 0;
  int minutes = 0;
  int evening_hour = 0;
  int morning_hour = 0;
  int sleepy_after_minutes = 0;
  Bed bare_ground;
};
BOOST_DESCRIBE_STRUCT(SleepRules, (),
                      (below_energy, minutes, evening_hour, morning_hour, sleepy_after_minutes,
                       bare_ground))

struct SkillRules {
  int highest_level = 0;
  int practice_per_level = 0;
  int time_saved_per_level = 0;
  /// For each resource that may come back, its chance by level.
  std::vector<std::vector<int>> refund_chances;
  int find_chance_per_level = 0;
  int find_amount_per_level = 0;
  int harvest_per_level = 0;
  int practice_per_lesson = 0;
};
BOOST_DESCRIBE_STRUCT(SkillRules, (),
                      (highest_level, practice_per_level, time_saved_per_level, refund_chances,
                       find_chance_per_level, find_amount_per_level, harvest_per_level,
                       practice_per_lesson))

struct Arrival {
  std::string location;
  int thirst = 0;
  int hunger = 0;
  int energy = 0;
  int health_percent = 0;
  int nutrition = 0;
  Part injured = Part::head;
  std::string wears;
  std::map<Role, std::map<Skill, int>> levels;
};
BOOST_DESCRIBE_STRUCT(Arrival, (),
                      (location, thirst, hunger, energy, health_percent, nutrition, injured, wears,
                       levels))

struct BodyRules {
  AttributeRules attributes;
  BarRules bars;
  std::map<Part, PartRules> parts;
  std::map<Wound, WoundRules> wounds;
  Grades bleeding;
  std::map<Condition, ConditionRules> conditions;
  NutritionRules nutrition;
  SleepRules sleep;
  SkillRules skills;
  Arrival arrival;
};
BOOST_DESCRIBE_STRUCT(BodyRules, (),
                      (attributes, bars, parts, wounds, bleeding, conditions, nutrition, sleep,
                       skills, arrival))

}  // namespace lw::island
