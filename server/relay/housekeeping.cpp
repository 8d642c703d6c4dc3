#include "relay/housekeeping.hpp"

#include <spdlog/spdlog.h>

#include <utility>

namespace lw::relay {
namespace {

/// Folding thousands of logs would make the stop late, and an unfolded log loses nothing.
constexpr limits::Millis errands_after_stop_ms = 1'500;

/// The next round tries again.
void ignore_failure(const std::exception_ptr& /*failure*/) {}

}  // namespace

bool Housekeeping::Round::is_due(limits::Millis now) {
  if (last && now - *last < interval.count()) {
    return false;
  }
  last = now;
  return true;
}

void Housekeeping::update() {
  const limits::Millis now = gate_.now();
  hub_.update();
  if (stopping_since_) {
    if (now - *stopping_since_ >= errands_after_stop_ms) {
      worker_.drop_errands();
    }
    return;
  }
  if (forgetting_.is_due(now)) {
    forget_unopened_worlds(0);
  }
  if (tidying_.is_due(now)) {
    gate_.tidy();
  }
  if (watching_.is_due(now)) {
    look_for_other_writers();
  }
}

void Housekeeping::shut_down() {
  stopping_since_ = gate_.now();
  hub_.shut_down();
}

void Housekeeping::forget_unopened_worlds(int forgotten_so_far) {
  worker_.ask(
      [retention = retention_](store::Database& database) {
        return store::forget_unopened(database, retention, store::timestamp_now());
      },
      [this, forgotten_so_far](const store::Sweep& sweep) {
        const int forgotten = forgotten_so_far + sweep.forgotten;
        if (!sweep.is_finished && !stopping_since_) {
          forget_unopened_worlds(forgotten);
        } else if (forgotten > 0) {
          spdlog::info("Unopened worlds forgotten: {}.", forgotten);
          hub_.check_rooms();
        }
      },
      ignore_failure);
}

/// `worlds rollback` and `worlds delete` work on the database beside a running server.
void Housekeeping::look_for_other_writers() {
  worker_.ask(
      [](store::Database& database) { return query_number(database, "PRAGMA data_version"); },
      [this](std::int64_t version) {
        if (std::exchange(data_version_, version) != version) {
          hub_.check_rooms();
        }
      },
      ignore_failure);
}

}  // namespace lw::relay
