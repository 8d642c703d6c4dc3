#include "village/village.hpp"

#include "core/game_of.hpp"
#include "core/lists.hpp"
#include "village/content.hpp"
#include "village/generate.hpp"
#include "village/place.hpp"

namespace lw::village {

const Actions& Place::actions() {
  static const Actions table = [] {
    Actions actions;
    add_forest_actions(actions);
    add_workshop_actions(actions);
    add_rock_actions(actions);
    add_field_actions(actions);
    add_bakery_actions(actions);
    add_house_actions(actions);
    add_sharing_actions(actions);
    add_furniture_actions(actions);
    add_bridge_actions(actions);
    add_project_actions(actions);
    add_road_actions(actions);
    add_fishing_actions(actions);
    add_animal_actions(actions);
    add_teaching_actions(actions);
    add_company_actions(actions);
    add_region_actions(actions);
    add_station_actions(actions);
    add_ornament_actions(actions);
    add_kindness_actions(actions);
    add_kitchen_actions(actions);
    return actions;
  }();
  return table;
}

Roles Place::offered_roles() {
  return {Role::builder, Role::keeper, Role::cook};
}

bool Place::may(const World& world, Role role, Skill skill) {
  return skill == Skill::anyone || contains(world.players.at(role).skills, skill);
}

int Place::holding(const World& world, Role role, const std::string& good) {
  return value_or_zero(world.players.at(role).stock, good);
}

bool Place::has_room(const World& world, Role role, const Terms& terms) {
  return std::all_of(terms.gives.begin(), terms.gives.end(), [&](const auto& gift) {
    return holding(world, role, gift.first) + gift.second <= rules().stock_limit;
  });
}

void Place::adjust(World& world, Role role, const std::string& good, int change) {
  world.players.at(role).stock[good] += change;
}

std::vector<std::string> scenario_ids() {
  std::vector<std::string> ids;
  for (const Scenario& scenario : content().scenarios) {
    ids.push_back(scenario.id);
  }
  return ids;
}

Roles offered_roles() {
  return Place::offered_roles();
}

std::unique_ptr<Game> create_game(const std::string& scenario, std::uint32_t seed) {
  return game_of(generate_world(scenario, seed));
}

std::unique_ptr<Game> load_game(const OpenedSave& save) {
  return GameOf<Place>::load(save);
}

std::unique_ptr<Game> game_of(World world) {
  return std::make_unique<GameOf<Place>>(std::move(world));
}

const World& world_of(const Game& game) {
  const Scenario* scenario = find_by(content().scenarios, &Scenario::id, game.base().scenario);
  return GameOf<Place>::world_of(game, scenario != nullptr);
}

}  // namespace lw::village
