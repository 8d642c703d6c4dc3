#include "store/forgetting.hpp"

#include "store/directory.hpp"
#include "store/world_log.hpp"

namespace lw::store {
namespace {

constexpr int worlds_per_sweep = 20;

std::vector<WorldKey> unopened_for(Database& database, int days, bool built, Timestamp now) {
  std::vector<WorldKey> keys;
  // A world is marked as seen when a seat connects, and may have been played for long after that.
  auto rows = query(database, R"sql(
      SELECT key FROM worlds WHERE built = ?1 AND seen < ?2 AND played * ?3 < ?2 LIMIT ?4)sql",
                    built, now - days * ms_per_day, ms_per_minute, worlds_per_sweep);
  while (days > 0 && rows.next_row()) {
    keys.push_back(rows.column(0).getInt64());
  }
  return keys;
}

/// After a crash, the log may hold what no snapshot has shown yet. Folding it also counts it.
bool turns_out_built(Database& database, WorldKey key) {
  WorldLog log(database, key);
  try {
    if (log.current()) {
      log.fold(log.life(), 0);
    }
  } catch (const BadInput&) {
    // A later release may be able to read it.
    execute(database, "UPDATE worlds SET built = 1 WHERE key = ?", key);
  }
  return query_number(database, "SELECT built FROM worlds WHERE key = ?", key) != 0;
}

}  // namespace

Sweep forget_unopened(Database& database, const Retention& retention, Timestamp now) {
  Sweep sweep;
  for (const bool built : {false, true}) {
    const int days = built ? retention.built_days : retention.unbuilt_days;
    for (const WorldKey key : unopened_for(database, days, built, now)) {
      sweep.is_finished = false;
      if (turns_out_built(database, key) && !built) {
        continue;
      }
      Directory(database, now).forget(key);
      ++sweep.forgotten;
    }
  }
  return sweep;
}

}  // namespace lw::store
