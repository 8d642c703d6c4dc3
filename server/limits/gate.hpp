#pragma once

#include <functional>
#include <memory>
#include <string>
#include <unordered_map>

#include "limits/allowance.hpp"

namespace lw::limits {

/// Who is asking, as addresses.hpp gives it. It stays in memory, and is never logged or stored.
using Visitor = std::string;

/// Counts what each visitor uses, and says when it is too much. It belongs to the I/O thread.
class Gate {
 public:
  using Clock = std::function<Millis()>;
  /// Holds a connection's place for as long as it lives. Null if there was none.
  using Place = std::shared_ptr<void>;

  explicit Gate(Clock clock) : clock_(std::move(clock)) {}

  void set_max_connections(int most) { max_connections_ = most; }

  Place take_place_on_server();
  Place take_place_of(const Visitor& visitor);

  /// The limit is `requests`, `new_worlds` or `wrong_names`. Paying first and getting it back means
  /// that many tries at once gain nothing.
  bool take(const Visitor& visitor, Limit limit);
  void give_back(const Visitor& visitor, Limit limit);

  /// For the limits that are checked elsewhere.
  void note_refusal(Limit limit) { ++refusals_[limit]; }
  /// Drops the visitors of whom there is nothing to remember.
  void tidy();

  Millis now() const { return clock_(); }
  int connections() const { return connections_; }
  std::size_t visitors() const { return usage_.size(); }
  const Refusals& refusals() const { return refusals_; }

 private:
  struct Usage {
    int connections = 0;
    std::map<Limit, Allowance> allowances{{Limit::requests, Allowance(requests)},
                                          {Limit::new_worlds, Allowance(new_worlds)},
                                          {Limit::wrong_names, Allowance(wrong_names)}};
  };

  Place take_place(int& taken, int most, Limit limit);

  Clock clock_;
  int max_connections_ = default_connections;
  int connections_ = 0;
  std::unordered_map<Visitor, Usage> usage_;
  Refusals refusals_;
};

}  // namespace lw::limits
