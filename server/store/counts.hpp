#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/describe.hpp"
#include "store/database.hpp"

// The running totals behind /api/stats. The names of the measures are stored.
namespace lw::store {

/// Days since 1970, in UTC.
using Day = std::int64_t;

inline Day day_of(Timestamp moment) {
  return moment / ms_per_day;
}

enum class Measure {
  /// The worlds that the server holds now.
  stored,

  // By day. These only grow.
  started,
  played,
  played_together,
  ticks,

  // By place. The item is a step of the funnel, or a deed.
  step,
  deed,

  // A world is in one row of each, and moves on when it is played again.
  /// By place. The item is the world's own day.
  day_reached,
  /// By day and place. The item is the world's own day, or empty for a world that was brought in.
  last_played,
  /// By day.
  last_played_together,
};
BOOST_DESCRIBE_ENUM(Measure, stored, started, played, played_together, ticks, step, deed,
                    day_reached, last_played, last_played_together)

/// The steps with which every place's funnel begins.
inline const std::string started_step = "started";
inline const std::string partner_step = "partner";

struct Counter {
  Measure measure = Measure::stored;
  Day day = 0;
  std::string place;
  std::string item;

  bool operator==(const Counter&) const = default;
};

struct Count : Counter {
  std::int64_t count = 0;
};

void add_to(Database& database, const Counter& counter, std::int64_t change);
std::int64_t count_of(Database& database, const Counter& counter);
/// Oldest first.
std::vector<Count> counts_of(Database& database, Measure measure, Day since = 0);

}  // namespace lw::store
