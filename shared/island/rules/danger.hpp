// data/island/danger.json: fights, animals and the rising threat.
#pragma once

#include "island/rules/body.hpp"
#include "island/rules/items.hpp"

namespace lw::island {

/// A bonus that holds from a value on, until the next step.
struct Step {
  int from = 0;
  int bonus = 0;
};
BOOST_DESCRIBE_STRUCT(Step, (), (from, bonus))

struct AttackRules {
  Edge bare;
  /// Agility multiplies the accuracy by this.
  Slope aim;
};
BOOST_DESCRIBE_STRUCT(AttackRules, (), (bare, aim))

struct FightRules {
  int field = 0;
  int start_from_edge = 0;
  AttackRules melee;
  AttackRules ranged;
  int best_accuracy = 0;
  int least_damage_percent = 0;
  int accuracy_per_level = 0;
  std::vector<Step> damage_by_level;
  std::vector<Step> damage_by_strength;
  std::vector<Step> protection_by_level;
  int practice = 0;
  int wander_chance = 0;
  int runs_at_health_percent = 0;
  /// One hit leaves a point of health to a part that had this much.
  int spared_from_health = 0;
};
BOOST_DESCRIBE_STRUCT(FightRules, (),
                      (field, start_from_edge, melee, ranged, best_accuracy, least_damage_percent,
                       accuracy_per_level, damage_by_level, damage_by_strength, protection_by_level,
                       practice, wander_chance, runs_at_health_percent, spared_from_health))

/// What an animal does once it has seen somebody.
BOOST_DEFINE_ENUM_CLASS(Pattern, flee, stand, passive, fight)

struct Animal {
  std::string id;
  int health = 1;
  int vision = 0;
  Pattern pattern = Pattern::passive;
  bool is_flying = false;
  Edge attack;
  /// That a bite which does damage also bleeds.
  int bleed_chance = 0;
  int trail_chance = 0;
  bool can_be_snared = false;
  std::map<std::string, Range> reward;
};
BOOST_DESCRIBE_STRUCT(Animal, (),
                      (id, health, vision, pattern, is_flying, attack, bleed_chance, trail_chance,
                       can_be_snared, reward))

struct Tier {
  int from_day = 0;
  std::string prowler;
  /// For each night.
  int prowl_chance = 0;
  /// How many things to eat it carries off.
  int appetite = 0;
  /// For each storm, and each building that is too weak.
  int damage_chance = 0;
};
BOOST_DESCRIBE_STRUCT(Tier, (), (from_day, prowler, prowl_chance, appetite, damage_chance))

struct DangerRules {
  FightRules fights;
  std::vector<Animal> animals;
  /// The stock that tracking and the snare draw on.
  std::string population;
  std::vector<Tier> tiers;
  /// A tier is announced at this hour of its first day, and of the day before.
  int warning_hour = 0;
  int prowl_hour = 0;
};
BOOST_DESCRIBE_STRUCT(DangerRules, (),
                      (fights, animals, population, tiers, warning_hour, prowl_hour))

}  // namespace lw::island
