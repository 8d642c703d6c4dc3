#pragma once

#include <cstdint>
#include <string_view>

#include "core/action.hpp"

// A world has no clock and no network, so it is told who is there and how long everybody was away.
// Notices are actions without a role. No player can send one.
namespace lw {

/// A role that the place offers and the world lacks is added by being present.
struct Presence {
  static constexpr std::string_view action_type = "presence.set";
  Roles roles;
};
BOOST_DESCRIBE_STRUCT(Presence, (), (roles))

/// Minutes are counted from 1970.
struct TimeAway {
  static constexpr std::string_view action_type = "time.away";
  std::int64_t from_minute = 0;
  std::int64_t until_minute = 0;
};
BOOST_DESCRIBE_STRUCT(TimeAway, (), (from_minute, until_minute))

struct WorldBase;

Action as_action(const Presence& presence);
Action as_action(const TimeAway& away);

struct NoticeResult {
  Verdict refusal;
  /// The minutes away that the place has yet to grant.
  std::int64_t minutes_away = 0;
  bool has_new_role = false;
};

/// Throws BadInput if the notice is malformed.
NoticeResult take_notice(WorldBase& world, const Action& notice, const Roles& offered);

}  // namespace lw
