#include "island/company.hpp"

namespace lw::island {

bool is_playing(const World& world, Role role) {
  return contains(world.present, role) && !world.castaways.at(role).is_left_behind;
}

bool is_doing(const Castaway& castaway, Manner manner) {
  return castaway.task && castaway.task->manner == manner;
}

bool is_at(const World& world, Role role, const std::string& location) {
  const Castaway& castaway = world.castaways.at(role);
  return is_playing(world, role) && castaway.location == location &&
         !is_doing(castaway, Manner::travelling);
}

bool is_beside_partner(const World& world, Role role) {
  const Castaway& castaway = world.castaways.at(role);
  return !is_doing(castaway, Manner::travelling) &&
         is_at(world, partner_of(role), castaway.location);
}

bool has_partner_at_hand(const World& world, Role role) {
  return is_beside_partner(world, role) && fight_of(world, partner_of(role)) == nullptr;
}

const Fight* fight_of(const World& world, Role role) {
  const std::optional<Fight>& fight = world.site_of(role).fight;
  return fight && fight->fighters.contains(role) ? &*fight : nullptr;
}

void tell_everyone(World& world, const Event& event) {
  for (auto& [role, castaway] : world.castaways) {
    castaway.log.note(event);
  }
}

void tell_those_at(World& world, const std::string& location, const Event& event) {
  for (auto& [role, castaway] : world.castaways) {
    if (is_at(world, role, location)) {
      castaway.log.note(event);
    }
  }
}

}  // namespace lw::island
