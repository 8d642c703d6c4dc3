// What counts as getting on in a village.
#include <array>

#include "core/lists.hpp"
#include "village/actions.hpp"
#include "village/content.hpp"
#include "village/village.hpp"

namespace lw::village {
namespace {

constexpr std::array deeds_worth_telling{
    FellTree::action_type,     PlantTree::action_type,    SawWood::action_type,
    TakeStone::action_type,    ReapPlot::action_type,     BakeBread::action_type,
    CatchFish::action_type,    CareForSheep::action_type, RaiseHouse::action_type,
    FurnishHouse::action_type, LayRoad::action_type,      GiveGoods::action_type,
    TeachSkill::action_type,   TeachJob::action_type,
};

constexpr std::array ways_to_build{RaiseHouse::action_type,    FurnishHouse::action_type,
                                   BuildBridge::action_type,   BuildProject::action_type,
                                   PlaceOrnament::action_type, ShareProject::action_type,
                                   LayRoad::action_type};

}  // namespace

Progress progress_of(const Game& game) {
  const World& world = world_of(game);
  const auto was_done = [&](std::string_view type) { return world.times_done_by_all(type) > 0; };
  Progress progress{.place = "village",
                    .day = world.day,
                    .milestones = {{"tree", was_done(FellTree::action_type)},
                                   {"bread", was_done(BakeBread::action_type)},
                                   {"house", was_done(RaiseHouse::action_type)},
                                   {"bridge", was_done(BuildBridge::action_type)}},
                    .has_built = any_in(ways_to_build, was_done)};
  for (const ProjectRules& kind : rules().projects) {
    const Project* project = find_by(world.projects, &Project::id, kind.id);
    if (!kind.is_hidden) {
      progress.milestones.push_back({kind.id, project != nullptr && project->is_built});
    }
  }
  for (const std::string_view type : deeds_worth_telling) {
    progress.deeds.push_back({std::string(type), world.times_done_by_all(type)});
  }
  return progress;
}

}  // namespace lw::village
