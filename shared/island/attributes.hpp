// What a body can do: its attributes with their modifiers, and its skills.
#pragma once

#include <variant>

#include "island/content.hpp"
#include "island/world.hpp"

namespace lw::island {

using Conditions = std::map<Condition, Severity>;

/// Those that wear off, and those that follow from the bars, from food and from lack of sleep.
Conditions conditions_of(const Body& body);
/// The severity of what has so many minutes left.
Severity severity_for(const Grades& grades, int minutes_left);
const Grade& grade_of(const Grades& grades, Severity severity);

struct WoundedPart {
  Part part;
  Wound wound;
};

struct Modifier {
  std::variant<Condition, WoundedPart> source;
  int percent = 0;
};

std::vector<Modifier> modifiers_of(const Body& body, Attribute attribute);
Decimal attribute_of(const Body& body, Attribute attribute);
Decimal value_at(const Slope& slope, Decimal attribute);

/// The most energy, thirst and hunger that a body can have.
int bar_size(const Body& body);
Decimal capacity_kg(const Body& body);

int level_of(const Body& body, Skill skill);
void practise(Castaway& castaway, Skill skill, Decimal points);
/// Trains the attributes and practises the skills of an effort, by the share that was done.
void learn_from(Castaway& castaway, const Effort& effort, Decimal share);

}  // namespace lw::island
