#pragma once

#include <memory>

#include "core/game.hpp"
#include "sync/log.hpp"

namespace lw::sync {

/// A world together with its position in the log. The host writes entries with it; guests and the
/// server follow them with it.
class Replica {
 public:
  /// A world that nothing has happened to yet, or that begins a new life at `seq`.
  explicit Replica(std::unique_ptr<Game> game, Seq seq = 0, Ledger ledger = {});
  /// Throws BadInput if the snapshot does not load.
  Replica(const History& history, LoadGame load);

  const Game& game() const { return *game_; }
  Seq seq() const { return seq_; }
  const Ledger& ledger() const { return ledger_; }
  bool has(const ActionId& id) const { return ledger_.has(id); }
  Snapshot snapshot() const;
  Replica clone() const { return Replica(game_->clone(), seq_, ledger_); }

  void run_to(Tick tick) { game_->run_to(tick); }

  /// Runs the clock up to the item if that lies ahead, so that untouched history replays exactly.
  Entry order(Role role, const Item& item);
  Entry order_notice(const Action& notice);
  void follow(const Entry& entry);

 private:
  Entry decide(Entry entry);
  void mark(const Entry& entry);

  std::unique_ptr<Game> game_;
  Seq seq_;
  Ledger ledger_;
};

/// Runs a game up to the time of an item, by no more than one leap.
void run_up_to(Game& game, Tick tick);

}  // namespace lw::sync
