#include "coast/coast.hpp"

#include "coast/place.hpp"
#include "core/game_of.hpp"

namespace lw::coast {

const Actions& Place::actions() {
  static const Actions table = [] {
    Actions actions;
    add_travel_actions(actions);
    add_gathering_actions(actions);
    add_people_actions(actions);
    add_crafting_actions(actions);
    add_shop_actions(actions);
    add_pack_actions(actions);
    add_trap_actions(actions);
    return actions;
  }();
  return table;
}

Roles Place::offered_roles() {
  return coast::offered_roles();
}

int Place::holding(const World& world, Role role, const std::string& good) {
  return world.players.at(role).kit.count(good);
}

bool Place::has_room(const World& world, Role role, const Terms& terms) {
  return craft::has_room(rules().pack, world.players.at(role).kit, terms);
}

void Place::adjust(World& world, Role role, const std::string& good, int change) {
  craft::adjust(rules().pack, world.players.at(role).kit, good, change);
}

/// Whoever has no belt has never had a tool, and must not be left unable to work.
void Place::add_new_content(World& world) {
  for (auto& [role, player] : world.players) {
    if (!player.kit.belt) {
      for (const std::string& skill : rules().skills) {
        adjust(world, role, teacher_of(skill).lesson->starter, 1);
      }
    }
  }
}

Verdict is_amount(const std::string& item, int count) {
  if (find_item(item) == nullptr) {
    return refuse(reason::nothing_there);
  }
  return refuse_unless(count > 0 && count <= rules().pack.most_of_a_kind, reason::bad_count);
}

World new_world(std::uint32_t seed) {
  World world{begin_world(std::string(scenario_id), seed, offered_roles())};
  const Zone& zone = *find_zone(rules().first_zone);
  Tile start = zone.landing;
  for (const Role role : world.roles) {
    world.players[role] = {.zone = zone.id,
                           .walker = {.at = start},
                           .kit = {.belt = Goods{}},
                           .luck = Random::seeded(world.random.next())};
    ++start.x;
  }
  return world;
}

std::unique_ptr<Game> create_game(const std::string& /*scenario*/, std::uint32_t seed) {
  return game_of(new_world(seed));
}

std::unique_ptr<Game> load_game(const OpenedSave& save) {
  return GameOf<Place>::load(save);
}

std::unique_ptr<Game> game_of(World world) {
  return std::make_unique<GameOf<Place>>(std::move(world));
}

const World& world_of(const Game& game) {
  return GameOf<Place>::world_of(game, game.base().scenario == scenario_id);
}

Offer offer_for(const World& world, Role role, const Action& action) {
  return Place::actions().offer_for(world, role, action);
}

}  // namespace lw::coast
