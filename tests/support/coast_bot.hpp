#pragma once

#include <functional>
#include <set>

#include "coast/coast.hpp"

namespace lw::test {

/// Plays the Coast by doing only what the guide says, and stops to look before every tap.
class CoastBot {
 public:
  static constexpr int looking_ticks = 4 * ticks_per_second;
  using Goal = std::function<bool(const coast::World&)>;

  CoastBot(std::unique_ptr<Game> game, Roles playing);
  CoastBot(std::uint32_t seed, Roles playing)
      : CoastBot(coast::game_of(coast::new_world(seed)), std::move(playing)) {}

  /// False if the minutes, counted from the world's start, run out first.
  bool play_until(const Goal& goal, int most_minutes);

  const coast::World& world() const { return coast::world_of(*game_); }
  int minutes() const;
  /// Each refusal that the guide's advice met with.
  const std::vector<std::string>& refusals() const { return refusals_; }
  /// Rounded up, the longest that a player went without a first: an item, a keepsake, a person, a
  /// level or a finished quest.
  int longest_lull_minutes() const;

 private:
  struct Seen {
    std::set<std::string> firsts;
    Tick last_first = 0;
  };

  void look_and_tap(Role role);
  void count_firsts();

  std::unique_ptr<Game> game_;
  Roles playing_;
  std::map<Role, int> idle_ticks_;
  std::vector<std::string> refusals_;
  std::map<Role, Seen> seen_;
  Tick longest_lull_ = 0;
};

}  // namespace lw::test
