#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/game.hpp"
#include "core/progress.hpp"

// The one list of places, through which a scenario id or a save becomes a Game.
namespace lw {

class UnknownScenario : public BadInput {
 public:
  using BadInput::BadInput;
};

/// The module that a browser loads first knows every scenario's id, and plays only the Village.
class PlaceLeftOut : public UnknownScenario {
 public:
  using UnknownScenario::UnknownScenario;
};

bool is_left_out(const std::string& scenario);

inline constexpr std::string_view default_scenario = "village";

std::vector<std::string> scenario_ids();

/// Throws BadInput if there is no such scenario.
std::unique_ptr<Game> create_game(const std::string& scenario, std::uint32_t seed);

bool can_begin_untrained(const std::string& scenario);
/// With every skill at 0. Throws BadInput if the scenario has no such start.
std::unique_ptr<Game> create_untrained_game(const std::string& scenario, std::uint32_t seed);

/// The roles that a world of a known scenario has or may add.
Roles roles_offered_in(const std::string& scenario);

/// Throws SaveTooNew or BadInput.
std::unique_ptr<Game> load_game(std::string_view save);

Progress progress_of(const Game& game);

}  // namespace lw
