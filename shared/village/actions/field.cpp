// A plot is sown, watered, left to grow and reaped. Ripe wheat waits for ever.
#include "village/actions.hpp"
#include "village/content.hpp"
#include "village/ground.hpp"
#include "village/growth.hpp"
#include "village/news.hpp"
#include "village/place.hpp"
#include "village/walking.hpp"

namespace lw::village {
namespace {

template <class Work>
std::vector<Work> every_plot(const World& world, Role /*role*/) {
  std::vector<Work> works;
  for (const Plot& plot : world.plots) {
    works.push_back({plot.at});
  }
  return works;
}

template <PlotStage stage, class Work>
Verdict plot_is(const World& world, const By<Work>& work) {
  const Plot* plot = find_by(world.plots, &Plot::at, work.at);
  return refuse_unless(plot != nullptr && plot->stage == stage, reason::nothing_there);
}

template <class Work>
Plot& go_to_plot(World& world, const By<Work>& work) {
  go_to_work(world, work.role, work.at);
  return *find_by(world.plots, &Plot::at, work.at);
}

bool is_irrigated(const World& world) {
  return find_effect(world, Effect::irrigation) != nullptr;
}

Terms carried_water(const World& world, const By<WaterPlot>& /*pour*/) {
  return {.costs = is_irrigated(world) ? Goods{} : scenario_of(world).watering};
}

void scatter_seeds(World& world, const By<SowPlot>& sow) {
  Plot& plot = go_to_plot(world, sow);
  plot.stage = PlotStage::sown;
  if (is_irrigated(world)) {
    water(plot);
  }
  report(world, sow.role, {{"sown", 1}});
}

void pour_water(World& world, const By<WaterPlot>& pour) {
  water(go_to_plot(world, pour));
}

void cut_wheat(World& world, const By<ReapPlot>& reap) {
  go_to_plot(world, reap).stage = PlotStage::bare;
  report(world, reap.role, rules().field.harvest);
}

Terms the_harvest(const World& /*world*/, const By<ReapPlot>& /*reap*/) {
  return {.gives = rules().field.harvest};
}

}  // namespace

void add_field_actions(Actions& actions) {
  actions.add<SowPlot>({.who = Skill::farming,
                        .candidates = every_plot,
                        .check = plot_is<PlotStage::bare>,
                        .apply = scatter_seeds});
  actions.add<WaterPlot>({.who = Skill::farming,
                          .candidates = every_plot,
                          .check = plot_is<PlotStage::sown>,
                          .terms = carried_water,
                          .apply = pour_water});
  actions.add<ReapPlot>({.who = Skill::farming,
                         .candidates = every_plot,
                         .check = plot_is<PlotStage::ripe>,
                         .terms = the_harvest,
                         .apply = cut_wheat});
}

}  // namespace lw::village
