#include "core/world_base.hpp"

#include <algorithm>

#include "core/save.hpp"

namespace lw {
namespace {

constexpr int max_deed_count = 1'000'000'000;
// Far beyond any life of play, and far enough below the largest JSON integer to keep counting.
constexpr Tick max_tick = Tick{1} << 40;

}  // namespace

int WorldBase::times_done(Role role, const std::string& action_type) const {
  const auto counts = deeds.find(role);
  return counts == deeds.end() ? 0 : value_or_zero(counts->second, action_type);
}

std::int64_t WorldBase::times_done_by_all(std::string_view action_type) const {
  std::int64_t count = 0;
  for (const Role role : roles) {
    count += times_done(role, std::string(action_type));
  }
  return count;
}

void WorldBase::count_deed(Role role, const std::string& action_type) {
  int& count = deeds[role][action_type];
  count = std::min(count + 1, max_deed_count);
}

WorldBase begin_world(std::string scenario, std::uint32_t seed, const Roles& roles) {
  return {.schema = save_schema,
          .scenario = std::move(scenario),
          .seed = seed,
          .random = Random::seeded(seed),
          .roles = roles,
          .present = roles};
}

bool is_selection_of(const Roles& some, const Roles& all) {
  return std::all_of(some.begin(), some.end(), [&](Role role) {
    return contains(all, role) && std::count(some.begin(), some.end(), role) == 1;
  });
}

void validate_base(const WorldBase& world) {
  require(world.tick >= 0 && world.tick <= max_tick, "tick is out of range.");
  require(world.away_until_minute >= 0, "away_until_minute must not be negative.");
  require(contains(world.roles, Role::builder) && contains(world.roles, Role::keeper),
          "roles must hold the builder and the keeper.");
  require(is_selection_of(world.roles, all_values<Role>()), "roles names a role twice.");
  require(is_selection_of(world.present, world.roles), "present must be a selection of roles.");
  for (const auto& [role, counts] : world.deeds) {
    for (const auto& [type, count] : counts) {
      require(count >= 0 && count <= max_deed_count, "deeds holds a count that is out of range.");
    }
  }
}

}  // namespace lw
