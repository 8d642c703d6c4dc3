// Only kind things happen while the players are away: things grow and villagers do their jobs.
// Nobody gets hungry, no event comes, and the day stays where it was left.
#include "village/content.hpp"
#include "village/growth.hpp"
#include "village/jobs.hpp"
#include "village/news.hpp"
#include "village/place.hpp"
#include "village/sheep.hpp"

namespace lw::village {
namespace {

Goods count_what_is_ready(const World& world) {
  const auto is_grown = [](const Tree& tree) { return tree.stage == TreeStage::grown; };
  const auto is_ripe = [](const Plot& plot) { return plot.stage == PlotStage::ripe; };
  return {{"grown", count_in(world.trees, is_grown)}, {"ripe", count_in(world.plots, is_ripe)}};
}

void grow_and_report(World& world, int ticks) {
  const Goods before = count_what_is_ready(world);
  grow(world, ticks);
  Goods news = count_what_is_ready(world);
  for (auto& [topic, count] : news) {
    count -= before.at(topic);
  }
  report(world, source::nature, news);
}

void work_one_shift(World& world, Villager& villager) {
  unload(world, villager);
  if (const std::optional<Shift> shift = next_shift(world, villager)) {
    work(world, villager, *shift);
    unload(world, villager);
  }
}

}  // namespace

void Place::pass_time_away(World& world, std::int64_t minutes) {
  const DayRules& day = rules().day;
  const int most_minutes = day.most_days_away * day.away_minutes_per_day;
  const auto counted = static_cast<int>(std::min<std::int64_t>(minutes, most_minutes));
  const int ticks = counted * day.ticks / day.away_minutes_per_day;

  // Nobody saw any of this, and it is not part of today's picture.
  const Roles present = std::exchange(world.present, {});
  const News today = world.today;
  for (Sheep& sheep : world.sheep) {
    if (is_straying(world, sheep)) {
      sheep.pasture.reset();
      sheep.walker = {.at = scenario_of(world).meadow.middle()};
    }
  }
  const int shift_ticks = rules().work.ticks_between;
  for (int shift = 0; shift < ticks / shift_ticks; ++shift) {
    grow_and_report(world, shift_ticks);
    for (Villager& villager : world.villagers) {
      work_one_shift(world, villager);
    }
  }
  grow_and_report(world, ticks % shift_ticks);
  world.present = present;
  world.today = today;
}

}  // namespace lw::village
