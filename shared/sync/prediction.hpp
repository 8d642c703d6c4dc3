#pragma once

#include <memory>
#include <vector>

#include "sync/replica.hpp"

namespace lw::sync {

/// What a player who is not the host sees: a copy of the confirmed world, run ahead, with their
/// unconfirmed actions applied.
class Prediction {
 public:
  /// What to do with an action that draws a random number. The host may draw another one, so a
  /// guest waits for it. Cut off, there is nobody to wait for.
  enum class Chance { wait_for_host, decide_here };

  Prediction(const Replica& confirmed, const std::vector<Item>& items, Role role, Chance chance);

  const Game& game() const { return *game_; }
  /// The actions whose outcome is not shown yet.
  const std::vector<Action>& pending() const { return pending_; }

  void run_to(Tick tick) { game_->run_to(tick); }
  void apply(const Item& item);

 private:
  std::unique_ptr<Game> game_;
  Role role_;
  Chance chance_;
  std::vector<Action> pending_;
};

}  // namespace lw::sync
