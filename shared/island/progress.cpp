// What counts as getting on at the Island.
#include <array>

#include "island/actions.hpp"
#include "island/camp.hpp"
#include "island/content.hpp"
#include "island/island.hpp"
#include "island/threat.hpp"

namespace lw::island {
namespace {

constexpr std::array deeds_worth_telling{Gather::action_type, Craft::action_type,
                                         Build::action_type,  Cook::action_type,
                                         Give::action_type,   Sleep::action_type};

}  // namespace

Progress progress_of(const Game& game) {
  const World& world = world_of(game);
  const auto deed = [&](const char* id, std::string_view type) {
    return Progress::Milestone{id, world.times_done_by_all(type) > 0};
  };
  // A higher level stands on the lower ones.
  const auto building = [&](const char* id) {
    const Building& wanted = *find_building(id);
    return Progress::Milestone{id, any_in(world.sites, [&](const auto& site) {
                                 return level_on(site.second, wanted.plot) >= wanted.level;
                               })};
  };
  const auto tier = [&](int number) {
    return Progress::Milestone{"tier-" + std::to_string(number), tier_of(world) >= number};
  };
  Progress progress{
      .place = std::string(scenario_id),
      .day = world.day(),
      .milestones = {deed("craft", Craft::action_type), deed("fire", LightFire::action_type),
                     building("shelter"), deed("fight", TakeTurn::action_type), tier(1),
                     building("hut"), building("fence"), tier(2), building("house"),
                     building("palisade"), tier(3)},
      .has_built = world.day() > 1 || world.times_done_by_all(Craft::action_type) > 0 ||
                   world.times_done_by_all(Build::action_type) > 0};
  for (const std::string_view type : deeds_worth_telling) {
    progress.deeds.push_back({std::string(type), world.times_done_by_all(type)});
  }
  return progress;
}

}  // namespace lw::island
