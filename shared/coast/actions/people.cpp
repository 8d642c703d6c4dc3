// Talk, lessons and quests.
#include "coast/ground.hpp"
#include "coast/place.hpp"
#include "coast/quests.hpp"
#include "coast/skills.hpp"

namespace lw::coast {
namespace {

template <class Arguments>
std::vector<Arguments> everybody(const World& /*world*/, Role /*role*/) {
  std::vector<Arguments> candidates;
  for (const Person& person : rules().people) {
    candidates.push_back({person.id});
  }
  return candidates;
}

Verdict is_within_earshot(const World& world, const By<Talk>& talk) {
  return find_person(talk.id) == nullptr ? refuse(reason::nothing_there)
                                         : is_near(world.players.at(talk.role), talk.id);
}

/// A teacher gives the starter as often as it goes missing, so nobody is ever stuck without one.
Terms starter_if_lacking(const World& world, const By<Talk>& talk) {
  const std::optional<Lesson>& lesson = find_person(talk.id)->lesson;
  if (!lesson || has_tool_from(world.players.at(talk.role), *lesson)) {
    return {};
  }
  return {.gives = {{lesson->starter, 1}}};
}

void meet(World& world, const By<Talk>& talk) {
  std::vector<std::string>& met = world.players.at(talk.role).met;
  met = joined(met, {talk.id});
}

Verdict has_lesson_to_give(const World& world, const By<ShowLesson>& show) {
  const Person* teacher = find_person(show.id);
  const Player& pupil = world.players.at(show.role);
  if (teacher == nullptr || !teacher->lesson) {
    return refuse(reason::nothing_there);
  }
  return contains(pupil.learned, teacher->lesson->skill) ? refuse(reason::done_already)
                                                         : is_near(pupil, show.id);
}

Terms proof_and_prize(const World& /*world*/, const By<ShowLesson>& show) {
  const Lesson& lesson = *find_person(show.id)->lesson;
  return {.needs = lesson.needs, .gives = lesson.gives};
}

void learn(World& world, const By<ShowLesson>& show) {
  world.players.at(show.role).learned.push_back(find_person(show.id)->lesson->skill);
}

std::vector<Bring> every_quest(const World& /*world*/, Role /*role*/) {
  std::vector<Bring> deliveries;
  for (const Quest& quest : rules().quests) {
    deliveries.push_back({quest.id});
  }
  return deliveries;
}

Goods deliverable(const World& world, Role role, const Quest& quest) {
  Goods goods;
  for (const auto& [item, lacking] : lacking_for(world, quest)) {
    craft::adjust(goods, item, std::min(lacking, Place::holding(world, role, item)));
  }
  return goods;
}

/// Things can be brought to the giver or to the site.
Verdict has_something_to_bring(const World& world, const By<Bring>& bring) {
  const Quest* quest = find_quest(bring.quest);
  if (quest == nullptr || !is_open(world, *quest)) {
    return refuse(is_finished(world, bring.quest) ? reason::done_already : reason::nothing_there);
  }
  const Player& player = world.players.at(bring.role);
  if (Verdict far = is_near(player, quest->giver); far && is_near(player, quest->site)) {
    return far;
  }
  Refusal lack{.reason = std::string(reason::not_enough)};
  for (const auto& [item, count] : lacking_for(world, *quest)) {
    if (player.kit.count(item) > 0) {
      return {};
    }
    lack.missing.push_back({item, 0, count, Place::source_of(world, bring.role, item)});
  }
  // If the rules have come to ask for less, nothing may be lacking.
  return lack.missing.empty() ? Verdict{} : lack;
}

/// It takes the goods itself, because the quest has to know what was paid.
void deliver(World& world, const By<Bring>& bring) {
  const Quest& quest = *find_quest(bring.quest);
  for (const auto& [item, count] : deliverable(world, bring.role, quest)) {
    Place::adjust(world, bring.role, item, -count);
    world.brought[quest.id][item] += count;
  }
  if (!lacking_for(world, quest).empty()) {
    return;
  }
  world.brought.erase(quest.id);
  world.finished.push_back(quest.id);
  for (const Role role : world.roles) {
    Place::adjust(world, role, coin, quest.coins);
  }
}

Terms shown_delivery(const World& world, const By<Bring>& bring) {
  return {.needs = deliverable(world, bring.role, *find_quest(bring.quest))};
}

}  // namespace

void add_people_actions(Actions& actions) {
  actions.add<Talk>({.candidates = everybody<Talk>,
                     .check = is_within_earshot,
                     .terms = starter_if_lacking,
                     .apply = meet});
  actions.add<ShowLesson>({.candidates = everybody<ShowLesson>,
                           .check = has_lesson_to_give,
                           .terms = proof_and_prize,
                           .apply = learn});
  actions.add<Bring>({.candidates = every_quest,
                      .check = has_something_to_bring,
                      .terms = shown_delivery,
                      .apply = deliver});
}

}  // namespace lw::coast
