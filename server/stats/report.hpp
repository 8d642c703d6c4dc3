#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/json.hpp"
#include "store/counts.hpp"

// The JSON of /api/stats. These field lists are a public interface: add, never rename.
namespace lw::stats {

struct Activity {
  std::int64_t started = 0;
  std::int64_t played = 0;
  std::int64_t together = 0;
  std::int64_t minutes = 0;
};
BOOST_DESCRIBE_STRUCT(Activity, (), (started, played, together, minutes))

struct DayReport : Activity {
  std::string date;
};
BOOST_DESCRIBE_STRUCT(DayReport, (Activity), (date))

struct FunnelStep {
  std::string step;
  std::int64_t worlds = 0;
};
BOOST_DESCRIBE_STRUCT(FunnelStep, (), (step, worlds))

struct Group {
  std::int64_t worlds = 0;
  /// A number that may end in .5, or null.
  RawJson median_days;
};
BOOST_DESCRIBE_STRUCT(Group, (), (worlds, median_days))

struct DeedCount {
  std::string deed;
  std::int64_t count = 0;
};
BOOST_DESCRIBE_STRUCT(DeedCount, (), (deed, count))

struct PlaceReport {
  std::string place;
  std::vector<FunnelStep> funnel;
  Group active;
  Group resting;
  std::vector<DeedCount> deeds;
};
BOOST_DESCRIBE_STRUCT(PlaceReport, (), (place, funnel, active, resting, deeds))

struct Report {
  std::string today;
  std::int64_t worlds = 0;
  std::int64_t started = 0;
  std::int64_t together = 0;
  Activity week;
  std::vector<DayReport> days;
  std::vector<PlaceReport> places;
};
BOOST_DESCRIBE_STRUCT(Report, (), (today, worlds, started, together, week, days, places))

/// Reads running totals only, so its work does not grow with the number of worlds.
Report make_report(store::Database& database, store::Day today);

/// As in 2031-05-17.
std::string date_of(store::Day day);

}  // namespace lw::stats
