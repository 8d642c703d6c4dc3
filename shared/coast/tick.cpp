// What time does.
#include "coast/gathering.hpp"
#include "coast/ground.hpp"
#include "coast/place.hpp"

namespace lw::coast {
namespace {

/// Longer than anything takes to grow or to fill.
constexpr std::int64_t longest_rest_minutes = 60;
constexpr int ticks_per_minute = 60 * ticks_per_second;

void let_nature_work(World& world, int ticks) {
  for (auto patch = world.patches.begin(); patch != world.patches.end();) {
    patch = patch->depletion.regrow(ticks) ? world.patches.erase(patch) : patch + 1;
  }
  for (Trap& trap : world.traps) {
    elapse(trap.ticks_left, ticks);
  }
}

}  // namespace

void Place::tick(World& world) {
  let_nature_work(world, 1);
  for (auto& [role, player] : world.players) {
    if (player.walker.is_walking()) {
      step_on(player.walker, rules().walking.effort_per_tick, effort_of_next_step(player));
    } else if (player.task) {
      work(world, role);
    }
  }
}

void Place::pass_time_away(World& world, std::int64_t minutes) {
  let_nature_work(world,
                  static_cast<int>(std::min(minutes, longest_rest_minutes)) * ticks_per_minute);
}

}  // namespace lw::coast
