#include "tests/support/coast_bot.hpp"

#include "coast/actions.hpp"
#include "coast/ground.hpp"
#include "coast/guide/guide.hpp"
#include "coast/skills.hpp"
#include "core/action_table.hpp"
#include "core/notices.hpp"

namespace lw::test {
namespace {

constexpr int ticks_per_minute = 60 * ticks_per_second;

/// The move itself, or the walk that has to come first.
Action first_step(const coast::Player& player, const coast::Move& move) {
  const bool walks_by_itself = move.action.type() == coast::Gather::action_type;
  const bool is_ready =
      move.thing == nullptr || walks_by_itself || is_in_reach(player, *move.thing);
  return is_ready ? move.action : make_action(coast::WalkTo{move.thing->at});
}

}  // namespace

CoastBot::CoastBot(std::unique_ptr<Game> game, Roles playing)
    : game_(std::move(game)), playing_(std::move(playing)) {
  game_->perform(std::nullopt, as_action(Presence{playing_}));
}

bool CoastBot::play_until(const Goal& goal, int most_minutes) {
  while (!goal(world())) {
    if (minutes() >= most_minutes) {
      return false;
    }
    game_->run_to(game_->tick() + ticks_per_second);
    for (const Role role : playing_) {
      look_and_tap(role);
    }
    count_firsts();
  }
  return true;
}

int CoastBot::minutes() const {
  return static_cast<int>(game_->tick() / ticks_per_minute);
}

int CoastBot::longest_lull_minutes() const {
  return static_cast<int>((longest_lull_ + ticks_per_minute - 1) / ticks_per_minute);
}

void CoastBot::look_and_tap(Role role) {
  const coast::Player& player = world().players.at(role);
  int& idle = idle_ticks_[role];
  idle = player.task || player.walker.is_walking() ? 0 : idle + ticks_per_second;
  if (idle < looking_ticks) {
    return;
  }
  idle = 0;
  if (const std::optional<coast::Move> move = coast::advise(world(), role).move) {
    const Action action = first_step(player, *move);
    if (const Verdict refusal = game_->perform(role, action)) {
      refusals_.push_back(action.type() + action.arguments() + ": " + refusal->reason);
    }
  }
}

void CoastBot::count_firsts() {
  for (const Role role : playing_) {
    const coast::Player& player = world().players.at(role);
    auto& [firsts, last_first] = seen_[role];
    const std::size_t before = firsts.size();
    firsts.insert(world().finished.begin(), world().finished.end());
    firsts.insert(player.met.begin(), player.met.end());
    for (const auto& [item, count] : player.kit.everything()) {
      firsts.insert(item);
    }
    for (const coast::Keepsake& keepsake : coast::rules().keepsakes) {
      if (coast::has_found(player, keepsake)) {
        firsts.insert(keepsake.id);
      }
    }
    for (const auto& [skill, xp] : player.xp) {
      firsts.insert(skill + std::to_string(coast::level_in(player, skill)));
    }
    longest_lull_ = std::max(longest_lull_, game_->tick() - last_first);
    if (firsts.size() > before) {
      last_first = game_->tick();
    }
  }
}

}  // namespace lw::test
