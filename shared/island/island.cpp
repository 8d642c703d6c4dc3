#include "island/island.hpp"

#include "core/game_of.hpp"
#include "island/climate.hpp"
#include "island/living.hpp"
#include "island/place.hpp"

namespace lw::island {

World new_world(std::uint32_t seed, Training training) {
  const Climate& climate = rules().land.climate;
  World world{begin_world(std::string(scenario_id), seed, offered_roles())};
  world.minute = climate.first_hour * minutes_per_hour;
  world.is_untrained = training == Training::none;
  begin_weather(world, climate.first_weather);
  Place::add_new_content(world);
  for (const Role role : world.roles) {
    world.castaways[role] = newcomer(world, role);
  }
  return world;
}

std::unique_ptr<Game> game_of(World world) {
  return std::make_unique<GameOf<Place>>(std::move(world));
}

std::unique_ptr<Game> create_game(const std::string& /*scenario*/, std::uint32_t seed) {
  return game_of(new_world(seed));
}

std::unique_ptr<Game> create_untrained_game(std::uint32_t seed) {
  return game_of(new_world(seed, Training::none));
}

std::unique_ptr<Game> load_game(const OpenedSave& save) {
  return GameOf<Place>::load(save);
}

const World& world_of(const Game& game) {
  return GameOf<Place>::world_of(game, game.base().scenario == scenario_id);
}

}  // namespace lw::island
