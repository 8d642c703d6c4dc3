// What has lately happened to a castaway, for the screen to put into words.
#pragma once

#include "craft/log.hpp"
#include "island/kinds.hpp"

namespace lw::island {

// In groups: what comes of work, what happens to the body, in a fight, and on the island.
// clang-format off
BOOST_DEFINE_ENUM_CLASS(Happening,
    found, failed, used_up, too_late, left_on_ground, gave, received, made, saved, worked_on, built,
    repaired, lit, sown, arrived, taught, worn_out, grew, learnt,
    ate, comforted, rested, slept, treated, tended, hurt, felt, drained, died,
    met, hit, missed, was_hit, dodged, killed, partner_killed, lost_it, got_away,
    fire_went_out, threat_nears, threat_rose, kept_off, robbed, storm_damage)
// clang-format on

struct Event {
  Happening what = Happening::found;
  /// The id of whatever it concerns: an item, an animal, a building, a skill or a part.
  std::string about;
  /// The damage, the level, the step or the tier.
  int number = 0;
  Goods goods;
  std::optional<Wound> wound;
};
BOOST_DESCRIBE_STRUCT(Event, (), (what, about, number, goods, wound))

struct Log : craft::Log<Event> {
  /// The count when the castaway last chose something. The player may not have seen what came
  /// since.
  std::int64_t count_at_choice = 0;
};
BOOST_DESCRIBE_STRUCT(Log, (craft::Log<Event>), (count_at_choice))

}  // namespace lw::island
