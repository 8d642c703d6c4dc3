#pragma once

#include <memory>

#include "coast/world.hpp"
#include "core/game.hpp"
#include "core/progress.hpp"
#include "core/save.hpp"

// The Coast as the rest of the program meets it.
namespace lw::coast {

inline constexpr std::string_view scenario_id = "coast";

// These two are inline, so that naming the Coast links none of it.
inline std::vector<std::string> scenario_ids() {
  return {std::string(scenario_id)};
}

inline Roles offered_roles() {
  return {Role::builder, Role::keeper};
}

World new_world(std::uint32_t seed);
std::unique_ptr<Game> create_game(const std::string& scenario, std::uint32_t seed);
std::unique_ptr<Game> load_game(const OpenedSave& save);

std::unique_ptr<Game> game_of(World world);
/// The game must be of the Coast.
const World& world_of(const Game& game);
Progress progress_of(const Game& game);

/// What would come of an action of a known type, now.
Offer offer_for(const World& world, Role role, const Action& action);

}  // namespace lw::coast
