#include "stats/report.hpp"

#include <spdlog/fmt/fmt.h>

#include <chrono>

#include "core/lists.hpp"
#include "places/places.hpp"

namespace lw::stats {
namespace {

using store::Count;
using store::Database;
using store::Day;
using store::Measure;

constexpr Day days_per_week = 7;
constexpr Tick ticks_per_minute = store::ms_per_minute / ms_per_tick;

/// How many worlds have reached each of their own days.
using Histogram = std::map<int, std::int64_t>;

std::int64_t total_of(const std::vector<Count>& counts) {
  std::int64_t total = 0;
  for (const Count& count : counts) {
    total += count.count;
  }
  return total;
}

Histogram histogram_of(const std::vector<Count>& counts, const std::string& place) {
  Histogram histogram;
  for (const Count& count : counts) {
    if (count.place == place && !count.item.empty()) {
      histogram[std::stoi(count.item)] += count.count;
    }
  }
  return histogram;
}

/// The day of the world at that place in the order, counted from 0.
std::int64_t day_at(const Histogram& histogram, std::int64_t rank) {
  for (const auto& [day, worlds] : histogram) {
    rank -= worlds;
    if (rank < 0) {
      return day;
    }
  }
  return 0;
}

Group group_of(const Histogram& histogram) {
  Group group;
  for (const auto& [day, worlds] : histogram) {
    group.worlds += worlds;
  }
  if (group.worlds > 0) {
    const std::int64_t twice =
        day_at(histogram, (group.worlds - 1) / 2) + day_at(histogram, group.worlds / 2);
    group.median_days.text = std::to_string(twice / 2) + (twice % 2 == 0 ? "" : ".5");
  }
  return group;
}

/// One for each place, which lists that place's milestones and deeds.
const std::vector<Progress>& beginnings() {
  static const std::vector<Progress> all = [] {
    std::vector<Progress> places;
    for (const std::string& scenario : scenario_ids()) {
      Progress progress = progress_of(*create_game(scenario, 0));
      if (find_by(places, &Progress::place, progress.place) == nullptr) {
        places.push_back(std::move(progress));
      }
    }
    return places;
  }();
  return all;
}

PlaceReport report_on(Database& database, const Progress& beginning,
                      const std::vector<Count>& played_this_week) {
  const std::string& place = beginning.place;
  const auto count_of = [&](Measure measure, const std::string& item) {
    return store::count_of(database, {.measure = measure, .place = place, .item = item});
  };
  PlaceReport report{.place = place};
  for (const std::string& step : {store::started_step, store::partner_step}) {
    report.funnel.push_back({step, count_of(Measure::step, step)});
  }
  for (const Progress::Milestone& milestone : beginning.milestones) {
    report.funnel.push_back({milestone.id, count_of(Measure::step, milestone.id)});
  }
  for (const Progress::Deed& deed : beginning.deeds) {
    report.deeds.push_back({deed.id, count_of(Measure::deed, deed.id)});
  }

  const Histogram active = histogram_of(played_this_week, place);
  Histogram resting = histogram_of(counts_of(database, Measure::day_reached), place);
  for (const auto& [day, worlds] : active) {
    resting[day] -= worlds;
  }
  report.active = group_of(active);
  report.resting = group_of(resting);
  return report;
}

std::map<Day, Activity> activity_by_day(Database& database) {
  std::map<Day, Activity> days;
  for (const Count& count : counts_of(database, Measure::started)) {
    days[count.day].started = count.count;
  }
  for (const Count& count : counts_of(database, Measure::played)) {
    days[count.day].played = count.count;
  }
  for (const Count& count : counts_of(database, Measure::played_together)) {
    days[count.day].together = count.count;
  }
  for (const Count& count : counts_of(database, Measure::ticks)) {
    days[count.day].minutes = (count.count + ticks_per_minute / 2) / ticks_per_minute;
  }
  return days;
}

}  // namespace

Report make_report(Database& database, Day today) {
  const Day week_began = today - days_per_week + 1;
  const std::vector<Count> played = counts_of(database, Measure::last_played, week_began);
  Report report{.today = date_of(today),
                .worlds = count_of(database, {Measure::stored}),
                .week = {.played = total_of(played),
                         .together = total_of(
                             counts_of(database, Measure::last_played_together, week_began))}};
  for (const auto& [day, activity] : activity_by_day(database)) {
    report.days.push_back({activity, date_of(day)});
    report.started += activity.started;
    if (day >= week_began) {
      report.week.started += activity.started;
      report.week.minutes += activity.minutes;
    }
  }
  for (const Progress& beginning : beginnings()) {
    const PlaceReport& place = report.places.emplace_back(report_on(database, beginning, played));
    report.together += find_by(place.funnel, &FunnelStep::step, store::partner_step)->worlds;
  }
  return report;
}

std::string date_of(Day day) {
  const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(day))};
  return fmt::format("{}-{:02}-{:02}", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

}  // namespace lw::stats
