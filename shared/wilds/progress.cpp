// What counts as getting on in the Wilds.
#include <array>

#include "wilds/actions.hpp"
#include "wilds/items.hpp"
#include "wilds/wilds.hpp"

namespace lw::wilds {
namespace {

constexpr std::array deeds_worth_telling{Walk::action_type,   Harvest::action_type,
                                         Brew::action_type,   Fish::action_type,
                                         Strike::action_type, Smelt::action_type};
constexpr int many_potions = 10;
/// The Wilds have no calendar, so a day is a stretch of play.
constexpr Tick ticks_per_day = 10 * 60 * ticks_per_second;

}  // namespace

Progress progress_of(const Game& game) {
  const World& world = world_of(game);
  const auto deed = [&](const char* id, std::string_view type) {
    return Progress::Milestone{id, world.times_done_by_all(type) > 0};
  };
  const auto visit = [&](Landmark kind) {
    return Progress::Milestone{name_of(kind), contains(world.visited, kind)};
  };
  const auto potions = [&](const char* id, int count) {
    return Progress::Milestone{id, length(world.notebook.brewed) >= count};
  };
  Progress progress{.place = std::string(scenario_id),
                    .day = 1 + static_cast<int>(world.tick / ticks_per_day),
                    .milestones = {deed("fire", LightFire::action_type),
                                   potions("potion", 1),
                                   {"town", !world.shops.empty() || !world.services.empty()},
                                   visit(Landmark::lake),
                                   visit(Landmark::cave),
                                   visit(Landmark::mansion),
                                   visit(Landmark::nest),
                                   deed("stew", CookStew::action_type),
                                   deed("route", TakeRoute::action_type),
                                   potions("ten-potions", many_potions),
                                   deed("tool", Forge::action_type),
                                   potions("every-potion", length(all_values<Effect>()))},
                    .has_built = world.rooms_entered > 0 || !world.notebook.trials.empty()};
  for (const std::string_view type : deeds_worth_telling) {
    progress.deeds.push_back({std::string(type), world.times_done_by_all(type)});
  }
  return progress;
}

}  // namespace lw::wilds
