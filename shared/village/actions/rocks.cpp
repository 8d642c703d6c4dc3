// Anybody can take a loose stone from the rocks.
#include "village/actions.hpp"
#include "village/news.hpp"
#include "village/place.hpp"
#include "village/walking.hpp"

namespace lw::village {
namespace {

std::vector<TakeStone> every_rock(const World& world, Role /*role*/) {
  std::vector<TakeStone> takings;
  for (const Rock& rock : world.rocks) {
    takings.push_back({rock.at});
  }
  return takings;
}

Verdict has_loose_stone(const World& world, const By<TakeStone>& take) {
  const Rock* rock = find_by(world.rocks, &Rock::at, take.at);
  return refuse_unless(rock != nullptr && rock->stones > 0, reason::nothing_there);
}

Terms one_stone(const World& /*world*/, const By<TakeStone>& /*take*/) {
  return {.gives = {{"stone", 1}}};
}

void remove_stone(World& world, const By<TakeStone>& take) {
  --find_by(world.rocks, &Rock::at, take.at)->stones;
  report(world, take.role, {{"stone", 1}});
  go_to_work(world, take.role, take.at);
}

}  // namespace

void add_rock_actions(Actions& actions) {
  actions.add<TakeStone>({.who = Skill::anyone,
                          .candidates = every_rock,
                          .check = has_loose_stone,
                          .terms = one_stone,
                          .apply = remove_stone});
}

}  // namespace lw::village
