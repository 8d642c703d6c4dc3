// What is revealed when. The hints are in hints.cpp.
#include "client/wilds/guide.hpp"

#include <array>

namespace lw::wilds {
namespace {

/// A bench appears once the one before it has been used. For those who do not care for that one,
/// each campfire after the first brings one more.
struct Unveiling {
  Bench bench;
  std::string_view after;
};

constexpr std::array unveilings{
    Unveiling{Bench::knife, Drink::action_type}, Unveiling{Bench::pan, Extract::action_type},
    Unveiling{Bench::pot, ServePan::action_type}, Unveiling{Bench::craft, CookStew::action_type},
    Unveiling{Bench::crucible, Craft::action_type}};

/// Whoever has come this far is past their first minutes, and nothing is kept from them.
constexpr int seasoned_rooms = 20;

bool has_gathered(const World& world) {
  return world.times_done_by_all(Harvest::action_type) > 0 ||
         world.times_done_by_all(Sample::action_type) > 0 || world.rooms_entered > 0;
}

/// Bait takes the knife and torches a recipe, and ore is of no use but in the crucible.
bool is_needed(const World& world, Bench bench) {
  const auto has_found = [&](Landmark kind) {
    return contains(world.visited, kind) || find_by(world.sites, &Site::kind, kind) != nullptr;
  };
  const bool has_had_ore =
      !held_of<Ore>(world).empty() || world.times_done_by_all(Smelt::action_type) > 0;
  return bench == Bench::cauldron || (bench == Bench::knife && has_found(Landmark::lake)) ||
         (bench == Bench::craft && has_found(Landmark::cave)) ||
         (bench == Bench::crucible && has_had_ore);
}

bool is_in_first_lesson(const World& world) {
  return world.rooms_entered == 0 && !world.visit && world.notebook.trials.empty();
}

}  // namespace

bool is_revealed(const World& world, Tab tab) {
  switch (tab) {
    case Tab::bag:
      return has_gathered(world);
    case Tab::fire:
      return !is_in_first_lesson(world) || world.times_done_by_all(Sample::action_type) >= 2;
    case Tab::notebook:
      return !world.notebook.trials.empty() || !world.notebook.effects.empty();
    case Tab::places:
      return world.landmarks_found > 0;
    case Tab::here:
      break;
  }
  return true;
}

bool is_revealed(const World& world, Bench bench) {
  if (is_needed(world, bench) || world.rooms_entered >= seasoned_rooms) {
    return true;
  }
  std::int64_t later_fires = world.times_done_by_all(LightFire::action_type) - 1;
  for (const Unveiling& unveiling : unveilings) {
    const bool is_due = later_fires-- > 0 || world.times_done_by_all(unveiling.after) > 0;
    if (!is_due || unveiling.bench == bench) {
      return is_due;
    }
  }
  return false;
}

bool are_exits_revealed(const World& world) {
  const auto is_left = [](const Feature& feature) { return !feature.is_gone; };
  return !is_in_first_lesson(world) || !any_in(world.room().features, is_left);
}

bool is_body_revealed(const World& world) {
  return world.rooms_entered > 0 || world.visit;
}

std::set<std::string> revealed_in(const World& world) {
  std::set<std::string> names;
  for (const Tab tab : all_values<Tab>()) {
    if (is_revealed(world, tab)) {
      names.insert(name_of(tab));
    }
  }
  for (const Bench bench : all_values<Bench>()) {
    if (is_revealed(world, bench)) {
      names.insert(name_of(bench));
    }
  }
  return names;
}

bool is_kept_back(const World& world, const Action& action) {
  if (!is_in_first_lesson(world)) {
    return false;
  }
  if (const std::optional<Sample> sample = arguments_of<Sample>(action)) {
    return kind_of(*nth(world.room().features, sample->at).specimen).family != Family::plant;
  }
  const std::optional<Harvest> harvest = arguments_of<Harvest>(action);
  return harvest && harvest->tool == ToolKind::scythe;
}

}  // namespace lw::wilds
