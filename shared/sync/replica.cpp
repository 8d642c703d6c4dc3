#include "sync/replica.hpp"

#include <algorithm>

namespace lw::sync {

void run_up_to(Game& game, Tick tick) {
  game.run_to(std::min(tick, game.tick() + max_tick_leap));
}

Replica::Replica(std::unique_ptr<Game> game, Seq seq, Ledger ledger)
    : game_(std::move(game)), seq_(seq), ledger_(std::move(ledger)) {}

Replica::Replica(const History& history, LoadGame load)
    : game_(load(history.snapshot.save.text)),
      seq_(history.snapshot.seq),
      ledger_(history.snapshot.ledger) {
  for (const Entry& entry : history.log) {
    follow(entry);
  }
  game_->run_to(history.tick);
}

Snapshot Replica::snapshot() const {
  return {.seq = seq_, .tick = game_->tick(), .ledger = ledger_, .save = {game_->save()}};
}

Entry Replica::order(Role role, const Item& item) {
  run_up_to(*game_, item.tick);
  return decide({.role = role, .id = item.id, .action = item.action});
}

Entry Replica::order_notice(const Action& notice) {
  return decide({.action = notice});
}

void Replica::follow(const Entry& entry) {
  game_->run_to(entry.tick);
  if (!entry.refused) {
    game_->perform(entry.role, entry.action);
  }
  mark(entry);
}

Entry Replica::decide(Entry entry) {
  entry.seq = seq_ + 1;
  entry.tick = game_->tick();
  if (const Verdict refusal = game_->perform(entry.role, entry.action)) {
    entry.refused = refusal->reason;
  }
  mark(entry);
  return entry;
}

void Replica::mark(const Entry& entry) {
  seq_ = entry.seq;
  ledger_.note(entry);
}

}  // namespace lw::sync
