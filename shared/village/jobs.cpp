#include "village/jobs.hpp"

#include "village/ground.hpp"
#include "village/growth.hpp"
#include "village/news.hpp"

namespace lw::village {
namespace {

/// The players' own trees stand near the village, and villagers leave those alone.
constexpr int steps_into_forest = 7;

bool has_fleece(const Sheep& sheep) {
  return sheep.ticks_until_fleece == 0;
}

template <class Thing, class Test>
std::vector<Tile> places_of(const std::vector<Thing>& things, Test is_ready) {
  std::vector<Tile> places;
  for (const Thing& thing : things) {
    if (is_ready(thing)) {
      places.push_back(thing.at);
    }
  }
  return places;
}

std::vector<Tile> workplaces(const World& world, Job job) {
  switch (job) {
    case Job::forest:
      return places_of(world.trees, [&](const Tree& tree) {
        const Tile workshop = find_building(world, BuildingKind::workshop)->at;
        return tree.stage == TreeStage::grown &&
               steps_between(tree.at, workshop) >= steps_into_forest &&
               world.map.is(tree.at, Terrain::forest);
      });
    case Job::stones:
      // The last stone is left for the players.
      return places_of(world.rocks, [](const Rock& rock) { return rock.stones > 1; });
    case Job::field:
      return places_of(world.plots,
                       [](const Plot& plot) { return plot.stage != PlotStage::growing; });
    case Job::shearing: {
      const Sheep* sheep = first_in(world.sheep, has_fleece);
      return sheep == nullptr ? std::vector<Tile>{} : std::vector{sheep->walker.goal()};
    }
    case Job::boat:
      break;
  }
  return {find_building(world, BuildingKind::jetty)->at};
}

/// Says whether there was anything to gather.
bool gather(World& world, const Shift& shift) {
  if (shift.job == Job::shearing) {
    Sheep* sheep = first_in(world.sheep, has_fleece);
    if (sheep != nullptr) {
      sheep->ticks_until_fleece = rules().sheep.fleece_ticks;
    }
    return sheep != nullptr;
  }
  if (!contains(workplaces(world, shift.job), shift.at)) {
    return false;
  }
  if (shift.job == Job::forest) {
    plant_sapling(world, *find_by(world.trees, &Tree::at, shift.at));
  } else if (shift.job == Job::stones) {
    --find_by(world.rocks, &Rock::at, shift.at)->stones;
  } else if (shift.job == Job::field) {
    Plot& plot = *find_by(world.plots, &Plot::at, shift.at);
    const bool was_ripe = plot.stage == PlotStage::ripe;
    water(plot);
    return was_ripe;
  }
  return true;
}

bool can_carry(const Villager& villager, Job job) {
  const WorkRules& work = rules().work;
  return total_of(villager.arms) + total_of(work.jobs.at(job).yield) <= work.arms_limit;
}

int room_on_pile(const World& world, const std::string& good) {
  return std::max(0, rules().work.pile_limit - value_or_zero(world.pile, good));
}

}  // namespace

bool is_possible(const World& world, Job job) {
  if (job == Job::field || job == Job::shearing) {
    return is_on_open_bank(world, scenario_of(world).meadow.first);
  }
  return job != Job::boat || find_effect(world, Effect::sailing) != nullptr;
}

std::optional<Shift> next_shift(World& world, const Villager& villager) {
  for (const Job job : villager.jobs) {
    std::vector<Tile> places = workplaces(world, job);
    std::erase_if(places, [&](Tile place) { return !is_on_open_bank(world, place); });
    if (is_possible(world, job) && can_carry(villager, job) && !places.empty()) {
      return Shift{job, world.random.pick(places)};
    }
  }
  return std::nullopt;
}

void work(World& world, Villager& villager, const Shift& shift) {
  if (!villager.jobs.empty() && villager.jobs.front() == shift.job) {
    std::rotate(villager.jobs.begin(), villager.jobs.begin() + 1, villager.jobs.end());
  }
  if (can_carry(villager, shift.job) && gather(world, shift)) {
    const Goods& yield = rules().work.jobs.at(shift.job).yield;
    add_up(villager.arms, yield);
    report(world, source::villagers, yield);
  }
}

bool can_unload(const World& world, const Villager& villager) {
  return any_in(villager.arms,
                [&](const auto& held) { return room_on_pile(world, held.first) > 0; });
}

void unload(World& world, Villager& villager) {
  for (auto& [good, count] : villager.arms) {
    const int fitting = std::min(count, room_on_pile(world, good));
    world.pile[good] += fitting;
    count -= fitting;
  }
  std::erase_if(villager.arms, [](const auto& held) { return held.second == 0; });
}

}  // namespace lw::village
