#pragma once

#include "store/database.hpp"

namespace lw::store {

/// For how many days an unopened world is kept. 0 means for ever.
struct Retention {
  static constexpr int default_unbuilt_days = 14;
  /// Long, because Safari may erase a device's copy within one holiday.
  static constexpr int default_built_days = 365;

  int unbuilt_days = default_unbuilt_days;
  int built_days = default_built_days;
};

struct Sweep {
  int forgotten = 0;
  bool is_finished = true;
};

/// Forgets a few of the worlds that are due, so that no save has to wait for many.
Sweep forget_unopened(Database& database, const Retention& retention, Timestamp now);

}  // namespace lw::store
