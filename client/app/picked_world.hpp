#pragma once

#include <memory>

#include "client/app/directory.hpp"
#include "core/game.hpp"

namespace lw::app {

/// Exactly one of the two is set.
struct PickedWorld {
  std::unique_ptr<Game> game;
  std::optional<Trouble> trouble;
  bool is_of_a_place_left_out = false;
};

PickedWorld open_picked_file(const FilePicked& file);

}  // namespace lw::app
