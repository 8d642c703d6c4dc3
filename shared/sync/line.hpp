#pragma once

#include <optional>
#include <string>

#include "core/random.hpp"
#include "sync/log.hpp"

namespace lw::sync {

/// A connection to the relay. After `close` nothing more is reported from that connection.
class Socket {
 public:
  virtual ~Socket() = default;
  virtual void open() = 0;
  virtual void send(const std::string& frame) = 0;
  virtual void close() = 0;
};

/// Keeps a socket open. A socket can look open and be dead, so the line has a heartbeat of its own,
/// replaces a silent socket without waiting for it to close, and retries for ever.
class Line {
 public:
  static constexpr Millis ping_after_ms = 2'000;
  static constexpr Millis answer_within_ms = 4'000;
  static constexpr Millis open_within_ms = 8'000;
  static constexpr int first_retry_ms = 250;
  static constexpr int slowest_retry_ms = 5'000;

  Line(Socket& socket, std::uint32_t jitter_seed);
  Line(const Line&) = delete;
  Line& operator=(const Line&) = delete;
  ~Line() { hang_up(); }

  bool is_open() const { return state_ == State::open; }
  /// Whether an attempt has failed since the relay last took this peer in.
  bool is_failing() const { return retry_ms_ > first_retry_ms; }

  void update(Millis now);
  /// Does nothing unless the line is open.
  void send(const std::string& frame);

  void opened(Millis now);
  void heard(Millis now);
  /// The relay took this peer in, so the next failure may be retried quickly.
  void accepted() { retry_ms_ = first_retry_ms; }
  /// Gives the socket up and tries again soon.
  void drop(Millis now);
  /// The page woke up or the network changed: find out at once whether the socket still works.
  void probe(Millis now);
  /// Until `resume`.
  void hang_up();
  void resume();

 private:
  enum class State { waiting, opening, open, ended };

  void ping(Millis now);

  Socket& socket_;
  Random jitter_;
  State state_ = State::waiting;
  /// When to try again while waiting, and when to give up while opening.
  std::optional<Millis> due_;
  Millis last_heard_ = 0;
  std::optional<Millis> pinged_at_;
  int retry_ms_ = first_retry_ms;
};

}  // namespace lw::sync
