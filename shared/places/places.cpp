#include "places/places.hpp"

#include <array>

#include "coast/coast.hpp"
#include "core/lists.hpp"
#include "core/save.hpp"
#include "island/island.hpp"
#include "village/village.hpp"
#include "wilds/wilds.hpp"

namespace lw {
namespace {

struct PlaceEntry {
  std::vector<std::string> (*scenario_ids)();
  Roles (*offered_roles)();
  /// This and what follows is null if the program leaves the place out.
  std::unique_ptr<Game> (*create)(const std::string& scenario, std::uint32_t seed);
  std::unique_ptr<Game> (*load)(const OpenedSave& save);
  Progress (*progress)(const Game& game);
  /// Null also if the place has no such start.
  std::unique_ptr<Game> (*create_untrained)(std::uint32_t seed) = nullptr;
};

/// In the order in which a child grows into them, which the front door keeps.
constexpr std::array places{
    PlaceEntry{village::scenario_ids, village::offered_roles, village::create_game,
               village::load_game, village::progress_of},
#ifdef LITTLEWORLD_VILLAGE_ONLY
    PlaceEntry{coast::scenario_ids, coast::offered_roles},
    PlaceEntry{wilds::scenario_ids, wilds::offered_roles},
    PlaceEntry{island::scenario_ids, island::offered_roles},
#else
    PlaceEntry{coast::scenario_ids, coast::offered_roles, coast::create_game, coast::load_game,
               coast::progress_of},
    PlaceEntry{wilds::scenario_ids, wilds::offered_roles, wilds::create_game, wilds::load_game,
               wilds::progress_of},
    PlaceEntry{island::scenario_ids, island::offered_roles, island::create_game, island::load_game,
               island::progress_of, island::create_untrained_game},
#endif
};

const PlaceEntry& place_of(const std::string& scenario) {
  for (const PlaceEntry& place : places) {
    if (contains(place.scenario_ids(), scenario)) {
      return place;
    }
  }
  std::string known;
  for (const std::string& id : scenario_ids()) {
    known += (known.empty() ? "" : ", ") + id;
  }
  throw UnknownScenario("The scenario must be one of: " + known + ".");
}

const PlaceEntry& built_in_place_of(const std::string& scenario) {
  const PlaceEntry& place = place_of(scenario);
  if (place.create == nullptr) {
    throw PlaceLeftOut("This program leaves that place out.");
  }
  return place;
}

}  // namespace

bool is_left_out(const std::string& scenario) {
  return contains(scenario_ids(), scenario) && place_of(scenario).create == nullptr;
}

std::vector<std::string> scenario_ids() {
  std::vector<std::string> ids;
  for (const PlaceEntry& place : places) {
    const std::vector<std::string> own = place.scenario_ids();
    ids.insert(ids.end(), own.begin(), own.end());
  }
  return ids;
}

std::unique_ptr<Game> create_game(const std::string& scenario, std::uint32_t seed) {
  return built_in_place_of(scenario).create(scenario, seed);
}

bool can_begin_untrained(const std::string& scenario) {
  return place_of(scenario).create_untrained != nullptr;
}

std::unique_ptr<Game> create_untrained_game(const std::string& scenario, std::uint32_t seed) {
  require(can_begin_untrained(scenario), "Only the island can begin untrained.");
  return place_of(scenario).create_untrained(seed);
}

Roles roles_offered_in(const std::string& scenario) {
  return place_of(scenario).offered_roles();
}

std::unique_ptr<Game> load_game(std::string_view save) {
  const OpenedSave opened(save);
  return built_in_place_of(opened.scenario()).load(opened);
}

Progress progress_of(const Game& game) {
  return place_of(game.base().scenario).progress(game);
}

}  // namespace lw
