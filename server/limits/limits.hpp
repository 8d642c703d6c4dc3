#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <map>

#include "core/describe.hpp"

// Every limit of the server. docs/api.md states them, and tests/server/limits.test.js passes each.
namespace lw::limits {

using namespace std::chrono_literals;

/// A steady clock.
using Millis = std::int64_t;

/// So many at once, and then so many a second.
struct Rate {
  double burst = 0;
  double per_second = 0;
};

inline constexpr std::size_t kilobyte = 1024;
inline constexpr std::size_t header_bytes = 8 * kilobyte;
inline constexpr std::size_t body_bytes = 1024 * kilobyte;
inline constexpr std::size_t frame_bytes = 1024 * kilobyte;
inline constexpr std::size_t queued_bytes = 4096 * kilobyte;

inline constexpr auto header_time = 10s;
/// For a request's body, and for taking an answer.
inline constexpr auto transfer_time = 30s;
/// Longer than proxies keep an unused connection, so that it is they who close it.
inline constexpr auto idle_time = 130s;
inline constexpr auto hello_time = 10s;
/// A socket that is silent for this long is pinged, and after as long again it is closed. That is
/// well within the 60 s after which proxies drop it.
inline constexpr auto ping_time = 25s;

inline constexpr int default_connections = 16'000;
inline constexpr int connections_per_address = 500;

/// For one socket. The burst takes the outbox of some hours offline, and a message counts once more
/// for each kilobyte.
inline constexpr Rate messages{.burst = 5'000, .per_second = 100};
// For one address, which may be a whole school's.
inline constexpr Rate requests{.burst = 3'000, .per_second = 200};
inline constexpr Rate new_worlds{.burst = 300, .per_second = 1.0 / 12};
inline constexpr Rate wrong_names{.burst = 300, .per_second = 1.0 / 6};

BOOST_DEFINE_ENUM_CLASS(Limit, header_size, body_size, frame_size, queue, request_time, connections,
                        connections_per_address, messages, requests, new_worlds, wrong_names)

/// How often each limit has been passed.
using Refusals = std::map<Limit, std::int64_t>;

}  // namespace lw::limits
