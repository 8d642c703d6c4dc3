#include "island/wounds.hpp"

#include <array>

#include "island/attributes.hpp"

namespace lw::island {
namespace {

constexpr std::array bandageable{Wound::injured, Wound::burnt, Wound::bleeding};

int with_dose(int minutes_left, const Grades& grades, Severity severity) {
  return std::min(minutes_left + grade_of(grades, severity).minutes, grades.back().minutes);
}

}  // namespace

bool has_wound(const Body& body, Part part, Wound wound) {
  return body.parts.at(part).wounds.contains(wound);
}

bool is_sound(const Body& body, Part part) {
  return !has_wound(body, part, Wound::fractured) && !has_wound(body, part, Wound::splinted) &&
         !has_wound(body, part, Wound::missing);
}

bool is_limb(Part part) {
  const PartKind kind = rules().body.parts.at(part).kind;
  return kind == PartKind::arm || kind == PartKind::leg;
}

bool is_dead(const Body& body) {
  return body.parts.at(Part::head).health == 0 || body.parts.at(Part::torso).health == 0;
}

Decimal full_health(const Body& body) {
  return value_at(rules().body.attributes.health, body.talents.at(Attribute::strength).points);
}

Decimal full_health(const Body& body, Part part) {
  return full_health(body).percent(rules().body.parts.at(part).health_percent);
}

Decimal health_limit(const Body& body, Part part) {
  if (has_wound(body, part, Wound::missing)) {
    return 0;
  }
  int percent = 100;
  for (const auto& [wound, minutes] : body.parts.at(part).wounds) {
    percent -= rules().body.wounds.at(wound).health_percent;
  }
  // Injured, burnt and fractured add up to everything, and only damage is to cost a limb.
  return std::max<Decimal>(full_health(body, part).percent(percent), 1);
}

Decimal health_of(const Body& body) {
  Decimal health;
  for (const auto& [part, state] : body.parts) {
    health += state.health;
  }
  return health;
}

void hurt(Castaway& castaway, Part part, Decimal damage) {
  PartState& state = castaway.body.parts.at(part);
  if (damage <= 0 || state.health == 0) {
    return;
  }
  const Decimal before = state.health;
  state.health = std::max<Decimal>(before - damage, 0);
  if (state.health == 0 && is_limb(part)) {
    state.wounds.clear();
    inflict(castaway, part, Wound::missing);
    return;
  }
  // A part that has the wound already, treated or not, gets it anew only by crossing the line.
  const auto has_dropped_to = [&](Wound wound, Wound treated) {
    const int percent = rules().body.wounds.at(wound).below_percent;
    const Decimal line = full_health(castaway.body, part).percent(percent);
    const bool has_it = state.wounds.contains(wound) || state.wounds.contains(treated);
    return state.health < line && (before >= line || !has_it);
  };
  if (has_dropped_to(Wound::injured, Wound::bandaged)) {
    inflict(castaway, part, Wound::injured);
  }
  if (is_limb(part) && has_dropped_to(Wound::fractured, Wound::splinted)) {
    inflict(castaway, part, Wound::fractured);
  }
}

void inflict(Castaway& castaway, Part part, Wound wound) {
  PartState& state = castaway.body.parts.at(part);
  if (state.wounds.contains(Wound::missing)) {
    return;
  }
  if (!state.wounds.contains(wound)) {
    castaway.log.note({.what = Happening::hurt, .about = name_of(part), .wound = wound});
  }
  state.wounds.erase(wound == Wound::fractured ? Wound::splinted : Wound::bandaged);
  state.wounds[wound] = rules().body.wounds.at(wound).minutes;
  state.health = std::min(state.health, health_limit(castaway.body, part));
}

void cause_bleeding(Castaway& castaway, Part part, Severity severity) {
  std::map<Wound, int>& wounds = castaway.body.parts.at(part).wounds;
  if (wounds.contains(Wound::missing)) {
    return;
  }
  const int minutes =
      with_dose(value_or_zero(wounds, Wound::bleeding), rules().body.bleeding, severity);
  inflict(castaway, part, Wound::injured);
  inflict(castaway, part, Wound::bleeding);
  wounds[Wound::bleeding] = minutes;
}

void add_dose(Body& body, Condition condition, Severity severity) {
  int& minutes = body.conditions[condition];
  minutes = with_dose(minutes, rules().body.conditions.at(condition).grades, severity);
}

bool needs_bandage(const Body& body, Part part) {
  return any_in(bandageable, [&](Wound wound) { return has_wound(body, part, wound); });
}

void put_on_bandage(Body& body, Part part) {
  std::map<Wound, int>& wounds = body.parts.at(part).wounds;
  int minutes = rules().body.wounds.at(Wound::bandaged).minutes;
  for (const Wound wound : bandageable) {
    minutes = std::max(minutes, (Decimal(value_or_zero(wounds, wound)) / 2).rounded());
    wounds.erase(wound);
  }
  wounds[Wound::bandaged] = minutes;
}

void put_on_splint(Body& body, Part part) {
  std::map<Wound, int>& wounds = body.parts.at(part).wounds;
  wounds.erase(Wound::fractured);
  wounds[Wound::splinted] = rules().body.wounds.at(Wound::splinted).minutes;
}

Decimal drain_of(const Body& body) {
  const auto drain_for = [](const Grades& grades, int minutes_left) {
    return minutes_left == 0 ? 0 : grade_of(grades, severity_for(grades, minutes_left)).drain;
  };
  Decimal drain;
  for (const auto& [condition, minutes] : body.conditions) {
    drain += drain_for(rules().body.conditions.at(condition).grades, minutes);
  }
  for (const auto& [part, state] : body.parts) {
    drain += drain_for(rules().body.bleeding, value_or_zero(state.wounds, Wound::bleeding));
  }
  return drain;
}

void heal(Body& body, Decimal health) {
  const Decimal share = health / length(body.parts);
  for (auto& [part, state] : body.parts) {
    state.health = std::min(state.health + share, health_limit(body, part));
  }
}

void age_wounds_by_a_minute(Body& body) {
  for (auto& [part, state] : body.parts) {
    std::erase_if(state.wounds, [](const auto& wound) { return wound.second == 1; });
    for (auto& [wound, minutes] : state.wounds) {
      elapse(minutes);
    }
  }
}

}  // namespace lw::island
