// What counts as getting on at the Coast.
#include <array>

#include "coast/actions.hpp"
#include "coast/coast.hpp"
#include "coast/quests.hpp"

namespace lw::coast {
namespace {

constexpr std::array deeds_worth_telling{Gather::action_type,   Craft::action_type,
                                         Sell::action_type,     GiveItem::action_type,
                                         HaulTrap::action_type, Sail::action_type};

/// The Coast has no nights. It counts a day for as much play as a village's takes.
constexpr Tick ticks_per_day = Tick{5} * 60 * ticks_per_second;
constexpr Tick most_days = 1'000'000'000;

}  // namespace

Progress progress_of(const Game& game) {
  const World& world = world_of(game);
  const bool has_learned =
      any_in(world.players, [](const auto& seat) { return !seat.second.learned.empty(); });
  Progress progress{.place = std::string(scenario_id),
                    .day = static_cast<int>(std::min(most_days, world.tick / ticks_per_day + 1)),
                    .milestones = {{"lesson", has_learned}},
                    .has_built = has_learned || !world.brought.empty() || !world.finished.empty()};
  for (const Quest& quest : rules().quests) {
    progress.milestones.push_back({quest.id, is_finished(world, quest.id)});
  }
  for (const std::string_view type : deeds_worth_telling) {
    progress.deeds.push_back({std::string(type), world.times_done_by_all(type)});
  }
  return progress;
}

}  // namespace lw::coast
