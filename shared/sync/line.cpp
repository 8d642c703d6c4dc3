#include "sync/line.hpp"

#include <algorithm>

#include "sync/messages.hpp"

namespace lw::sync {

Line::Line(Socket& socket, std::uint32_t jitter_seed)
    : socket_(socket), jitter_(Random::seeded(jitter_seed)) {}

void Line::update(Millis now) {
  const bool is_due = !due_ || now >= *due_;
  if (state_ == State::waiting && is_due) {
    state_ = State::opening;
    due_ = now + open_within_ms;
    socket_.open();
  } else if (state_ == State::opening && is_due) {
    drop(now);
  } else if (state_ == State::open) {
    // Only an unanswered ping counts: a hidden tab's timers are too slow to judge by silence.
    if (pinged_at_ && now - *pinged_at_ > answer_within_ms) {
      drop(now);
    } else if (now - last_heard_ >= ping_after_ms) {
      ping(now);
    }
  }
}

void Line::send(const std::string& frame) {
  if (is_open()) {
    socket_.send(frame);
  }
}

void Line::opened(Millis now) {
  state_ = State::open;
  heard(now);
}

void Line::heard(Millis now) {
  last_heard_ = now;
  pinged_at_.reset();
}

void Line::drop(Millis now) {
  if (state_ == State::ended) {
    return;
  }
  socket_.close();
  state_ = State::waiting;
  // Jitter keeps every player of a restarted server from coming back in the same instant.
  due_ = now + jitter_.between(retry_ms_ / 2, retry_ms_);
  retry_ms_ = std::min(2 * retry_ms_, slowest_retry_ms);
}

void Line::probe(Millis now) {
  if (state_ == State::open) {
    ping(now);
  } else if (state_ == State::waiting) {
    due_ = now;
  }
}

void Line::hang_up() {
  if (state_ != State::ended) {
    socket_.close();
    state_ = State::ended;
  }
}

void Line::resume() {
  if (state_ == State::ended) {
    state_ = State::waiting;
    due_.reset();
  }
}

void Line::ping(Millis now) {
  if (!pinged_at_) {
    pinged_at_ = now;
    send(peer_frame(Ping{}));
  }
}

}  // namespace lw::sync
