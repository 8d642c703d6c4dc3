#include "island/prowess.hpp"

#include "island/attributes.hpp"
#include "island/bag.hpp"
#include "island/wounds.hpp"

namespace lw::island {
namespace {

int bonus_at(const std::vector<Step>& steps, Decimal value) {
  int bonus = 0;
  for (const Step& step : steps) {
    if (value >= step.from) {
      bonus = step.bonus;
    }
  }
  return bonus;
}

Attack attack_with(const Body& body, const AttackRules& way, const Edge& edge) {
  Attack attack{.bare = way.bare,
                .by_weapon = edge,
                .by_skill = edge_at_level(level_of(body, Skill::fighting)),
                .aim = value_at(way.aim, attribute_of(body, Attribute::agility))};
  const int accuracy = way.bare.accuracy + edge.accuracy + attack.by_skill.accuracy;
  attack.accuracy = std::min<Decimal>(accuracy * attack.aim, rules().danger.fights.best_accuracy);
  attack.most_damage = way.bare.damage + edge.damage + attack.by_skill.damage;
  return attack;
}

}  // namespace

Edge edge_at_level(int level) {
  const FightRules& rule = rules().danger.fights;
  return {bonus_at(rule.damage_by_level, level), rule.accuracy_per_level * level};
}

int protection_at_level(int level) {
  return bonus_at(rules().danger.fights.protection_by_level, level);
}

Slot weapon_hand(const Body& body) {
  return is_sound(body, Part::right_arm) ? Slot::right_hand : Slot::left_hand;
}

Attack melee_of(const Castaway& castaway) {
  const FightRules& rule = rules().danger.fights;
  const Lot* weapon = lot_in(castaway, weapon_hand(castaway.body));
  Attack attack =
      attack_with(castaway.body, rule.melee, weapon == nullptr ? Edge{} : item_of(*weapon).edge);
  attack.damage_by_strength =
      bonus_at(rule.damage_by_strength, attribute_of(castaway.body, Attribute::strength));
  attack.most_damage += attack.damage_by_strength;
  return attack;
}

std::optional<Attack> ranged_of(const Castaway& castaway) {
  const Lot* held = lot_in(castaway, Slot::right_hand);
  const Lot* arrows = lot_in(castaway, Slot::quiver);
  if (held == nullptr || !item_of(*held).is_bow || arrows == nullptr) {
    return std::nullopt;
  }
  return attack_with(castaway.body, rules().danger.fights.ranged, item_of(*arrows).edge);
}

int armor_of(const Castaway& castaway, bool is_protecting) {
  const int level = level_of(castaway.body, Skill::fighting);
  return clothing_of(castaway).armor + (is_protecting ? protection_at_level(level) : 0);
}

Range damage_range(int most_damage) {
  const int percent = rules().danger.fights.least_damage_percent;
  return {Decimal(most_damage).percent(percent).ceiling(), most_damage};
}

}  // namespace lw::island
