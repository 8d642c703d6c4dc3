#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "store/database.hpp"
#include "sync/messages.hpp"

namespace lw::store {

struct KnockState {
  std::string animal;
  bool declined = false;
};

/// The new devices that ask to be let into one world's taken seats, at one moment.
class Knocks {
 public:
  static constexpr int max_waiting = 3;
  /// For so long after it last asked, a device that was turned away stays so.
  static constexpr Timestamp remembered_ms = Timestamp{10} * 60 * 1000;

  Knocks(Database& database, WorldKey key, Timestamp now)
      : database_(database), key_(key), now_(now) {}

  /// Begins or renews a knock. Nothing if too many others are waiting.
  std::optional<KnockState> knock(std::string_view device, Role role);
  /// Oldest first.
  std::vector<sync::Knock> waiting();
  /// False if there is no such knock any more.
  bool answer(std::int64_t id, bool allow);

 private:
  Database& database_;
  WorldKey key_;
  Timestamp now_;
};

}  // namespace lw::store
