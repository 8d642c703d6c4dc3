#pragma once

#include <algorithm>

#include "limits/limits.hpp"

namespace lw::limits {

/// A token bucket, which starts full.
class Allowance {
 public:
  explicit Allowance(Rate rate) : rate_(rate) {}

  /// Takes nothing unless there is enough.
  bool take(Millis now, double cost = 1) {
    refill(now);
    const bool is_enough = spent_ + cost <= rate_.burst;
    spent_ += is_enough ? cost : 0;
    return is_enough;
  }

  void give_back() { spent_ = std::max(0.0, spent_ - 1); }

  bool is_full(Millis now) {
    refill(now);
    return spent_ == 0;
  }

 private:
  void refill(Millis now) {
    const std::chrono::duration<double> elapsed = std::chrono::milliseconds(now - refilled_at_);
    spent_ = std::max(0.0, spent_ - elapsed.count() * rate_.per_second);
    refilled_at_ = now;
  }

  Rate rate_;
  double spent_ = 0;
  Millis refilled_at_ = 0;
};

}  // namespace lw::limits
