// Trees are felled for wood, and a sapling can be planted on each stump.
#include "village/actions.hpp"
#include "village/content.hpp"
#include "village/growth.hpp"
#include "village/news.hpp"
#include "village/place.hpp"
#include "village/results.hpp"
#include "village/walking.hpp"

namespace lw::village {
namespace {

constexpr int lying_flat_degrees = 90;
constexpr int overflowing_water = 2 * PlantTree::full_water;

bool is_tree(const World& world, Tile at, TreeStage stage) {
  const Tree* tree = find_by(world.trees, &Tree::at, at);
  return tree != nullptr && tree->stage == stage;
}

std::vector<FellTree> every_tree(const World& world, Role /*role*/) {
  const Range wood = rules().forest.wood;
  std::vector<FellTree> fellings;
  for (const Tree& tree : world.trees) {
    fellings.push_back({.at = tree.at, .hits = (wood.least + wood.most) / 2});
  }
  return fellings;
}

Verdict is_grown_tree(const World& world, const By<FellTree>& fell) {
  if (fell.hits < 0 || fell.hits > rules().forest.swings) {
    return refuse(reason::impossible_result);
  }
  return refuse_unless(is_tree(world, fell.at, TreeStage::grown), reason::nothing_there);
}

Terms wood_by_hits(const World& /*world*/, const By<FellTree>& fell) {
  return {.gives = {{"wood", wood_for(fell.hits)}}};
}

void leave_stump(World& world, const By<FellTree>& fell) {
  find_by(world.trees, &Tree::at, fell.at)->stage = TreeStage::stump;
  report(world, fell.role, {{"wood", wood_for(fell.hits)}});
  go_to_work(world, fell.role, fell.at);
}

std::vector<PlantTree> every_stump(const World& world, Role /*role*/) {
  std::vector<PlantTree> plantings;
  for (const Tree& tree : world.trees) {
    plantings.push_back({.at = tree.at});
  }
  return plantings;
}

Verdict is_stump(const World& world, const By<PlantTree>& plant) {
  if (plant.tilt < -lying_flat_degrees || plant.tilt > lying_flat_degrees || plant.water < 0 ||
      plant.water > overflowing_water) {
    return refuse(reason::impossible_result);
  }
  return refuse_unless(is_tree(world, plant.at, TreeStage::stump), reason::nothing_there);
}

void plant_as_played(World& world, const By<PlantTree>& plant) {
  const ForestRules& forest = rules().forest;
  Tree& tree = *find_by(world.trees, &Tree::at, plant.at);
  plant_sapling(world, tree);
  if (std::abs(plant.tilt) > forest.upright_degrees) {
    tree.ticks_left += forest.mistake_ticks;
  }
  if (std::abs(plant.water - PlantTree::full_water) > forest.water_leeway_percent) {
    tree.ticks_left += forest.mistake_ticks;
  }
  report(world, plant.role, {{"planted", 1}});
  go_to_work(world, plant.role, plant.at);
}

}  // namespace

int wood_for(int hits) {
  return std::clamp(hits, rules().forest.wood.least, rules().forest.wood.most);
}

void add_forest_actions(Actions& actions) {
  actions.add<FellTree>({.who = Skill::felling,
                         .minigame = "fell",
                         .candidates = every_tree,
                         .check = is_grown_tree,
                         .terms = wood_by_hits,
                         .apply = leave_stump});
  actions.add<PlantTree>({.who = Skill::planting,
                          .minigame = "plant",
                          .candidates = every_stump,
                          .check = is_stump,
                          .apply = plant_as_played});
}

}  // namespace lw::village
