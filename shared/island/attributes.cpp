#include "island/attributes.hpp"

namespace lw::island {
namespace {

/// All but those that depend on the size of the bars, which depends on these.
Conditions steady_conditions(const Body& body) {
  Conditions conditions;
  for (const auto& [condition, minutes] : body.conditions) {
    conditions[condition] = severity_for(rules().body.conditions.at(condition).grades, minutes);
  }
  if (any_in(body.nutrition, [](const auto& group) { return group.second == 0; })) {
    conditions[Condition::malnutrition] = Severity::light;
  }
  if (body.minutes_awake >= rules().body.sleep.sleepy_after_minutes) {
    conditions[Condition::sleepy] = Severity::light;
  }
  return conditions;
}

void add_bar_condition(Conditions& conditions, Condition condition, Decimal bar, Decimal size) {
  const Grades& grades = rules().body.conditions.at(condition).grades;
  for (int grade = 0; grade < length(grades); ++grade) {
    if (bar > size.percent(nth(grades, grade).above_percent)) {
      conditions[condition] = static_cast<Severity>(grade);
    }
  }
}

std::vector<Modifier> modifiers_under(const Body& body, const Conditions& conditions,
                                      Attribute attribute) {
  std::vector<Modifier> modifiers;
  for (const auto& [part, state] : body.parts) {
    for (const auto& [wound, minutes] : state.wounds) {
      const PartRules& rule = rules().body.parts.at(part);
      const int percent = value_or_zero(rules().body.wounds.at(wound).modifier, rule.kind);
      if (percent != 0 && contains(rule.weakens, attribute)) {
        modifiers.push_back({WoundedPart{part, wound}, percent});
      }
    }
  }
  for (const auto& [condition, severity] : conditions) {
    const ConditionRules& rule = rules().body.conditions.at(condition);
    if (contains(rule.affects, attribute)) {
      modifiers.push_back({condition, grade_of(rule.grades, severity).modifier});
    }
  }
  return modifiers;
}

Decimal attribute_under(const Body& body, const Conditions& conditions, Attribute attribute) {
  const AttributeRules& rule = rules().body.attributes;
  int percent = 0;
  for (const Modifier& modifier : modifiers_under(body, conditions, attribute)) {
    percent += modifier.percent;
  }
  const Decimal points = body.talents.at(attribute).points;
  return std::clamp<Decimal>(points + points.percent(std::max(percent, rule.worst_modifier)), 1,
                             rule.most);
}

void train(Castaway& castaway, Attribute attribute, Decimal training) {
  const AttributeRules& rule = rules().body.attributes;
  Talent& talent = castaway.body.talents.at(attribute);
  talent.training += training;
  while (talent.points < rule.most && talent.training >= rule.training_cost + talent.points) {
    talent.training -= rule.training_cost + talent.points;
    ++talent.points;
    castaway.log.note({Happening::grew, name_of(attribute), talent.points});
  }
  if (talent.points >= rule.most) {
    talent.training = 0;
  }
}

}  // namespace

Conditions conditions_of(const Body& body) {
  Conditions conditions = steady_conditions(body);
  const Decimal size = bar_size(body);
  add_bar_condition(conditions, Condition::thirsty, body.thirst, size);
  add_bar_condition(conditions, Condition::starving, body.hunger, size);
  if (body.energy < size.percent(rules().body.bars.exhausted_below_percent)) {
    Severity& dizziness = conditions[Condition::dizzy];
    dizziness = std::max(dizziness, Severity::medium);
  }
  return conditions;
}

Severity severity_for(const Grades& grades, int minutes_left) {
  const int outlasted =
      count_in(grades, [&](const Grade& grade) { return minutes_left > grade.minutes; });
  return static_cast<Severity>(std::min(outlasted, length(grades) - 1));
}

const Grade& grade_of(const Grades& grades, Severity severity) {
  return nth(grades, std::min(static_cast<int>(severity), length(grades) - 1));
}

std::vector<Modifier> modifiers_of(const Body& body, Attribute attribute) {
  return modifiers_under(body, conditions_of(body), attribute);
}

Decimal attribute_of(const Body& body, Attribute attribute) {
  return attribute_under(body, conditions_of(body), attribute);
}

Decimal value_at(const Slope& slope, Decimal attribute) {
  const AttributeRules& rule = rules().body.attributes;
  return slope.at_basic +
         (slope.at_most - slope.at_basic) * (attribute - rule.basic) / (rule.most - rule.basic);
}

int bar_size(const Body& body) {
  const Decimal endurance = attribute_under(body, steady_conditions(body), Attribute::endurance);
  return value_at(rules().body.attributes.bar, endurance).rounded();
}

Decimal capacity_kg(const Body& body) {
  return value_at(rules().body.attributes.capacity_kg, attribute_of(body, Attribute::strength));
}

int level_of(const Body& body, Skill skill) {
  const SkillRules& rule = rules().body.skills;
  return std::min(value_or_zero(body.practice, skill).floor() / rule.practice_per_level,
                  rule.highest_level);
}

void practise(Castaway& castaway, Skill skill, Decimal points) {
  const SkillRules& rule = rules().body.skills;
  const int before = level_of(castaway.body, skill);
  Decimal& practice = castaway.body.practice[skill];
  practice = std::min<Decimal>(practice + points, rule.highest_level * rule.practice_per_level);
  if (const int level = level_of(castaway.body, skill); level > before) {
    castaway.log.note({Happening::learnt, name_of(skill), level});
  }
}

void learn_from(Castaway& castaway, const Effort& effort, Decimal share) {
  for (const auto& [attribute, points] : effort.trains) {
    train(castaway, attribute, share * points);
  }
  for (const auto& [skill, points] : effort.practice) {
    practise(castaway, skill, share * points);
  }
}

}  // namespace lw::island
