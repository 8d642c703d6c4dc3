#pragma once

#include <functional>
#include <set>

#include "village/guide/guide.hpp"
#include "village/village.hpp"

namespace lw::test {

/// How long a clumsy hand is busy with an action, once it has found where to do it. A test of the
/// mini-games holds these figures to what it measures.
int hands_on_seconds(const Offer& offer);

/// Plays a village at a person's pace, and does nothing but what the guide says.
class GuidedBot {
 public:
  struct Record {
    int hands_on_seconds = 0;

    /// Into the first sitting.
    std::optional<int> first_minigame_second;
    std::optional<int> first_gain_second;
  };

  enum class Goal {
    /// The bridge, the first five projects, ten villagers with beds, and each piece of furniture.
    first_village,
    /// That, and every region, project, find, station, villager and wish of the scenario.
    everything
  };

  /// The moment when the goal was reached.
  struct Finish {
    int day = 0;
    /// The longest that the guide had nothing for a player, up to then.
    int longest_idle_seconds = 0;
  };

  /// A shaky builder's first bridge sags.
  GuidedBot(village::World world, bool is_shaky_builder, Goal goal = Goal::first_village);

  void sit(const Roles& present, int minutes);
  void stay_away(int minutes);

  const village::World& world() const { return village::world_of(*game_); }
  const Record& record(Role role) const { return records_.at(role); }
  const std::optional<Finish>& finish() const { return finish_; }
  /// What the village still lacks of the goal.
  std::vector<std::string> unfinished() const;
  /// The days on which it first met a region, project, find, station, villager or wish.
  const std::set<int>& days_with_news() const { return days_with_news_; }

  /// Is shown every piece of guidance that the bot reads.
  std::function<void(const village::World&, Role, const village::Guidance&)> observer;
  bool stops_when_finished = true;

 private:
  struct Hands {
    std::optional<Action> action;
    int seconds_left = 0;
    int idle_seconds = 0;
  };

  void play_one_second(Role role, Hands& hands);
  void take_up(Role role, Hands& hands, const Offer& offer);

  std::unique_ptr<Game> game_;
  bool is_shaky_builder_;
  Goal goal_;
  std::map<Role, Record> records_{{Role::builder, {}}, {Role::keeper, {}}, {Role::cook, {}}};
  int things_met_ = 0;
  std::set<int> days_with_news_;
  int seconds_ = 0;
  int longest_idle_seconds_ = 0;
  std::optional<Finish> finish_;
};

}  // namespace lw::test
