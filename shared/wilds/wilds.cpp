#include "wilds/wilds.hpp"

#include "core/game_of.hpp"
#include "wilds/content.hpp"
#include "wilds/place.hpp"
#include "wilds/rooms.hpp"

namespace lw::wilds {

World new_world(std::uint32_t seed) {
  World world{begin_world(std::string(scenario_id), seed, offered_roles())};
  for (const Role role : world.roles) {
    world.travellers[role] = {rules().work.body.health, rules().work.body.first_hunger};
  }
  world.bag = rules().goods.start;
  world.outdoors = first_room(world);
  Place::add_new_content(world);
  return world;
}

std::unique_ptr<Game> game_of(World world) {
  return std::make_unique<GameOf<Place>>(std::move(world));
}

std::unique_ptr<Game> create_game(const std::string& /*scenario*/, std::uint32_t seed) {
  return game_of(new_world(seed));
}

std::unique_ptr<Game> load_game(const OpenedSave& save) {
  return GameOf<Place>::load(save);
}

const World& world_of(const Game& game) {
  return GameOf<Place>::world_of(game, game.base().scenario == scenario_id);
}

}  // namespace lw::wilds
