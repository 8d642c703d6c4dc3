// What a loaded Coast must satisfy before any rule may touch it.
#include "coast/place.hpp"

namespace lw::coast {
namespace {

// These keep arithmetic and memory safe. They are far wider than today's rules, so that tuning a
// figure never turns an older save away.
constexpr int max_count = 1'000'000;
constexpr int max_things = 5'000;

void check_count(int count, const std::string& list) {
  require(count >= 0 && count <= max_count, list + " holds a number that is out of range.");
}

void check_heap(const Goods& heap, const std::string& list) {
  for (const auto& [item, count] : heap) {
    require(find_item(item) != nullptr, list + " holds an unknown item " + json_quote(item) + ".");
    require(count != 0, list + " holds none of " + json_quote(item) + ".");
    check_count(count, list);
  }
}

void check_spot(const std::string& zone_id, Tile tile, const std::string& list) {
  const Zone* zone = find_zone(zone_id);
  require(zone != nullptr, list + " holds an unknown zone.");
  require(zone->ground.contains(tile), list + " holds a tile that is off the map.");
}

void check_player(const Player& player) {
  const std::string list = "players";
  check_spot(player.zone, player.walker.at, list);
  check_count(player.walker.effort, list);
  Tile from = player.walker.at;
  for (const Tile tile : player.walker.path) {
    check_spot(player.zone, tile, list);
    require(steps_between(from, tile) == 1, "players holds a path with a gap.");
    from = tile;
  }
  if (player.task) {
    check_spot(player.zone, player.task->at, list);
    check_count(player.task->ticks, list);
  }
  for (const craft::Pocket pocket : all_values<craft::Pocket>()) {
    check_heap(player.kit.in(pocket), name_of(pocket));
  }
  require(total_of(player.kit.hand) <= 1, "hand holds more than one thing.");
  for (const auto& [skill, xp] : player.xp) {
    require(contains(rules().skills, skill), "xp holds an unknown skill.");
    check_count(xp, "xp");
  }
  for (const std::string& skill : player.learned) {
    require(contains(rules().skills, skill), "learned holds an unknown skill.");
  }
  for (const std::string& person : player.met) {
    require(find_person(person) != nullptr, "met holds somebody unknown.");
  }
}

}  // namespace

void Place::validate(const World& world) {
  require(is_selection_of(world.roles, offered_roles()), "roles holds one that the Coast lacks.");
  require(world.players.size() == world.roles.size(), "players must match roles.");
  for (const auto& [role, player] : world.players) {
    require(contains(world.roles, role), "players must match roles.");
    check_player(player);
  }
  require(length(world.patches) + length(world.traps) <= max_things, "patches is too long.");
  for (const Patch& patch : world.patches) {
    check_spot(patch.zone, patch.at, "patches");
    check_count(patch.depletion.taken, "patches");
    check_count(patch.depletion.ticks_left, "patches");
  }
  for (const Trap& trap : world.traps) {
    check_spot(trap.zone, trap.at, "traps");
    check_count(trap.ticks_left, "traps");
    require(contains(world.roles, trap.owner), "traps holds an unknown owner.");
  }
  check_heap(world.chest, "chest");
  for (const auto& [quest, goods] : world.brought) {
    require(find_quest(quest) != nullptr, "brought holds an unknown quest.");
    check_heap(goods, "brought");
  }
  for (const std::string& quest : world.finished) {
    require(find_quest(quest) != nullptr, "finished holds an unknown quest.");
  }
}

}  // namespace lw::coast
