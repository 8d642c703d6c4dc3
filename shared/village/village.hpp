#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "core/game.hpp"
#include "core/progress.hpp"
#include "core/save.hpp"
#include "village/world.hpp"

// The Village as the rest of the program meets it.
namespace lw::village {

std::vector<std::string> scenario_ids();
Roles offered_roles();

/// The scenario must be one of `scenario_ids()`.
std::unique_ptr<Game> create_game(const std::string& scenario, std::uint32_t seed);
std::unique_ptr<Game> load_game(const OpenedSave& save);

std::unique_ptr<Game> game_of(World world);
/// The game must be a village.
const World& world_of(const Game& game);
Progress progress_of(const Game& game);

}  // namespace lw::village
