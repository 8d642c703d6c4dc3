// What has lately happened in a world, for a screen to put into words.
#pragma once

#include <span>
#include <vector>

#include "core/describe.hpp"
#include "core/lists.hpp"

namespace lw::craft {

template <class Event>
struct Log {
  static constexpr int most_kept = 40;

  /// The oldest first.
  std::vector<Event> events;
  /// How many there have ever been, which tells a reader what is new.
  std::int64_t count = 0;

  void note(Event event) {
    if (length(events) >= most_kept) {
      events.erase(events.begin());
    }
    events.push_back(std::move(event));
    ++count;
  }

  /// What a reader has not seen yet. The count goes back if a guest has run ahead with something
  /// that did not happen.
  std::span<const Event> since(std::int64_t count_seen) const {
    const auto unseen = std::clamp<std::int64_t>(count - count_seen, 0, length(events));
    return std::span<const Event>(events).last(static_cast<std::size_t>(unseen));
  }

  BOOST_DESCRIBE_CLASS(Log, (), (events, count), (), ())
};

}  // namespace lw::craft
