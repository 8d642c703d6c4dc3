#pragma once

#include "core/action_table.hpp"
#include "village/world.hpp"

namespace lw::village {

/// What the kernel needs to know to run a village: see core/game_of.hpp.
struct Place {
  using World = village::World;
  using Skill = village::Skill;

  static const ActionTable<Place>& actions();
  static Roles offered_roles();

  static bool may(const World& world, Role role, Skill skill);
  static int holding(const World& world, Role role, const std::string& good);
  static bool has_room(const World& world, Role role, const Terms& terms);
  static void adjust(World& world, Role role, const std::string& good, int change);

  static void tick(World& world);
  static void pass_time_away(World& world, std::int64_t minutes);
  static void validate(const World& world);
  static void add_new_content(World& world);
};

using Actions = ActionTable<Place>;

void add_forest_actions(Actions& actions);
void add_workshop_actions(Actions& actions);
void add_rock_actions(Actions& actions);
void add_field_actions(Actions& actions);
void add_bakery_actions(Actions& actions);
void add_sharing_actions(Actions& actions);
void add_house_actions(Actions& actions);
void add_furniture_actions(Actions& actions);
void add_bridge_actions(Actions& actions);
void add_project_actions(Actions& actions);
void add_road_actions(Actions& actions);
void add_fishing_actions(Actions& actions);
void add_animal_actions(Actions& actions);
void add_teaching_actions(Actions& actions);
void add_company_actions(Actions& actions);
void add_region_actions(Actions& actions);
void add_station_actions(Actions& actions);
void add_ornament_actions(Actions& actions);
void add_kindness_actions(Actions& actions);
void add_kitchen_actions(Actions& actions);

/// The candidates of an action that names a villager and nothing else.
template <class Arguments>
std::vector<Arguments> every_villager(const World& world, Role /*role*/) {
  std::vector<Arguments> candidates;
  for (const Villager& villager : world.villagers) {
    candidates.push_back({villager.id});
  }
  return candidates;
}

}  // namespace lw::village
