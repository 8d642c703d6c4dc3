// What has happened to a player, found by comparing one world with the next. The engine need not
// record it, and it shows whoever brought it about.
#pragma once

#include "client/coast/model.hpp"

namespace lw::coast {

struct LevelReached {
  std::string skill;
  int level = 0;
};
struct LessonLearned {
  std::string skill;
};
struct KeepsakeFound {
  std::string keepsake;
};
struct QuestFinished {
  std::string quest;
};
struct ToolWorn {
  std::string item;
};
struct GiftReceived {
  std::string item;
};

/// A Refusal is why an action or the work at a node did not go on.
using News = std::variant<LevelReached, LessonLearned, KeepsakeFound, QuestFinished, ToolWorn,
                          GiftReceived, Refusal>;

std::vector<News> news_between(const World& before, const World& now, Role role);

ui::Node news_sign(const Sight& sight, const News& news);

}  // namespace lw::coast
