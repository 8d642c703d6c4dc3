// The Island as the rest of the program meets it.
#pragma once

#include <memory>

#include "core/game.hpp"
#include "core/progress.hpp"
#include "core/save.hpp"
#include "island/world.hpp"

namespace lw::island {

inline constexpr std::string_view scenario_id = "island";

// These two are inline, so that naming the Island links none of it.
inline std::vector<std::string> scenario_ids() {
  return {std::string(scenario_id)};
}

inline Roles offered_roles() {
  return {Role::builder, Role::keeper};
}

/// Untrained castaways arrive with every skill at 0, whatever their role.
enum class Training { by_role, none };

World new_world(std::uint32_t seed, Training training = Training::by_role);
std::unique_ptr<Game> game_of(World world);
std::unique_ptr<Game> create_game(const std::string& scenario, std::uint32_t seed);
std::unique_ptr<Game> create_untrained_game(std::uint32_t seed);
std::unique_ptr<Game> load_game(const OpenedSave& save);

/// The game must be of the Island.
const World& world_of(const Game& game);

Progress progress_of(const Game& game);

}  // namespace lw::island
