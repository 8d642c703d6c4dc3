#include "client/coast/news.hpp"
#include "client/coast/naming.hpp"
#include "client/coast/panels.hpp"
#include "coast/gathering.hpp"
#include "coast/skills.hpp"

namespace lw::coast {
namespace {

using namespace ui;

Node sign(const std::string& sprite, std::string text) {
  return box("pill note", {picture(sprite), sentence("", std::move(text))})
      .attribute("role", "status");
}

Node sign_for(const Sight& sight, const LevelReached& news) {
  Node node = sign("coast-icon-level-up", sight.say("level", {{"name", sight.name(news.skill)},
                                                              {"n", std::to_string(news.level)}}));
  for (const std::string& item : opened_by(news.skill, news.level)) {
    node.add(picture(picture_of(item)));
  }
  return node;
}

Node sign_for(const Sight& sight, const LessonLearned& news) {
  return sign(picture_of(teacher_of(news.skill).id), sight.say("learned." + news.skill));
}

Node sign_for(const Sight& sight, const KeepsakeFound& news) {
  return button("pill note", sight.send(OpenKeepsakes{news.keepsake}),
                {picture(picture_of(news.keepsake), "face"),
                 span("label", sight.say("found", {{"name", sight.name(news.keepsake)}})),
                 picture("icon-find")})
      .attribute("aria-live", "polite");
}

Node sign_for(const Sight& sight, const QuestFinished& news) {
  return sign(picture_of(news.quest), sight.say("finished." + news.quest));
}

Node sign_for(const Sight& sight, const ToolWorn& news) {
  return sign(picture_of(news.item), sight.say("about." + news.item));
}

Node sign_for(const Sight& sight, const GiftReceived& news) {
  const Role giver = partner_of(sight.role);
  return sign(picture_of(name_of(giver)), sight.say("gift_from." + name_of(giver)))
      .add(picture(picture_of(news.item)));
}

Node sign_for(const Sight& sight, const Refusal& refusal) {
  return sign(refusal.missing.empty() ? "icon-hand" : picture_of(refusal.missing.front().good),
              words_for(sight, refusal));
}

void add_gifts(const World& before, const World& now, Role role, std::vector<News>& news) {
  const Role partner = partner_of(role);
  const std::string giving(GiveItem::action_type);
  if (now.times_done(partner, giving) <= before.times_done(partner, giving)) {
    return;
  }
  for (const auto& [item, count] : before.players.at(partner).kit.everything()) {
    if (now.players.at(partner).kit.count(item) < count) {
      news.emplace_back(GiftReceived{item});
    }
  }
}

}  // namespace

std::vector<News> news_between(const World& before, const World& now, Role role) {
  const Player& was = before.players.at(role);
  const Player& is = now.players.at(role);
  std::vector<News> news;
  for (const std::string& quest : now.finished) {
    if (!contains(before.finished, quest)) {
      news.emplace_back(QuestFinished{quest});
    }
  }
  for (const std::string& skill : rules().skills) {
    if (level_in(is, skill) > level_in(was, skill)) {
      news.emplace_back(LevelReached{skill, level_in(is, skill)});
    }
    if (contains(is.learned, skill) && !contains(was.learned, skill)) {
      news.emplace_back(LessonLearned{skill});
    }
  }
  for (const Keepsake& keepsake : rules().keepsakes) {
    if (has_found(is, keepsake) && !has_found(was, keepsake)) {
      news.emplace_back(KeepsakeFound{keepsake.id});
    }
  }
  add_gifts(before, now, role, news);
  if (!was.task) {
    return news;
  }
  for (const auto& [item, count] : is.kit.everything()) {
    if (count > was.kit.count(item) && mending_of(item) != nullptr) {
      news.emplace_back(ToolWorn{item});
    }
  }
  const bool has_stopped = !is.task && is.zone == was.zone;
  const Verdict obstacle = has_stopped ? may_gather(now, role, was.task->at) : Verdict{};
  if (obstacle && obstacle->reason != reason::nothing_there) {
    news.emplace_back(*obstacle);
  }
  return news;
}

Node news_sign(const Sight& sight, const News& news) {
  return std::visit([&](const auto& alternative) { return sign_for(sight, alternative); }, news);
}

}  // namespace lw::coast
