// What each "?" explains.
#include "client/island/looks.hpp"
#include "client/island/panels.hpp"
#include "client/island/rows.hpp"
#include "island/bag.hpp"
#include "island/prowess.hpp"

namespace lw::island {
namespace {

using namespace ui;

/// Its words are `sum.KEY`.
Fact term(const Sight& sight, const std::string& pictured, const std::string& key,
          std::string value) {
  return {{picture_of(pictured), sight.say("sum." + key)}, std::move(value)};
}

std::vector<Facts> breakdown_of(const Sight& sight, Attribute attribute) {
  const Body& body = sight.me().body;
  const Talent& talent = body.talents.at(attribute);
  const std::string id = name_of(attribute);
  Facts sum{term(sight, "body", "own", std::to_string(talent.points))};
  for (const Modifier& modifier : modifiers_of(body, attribute)) {
    sum.push_back(fact_of(sight, modifier));
  }
  sum.push_back(term(sight, id, "now", figure(sight, attribute_of(body, attribute))));
  const int cost = rules().body.attributes.training_cost + talent.points;
  return {sum,
          {term(sight, "teach", "training",
                figure(sight, talent.training, 0) + " / " + std::to_string(cost))}};
}

Facts gains_at(const Sight& sight, Skill skill, int level) {
  const SkillRules& rule = rules().body.skills;
  const auto per_level = [&](int percent) { return signed_percentage(sight, percent * level); };
  if (skill == Skill::fighting) {
    const Edge edge = edge_at_level(level);
    return {term(sight, "accuracy", "accuracy", signed_percentage(sight, edge.accuracy)),
            term(sight, "damage", "damage", signed_figure(sight, edge.damage)),
            term(sight, "protect", "protecting", signed_figure(sight, protection_at_level(level)))};
  }
  if (skill == Skill::farming) {
    return {term(sight, "harvest", "harvest", per_level(rule.harvest_per_level))};
  }
  if (skill == Skill::foraging) {
    return {term(sight, "perception", "find_chance", per_level(rule.find_chance_per_level)),
            term(sight, "bag", "find_amount", per_level(rule.find_amount_per_level))};
  }
  Facts gains{term(sight, "time", "time", per_level(-rule.time_saved_per_level))};
  for (const std::vector<int>& chances : rule.refund_chances) {
    const bool is_first = &chances == &rule.refund_chances.front();
    if (is_first || nth(chances, level) > 0) {
      gains.push_back(term(sight, "take", is_first ? "refund" : "second_refund",
                           percentage(sight, nth(chances, level))));
    }
  }
  return gains;
}

std::vector<Facts> breakdown_of(const Sight& sight, Skill skill) {
  const int level = level_of(sight.me().body, skill);
  std::vector<Facts> levels;
  for (int shown = level; shown <= std::min(level + 1, rules().body.skills.highest_level);
       ++shown) {
    Facts gains = gains_at(sight, skill, shown);
    gains.insert(gains.begin(),
                 term(sight, name_of(skill), shown == level ? "this_level" : "next_level",
                      std::to_string(shown)));
    levels.push_back(gains);
  }
  return levels;
}

std::vector<Facts> sums_of(const Sight& sight, const Attack& attack, const std::string& weapon) {
  const Facts accuracy{
      term(sight, "body", "base", percentage(sight, attack.bare.accuracy)),
      term(sight, weapon, weapon, signed_percentage(sight, attack.by_weapon.accuracy)),
      term(sight, "fighting", "skill", signed_percentage(sight, attack.by_skill.accuracy)),
      term(sight, "agility", "agility", "×" + figure(sight, attack.aim, 2)),
      term(sight, "accuracy", "accuracy", percentage(sight, attack.accuracy))};
  const Facts damage{
      term(sight, "body", "base", std::to_string(attack.bare.damage)),
      term(sight, weapon, weapon, signed_figure(sight, attack.by_weapon.damage)),
      term(sight, "fighting", "skill", signed_figure(sight, attack.by_skill.damage)),
      term(sight, "strength", "strength", signed_figure(sight, attack.damage_by_strength)),
      term(sight, "damage", "damage", span_of(damage_range(attack.most_damage)))};
  return {accuracy, damage};
}

std::vector<Facts> breakdown_of(const Sight& sight, Prowess prowess) {
  const Castaway& me = sight.me();
  if (prowess == Prowess::melee) {
    return sums_of(sight, melee_of(me), "attack");
  }
  if (prowess == Prowess::ranged) {
    const std::optional<Attack> shot = ranged_of(me);
    return shot ? sums_of(sight, *shot, "shoot") : std::vector<Facts>{};
  }
  Facts sum;
  for (const auto& [slot, lot] : me.worn) {
    if (const std::optional<Clothing>& clothing = item_of(lot).clothing) {
      sum.push_back(
          {{picture_of(lot), sight.name(lot.item)}, signed_figure(sight, clothing->armor)});
    }
  }
  sum.push_back(term(sight, "armor", "now", std::to_string(armor_of(me, false))));
  return {sum, {term(sight, "protect", "protecting", std::to_string(armor_of(me, true)))}};
}

std::vector<Facts> breakdown_of(const Sight& sight, Condition condition) {
  const ConditionRules& rule = rules().body.conditions.at(condition);
  const Grade& grade =
      grade_of(rule.grades, value_or_zero(conditions_of(sight.me().body), condition));
  Facts effects;
  for (const Attribute attribute : rule.affects) {
    const std::string id = name_of(attribute);
    effects.push_back({{picture_of(id), sight.name(id)}, signed_percentage(sight, grade.modifier)});
  }
  if (grade.drain > 0) {
    effects.push_back(term(sight, "health", "drain", figure(sight, 0 - grade.drain)));
  }
  return {effects};
}

}  // namespace

Node breakdown_sheet(const Sight& sight, const Explain& explain) {
  const auto sheet_for = [&](const auto& topic) {
    const std::string id = name_of(topic);
    std::vector<Node> parts{sentence("remark whole-width", sight.say("about." + id))};
    for (const Facts& facts : breakdown_of(sight, topic)) {
      parts.push_back(facts.empty() ? Node{} : box("inset", {fact_list(facts)}));
    }
    return sheet(sight.words, sight.name(id), sight.send(OpenSheet{}), parts);
  };
  return std::visit(sheet_for, explain.topic);
}

}  // namespace lw::island
