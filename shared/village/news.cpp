#include "village/news.hpp"

#include "village/content.hpp"

namespace lw::village {

std::vector<std::string> news_topics() {
  std::vector<std::string> topics{"house", "bridge"};
  for (const ProjectRules& project : rules().projects) {
    topics.push_back(project.id);
  }
  for (const Scenario& scenario : content().scenarios) {
    for (const RegionPlan& region : scenario.regions) {
      topics.push_back(region.id);
    }
  }
  topics.insert(topics.end(), {"supper", "wish", "dish", "ornament"});
  topics.insert(topics.end(), {"newcomer", "furniture", "road", "taught", "grown", "ripe"});
  topics.insert(topics.end(), rules().goods.begin(), rules().goods.end());
  topics.insert(topics.end(), {"planted", "sown", "cared", "basket", "half", "warmed"});
  return topics;
}

void report(World& world, const std::string& who, const Goods& topics) {
  if (total_of(topics) == 0) {
    return;
  }
  add_up(world.today[who], topics);
  for (auto& [role, player] : world.players) {
    if (!contains(world.present, role) && who != name_of(role)) {
      add_up(player.missed[who], topics);
    }
  }
}

void report(World& world, Role role, const Goods& topics) {
  report(world, name_of(role), topics);
}

void add_up(Goods& tally, const Goods& topics) {
  constexpr int most = 999;
  for (const auto& [topic, count] : topics) {
    if (count > 0) {
      tally[topic] = std::min(tally[topic] + count, most);
    }
  }
}

}  // namespace lw::village
