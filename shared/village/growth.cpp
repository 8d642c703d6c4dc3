#include "village/growth.hpp"

#include "village/content.hpp"

namespace lw::village {
namespace {

void loosen_stones(Rock& rock, int ticks) {
  const RockRules& rocks = rules().rocks;
  while (rock.stones < rocks.stones && ticks > 0) {
    const int waited = std::min(ticks, rock.ticks_left);
    ticks -= waited;
    if (elapse(rock.ticks_left, waited)) {
      ++rock.stones;
      rock.ticks_left = rocks.stone_ticks;
    }
  }
}

/// Wheat waits while a sheep stands in it. Nothing is eaten.
bool is_trodden(const World& world, const Plot& plot) {
  return any_in(world.sheep,
                [&](const Sheep& sheep) { return plot.area().contains(sheep.walker.at); });
}

}  // namespace

void grow(World& world, int ticks) {
  for (Tree& tree : world.trees) {
    if (tree.stage == TreeStage::sapling && elapse(tree.ticks_left, ticks)) {
      tree.stage = TreeStage::grown;
    }
  }
  for (Plot& plot : world.plots) {
    const bool is_growing = plot.stage == PlotStage::growing && !is_trodden(world, plot);
    if (is_growing && elapse(plot.ticks_left, ticks)) {
      plot.stage = PlotStage::ripe;
    }
  }
  for (Rock& rock : world.rocks) {
    loosen_stones(rock, ticks);
  }
  for (Sheep& sheep : world.sheep) {
    elapse(sheep.ticks_until_fleece, ticks);
  }
  for (Station& station : world.stations) {
    elapse(station.ticks_left, ticks);
  }
}

void plant_sapling(World& world, Tree& tree) {
  tree.stage = TreeStage::sapling;
  tree.kind = world.random.pick(rules().forest.kinds);
  tree.ticks_left = rules().forest.sapling_ticks;
}

void water(Plot& plot) {
  plot.stage = PlotStage::growing;
  plot.ticks_left = rules().field.wheat_ticks;
}

}  // namespace lw::village
