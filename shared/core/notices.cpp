#include "core/notices.hpp"

#include <algorithm>
#include <utility>

#include "core/fields.hpp"
#include "core/world_base.hpp"

namespace lw {
namespace {

NoticeResult take_presence(WorldBase& world, Presence presence, const Roles& offered) {
  if (!is_selection_of(presence.roles, offered)) {
    return {.refusal = refuse(reason::no_such_role)};
  }
  std::sort(presence.roles.begin(), presence.roles.end());
  world.present = presence.roles;
  const Roles before = std::exchange(world.roles, joined(world.roles, presence.roles));
  return {.has_new_role = world.roles != before};
}

/// Only what lies beyond the world's stamp counts, so two devices cannot claim the same absence.
NoticeResult take_time_away(WorldBase& world, const TimeAway& away) {
  const std::int64_t from = std::max(away.from_minute, world.away_until_minute);
  if (away.until_minute <= from) {
    return {};
  }
  world.away_until_minute = away.until_minute;
  return {.minutes_away = away.until_minute - from};
}

}  // namespace

Action as_action(const Presence& presence) {
  return {Presence::action_type, encode(presence)};
}

Action as_action(const TimeAway& away) {
  return {TimeAway::action_type, encode(away)};
}

NoticeResult take_notice(WorldBase& world, const Action& notice, const Roles& offered) {
  if (notice.type() == Presence::action_type) {
    return take_presence(world, decode<Presence>(notice.arguments()), offered);
  }
  if (notice.type() == TimeAway::action_type) {
    return take_time_away(world, decode<TimeAway>(notice.arguments()));
  }
  return {.refusal = refuse(reason::unknown_action)};
}

}  // namespace lw
