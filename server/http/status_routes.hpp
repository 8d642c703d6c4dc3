#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "http/message.hpp"
#include "relay/hub.hpp"

// The routes that tell how the server is doing.
namespace lw::http {

using Reply = std::function<void(Response)>;

Response version_response();

/// In Prometheus' text format.
Response metrics_response(const relay::Hub& hub, const limits::Gate& gate,
                          const store::Worker& worker);

// These two run on the store's thread.
/// Writes, because a full disk can still be read.
Response check_health(store::Database& database);
Response count_stats(store::Database& database);

/// An answer from the store that everybody shares for a while, however many ask.
class SharedAnswer {
 public:
  using Question = Response (*)(store::Database&);

  SharedAnswer(store::Worker& worker, Question question, std::chrono::milliseconds good_for)
      : worker_(worker), question_(question), good_for_ms_(good_for.count()) {}

  void give(const Reply& reply, limits::Millis now);

 private:
  void tell_the_waiting(const Response& response);

  store::Worker& worker_;
  Question question_;
  limits::Millis good_for_ms_;
  std::optional<Response> latest_;
  limits::Millis asked_at_ = 0;
  std::vector<Reply> waiting_;
};

}  // namespace lw::http
