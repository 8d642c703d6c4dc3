#pragma once

#include "limits/gate.hpp"
#include "relay/hub.hpp"
#include "store/forgetting.hpp"

namespace lw::relay {

/// What the server does without being asked.
class Housekeeping {
 public:
  Housekeeping(store::Worker& worker, Hub& hub, limits::Gate& gate, store::Retention retention)
      : worker_(worker), hub_(hub), gate_(gate), retention_(retention) {}

  /// To be called a few times a second.
  void update();

  /// Sends the players away. All that they did is on disk once `is_finished()`.
  void shut_down();
  bool is_finished() const { return stopping_since_ && hub_.is_idle(); }

 private:
  /// Something that comes round at fixed times, and first of all at the start.
  struct Round {
    std::chrono::milliseconds interval;
    std::optional<limits::Millis> last;

    bool is_due(limits::Millis now);
  };

  void forget_unopened_worlds(int forgotten_so_far);
  void look_for_other_writers();

  store::Worker& worker_;
  Hub& hub_;
  limits::Gate& gate_;
  store::Retention retention_;

  Round forgetting_{std::chrono::hours(1)};
  Round tidying_{std::chrono::minutes(1)};
  Round watching_{std::chrono::seconds(1)};
  std::int64_t data_version_ = 0;
  std::optional<limits::Millis> stopping_since_;
};

}  // namespace lw::relay
