#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sync/log.hpp"
#include "sync/storage.hpp"

namespace lw::sync {

/// One action as the device stores it. Each has a key of its own, so that two tabs never overwrite
/// each other's.
struct OutboxRecord {
  Life life = 0;
  /// Orders the actions of different page loads.
  std::int64_t position = 0;
  Item item;
};
BOOST_DESCRIBE_STRUCT(OutboxRecord, (), (life, position, item))

/// Put before an action's type, it makes one that no place knows.
inline constexpr std::string_view withdrawn = "withdrawn:";

/// A seat's actions that the server has not yet called saved, oldest first.
class Outbox {
 public:
  Outbox(Storage& storage, const std::string& device, std::string stream);

  int size() const { return static_cast<int>(records_.size()); }
  bool is_empty() const { return records_.empty(); }
  std::vector<Item> items_of(Life life) const;

  /// Takes in what earlier page loads and other tabs have left in the storage.
  void pick_up();
  bool has_more_to_pick_up() const { return !stored_by_others().empty(); }
  Item add(Life life, Tick tick, const Action& action);
  void store_again();
  /// The tick at which the host has played it. Should that be lost, it comes out the same again.
  void note_tick(const ActionId& id, Tick tick);
  /// Gives actions later ticks, for this page load only.
  void postpone(const std::vector<Item>& items);

  /// Turns actions into ones that every world refuses. They are thus settled and told like any
  /// others, also after a reload.
  void withdraw(const std::vector<Item>& items);
  /// Drops refused actions that another tab has already told the player of.
  void forget_told(const Ledger& ledger);
  /// Drops what the ledger holds and what was meant for another life. Returns those of them that
  /// had no effect.
  std::vector<Item> settle(const Ledger& saved, Life life);

 private:
  std::vector<OutboxRecord> stored_by_others() const;
  std::string key_of(const ActionId& id) const;

  Storage& storage_;
  std::string prefix_;
  ActionId last_id_;
  std::int64_t last_position_ = 0;
  std::vector<OutboxRecord> records_;
};

}  // namespace lw::sync
