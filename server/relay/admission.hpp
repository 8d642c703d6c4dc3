#pragma once

#include <optional>
#include <string>

#include "store/database.hpp"
#include "sync/room.hpp"

namespace lw::relay {

/// What the database says to a hello.
struct Admission {
  std::optional<sync::Goodbye> refusal;
  store::WorldKey key = 0;
  Role role = Role::builder;
  Roles taken;
  sync::StoredWorld world;
};

/// Gives an unplayed world its first state.
Admission decide_admission(store::Database& database, const std::string& world_name,
                           const sync::Hello& hello);

}  // namespace lw::relay
