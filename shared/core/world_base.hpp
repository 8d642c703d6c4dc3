#pragma once

#include <map>
#include <string>

#include "core/basics.hpp"
#include "core/json.hpp"
#include "core/random.hpp"

namespace lw {

/// What every place's world holds. Each place's `World` derives from it.
struct WorldBase {
  int schema = 0;
  std::string scenario;
  std::uint32_t seed = 0;
  Tick tick = 0;
  Random random;
  Roles roles;
  Roles present;
  /// The minute, counted from 1970, up to which time away has been granted.
  std::int64_t away_until_minute = 0;
  /// How often each role has done each type of action.
  std::map<Role, std::map<std::string, int>> deeds;
  /// Room for other programs and for one-off switches. Both are saved untouched.
  std::map<std::string, RawJson> ext;
  std::map<std::string, RawJson> flags;

  int times_done(Role role, const std::string& action_type) const;
  std::int64_t times_done_by_all(std::string_view action_type) const;
  void count_deed(Role role, const std::string& action_type);
};
BOOST_DESCRIBE_STRUCT(WorldBase, (),
                      (schema, scenario, seed, tick, random, roles, present, away_until_minute,
                       deeds, ext, flags))

/// The start of a new world, with everybody present.
WorldBase begin_world(std::string scenario, std::uint32_t seed, const Roles& roles);

/// Throws BadInput if a loaded world breaks what the kernel relies on.
void validate_base(const WorldBase& world);

/// Whether `some` lists only members of `all`, each once.
bool is_selection_of(const Roles& some, const Roles& all);

}  // namespace lw
