#include "coast/guide/guide.hpp"

#include "coast/ground.hpp"
#include "coast/place.hpp"
#include "coast/quests.hpp"
#include "coast/skills.hpp"

namespace lw::coast {
namespace {

/// So much is brought to a quest at a time, which keeps it moving and the pack from filling.
constexpr int armful = 20;

Advice for_training(const World& world, Role role, const Entry& entry) {
  Planner planner(world, role);
  if (entry.aim == Aim::meet) {
    return {entry, "", planner.at(entry.id, make_action(Talk{entry.id}))};
  }
  const Lesson& lesson = *find_person(entry.id)->lesson;
  if (entry.aim == Aim::tool) {
    return {entry, lesson.starter, planner.get(lesson.starter, 1)};
  }
  const auto& [item, count] = *lesson.needs.begin();
  if (Place::holding(world, role, item) < count) {
    return {entry, item, planner.get(item, count)};
  }
  return {entry, item,
          planner.at(entry.id, make_action(ShowLesson{entry.id}), {.gives = lesson.gives})};
}

Advice for_quest(const World& world, Role role, const Quest& quest, const std::string& item) {
  Planner planner(world, role);
  // The giver says what it is for. After the boat, this is also what leads to the town.
  if (!contains(world.players.at(role).met, quest.giver)) {
    return {{Aim::quest, quest.id}, "", planner.at(quest.giver, make_action(Talk{quest.giver}))};
  }
  const int wanted = std::min(armful, value_or_zero(lacking_for(world, quest), item));
  return {{Aim::quest, quest.id},
          item,
          Place::holding(world, role, item) < wanted
              ? planner.get(item, wanted)
              : planner.at(quest.giver, make_action(Bring{quest.id}))};
}

/// The training of a skill comes before any work in it.
std::optional<Advice> train_in(const World& world, Role role, const std::string& skill) {
  for (const Entry& entry : journal(world, role)) {
    const bool is_for_skill = entry.aim != Aim::quest && entry.id == teacher_of(skill).id;
    if (!entry.is_done && (entry.aim == Aim::meet || is_for_skill)) {
      return for_training(world, role, entry);
    }
  }
  return std::nullopt;
}

std::optional<Advice> work_for_quests(const World& world, Role role, const std::string& skill) {
  for (const Quest& quest : rules().quests) {
    if (!is_open(world, quest)) {
      continue;
    }
    for (const auto& [item, count] : lacking_for(world, quest)) {
      if (skill_behind(item) == skill) {
        const std::optional<Advice> training = train_in(world, role, skill);
        return training ? training : for_quest(world, role, quest, item);
      }
    }
  }
  return std::nullopt;
}

std::vector<std::string> own_skill_first(Role role) {
  return joined(std::vector{rules().first_skill.at(role)}, rules().skills);
}

}  // namespace

std::vector<Entry> journal(const World& world, Role role) {
  const Player& player = world.players.at(role);
  std::vector<Entry> entries{{Aim::meet, rules().greeter, contains(player.met, rules().greeter)}};
  for (const std::string& skill : own_skill_first(role)) {
    const Person& teacher = teacher_of(skill);
    entries.push_back({Aim::tool, teacher.id, has_tool_from(player, *teacher.lesson)});
    entries.push_back({Aim::lesson, teacher.id, contains(player.learned, skill)});
  }
  for (const Quest& quest : rules().quests) {
    if (is_open(world, quest) || is_finished(world, quest.id)) {
      entries.push_back({Aim::quest, quest.id, is_finished(world, quest.id)});
    }
  }
  return entries;
}

/// A player's own trade comes first. When that is all brought, they help with the other.
Advice advise(const World& world, Role role) {
  const std::string& own = rules().first_skill.at(role);
  if (const std::optional<Advice> training = train_in(world, role, own)) {
    return *training;
  }
  for (const std::string& skill : own_skill_first(role)) {
    if (const std::optional<Advice> advice = work_for_quests(world, role, skill)) {
      return *advice;
    }
  }
  return {{Aim::practice, own}, "", Planner(world, role).practise(own)};
}

}  // namespace lw::coast
