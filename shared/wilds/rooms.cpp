#include "wilds/rooms.hpp"

#include <array>

#include "wilds/lore.hpp"
#include "wilds/party.hpp"

namespace lw::wilds {
namespace {

void add_specimen(World& world, Room& room, const std::string& kind) {
  room.features.push_back({draw_specimen(world.random, kind)});
}

void add_one_of(World& world, Room& room, const Weights& kinds) {
  add_specimen(world, room, draw_from(world.random, kinds));
}

void add_fixtures(World& world, Room& room, const Exit& by, const Weights& kinds) {
  const int count = rules().nature.fixtures.draw(world.random);
  for (int fixture = 0; fixture < count; ++fixture) {
    if (by.promise && fixture < rules().nature.promised_fixtures) {
      add_specimen(world, room, *by.promise);
    } else {
      add_one_of(world, room, kinds);
    }
  }
}

/// No two have the same name or promise. Without kinds they promise nothing.
void add_exits(World& world, Room& room, std::vector<std::string> ways, Weights kinds) {
  const int count = rules().nature.exits.draw(world.random);
  while (length(room.exits) < count) {
    Exit& exit = room.exits.emplace_back(Exit{world.random.pick(ways)});
    std::erase(ways, exit.way);
    if (!kinds.empty()) {
      exit.promise = draw_from(world.random, kinds);
      kinds.erase(*exit.promise);
    }
  }
}

void add_chest(World& world, Room& room, const LootTable& loot) {
  room.features.push_back({.goods = draw_loot(world, loot), .is_chest = true});
}

void fill_loot_room(World& world, Room& room, Lock door) {
  const CaveRules& rule = rules().landmarks.caves;
  room.features.push_back({.goods = {{"torch", rule.loot_room_torches.draw(world.random)}}});
  for (int chests = rule.loot_room_chests.draw(world.random); chests > 0; --chests) {
    add_chest(world, room, rule.loot.at(door));
  }
}

/// The first exit always stays a plain one.
void add_door_or_hole(World& world, Room& room, int level) {
  const CaveRules& rule = rules().landmarks.caves;
  const int door_percent = raised(rule.door_percent + level * rule.door_percent_per_level,
                                  strength_of(world, Effect::door_sense));
  if (world.random.percent(door_percent)) {
    room.exits.back() = {.way = "door", .door = draw_from(world.random, rule.doors)};
  } else if (level + 1 < length(rule.levels) && world.random.percent(rule.hole_percent)) {
    room.exits.back() = {.way = "hole", .is_hole = true};
  }
}

/// One whose effect is plain to see within the next few rooms.
bool make_a_striking_potion(const World& world, const Specimen& one, const Specimen& other) {
  constexpr std::array striking{Effect::swiftness, Effect::reaping, Effect::bounty,
                                Effect::scouting, Effect::luring};
  return any_in(striking, [&](Effect effect) {
    return contains(effects_of(world, one), effect) && contains(effects_of(world, other), effect);
  });
}

}  // namespace

Room first_room(World& world) {
  const Biome& biome = biome_of(world, world.area);
  Weights plants = biome.fixtures;
  Weights trees = biome.fixtures;
  std::erase_if(plants,
                [](const auto& kind) { return find_kind(kind.first)->family != Family::plant; });
  std::erase_if(trees,
                [](const auto& kind) { return find_kind(kind.first)->family != Family::tree; });
  // A world may have no two plants with such an effect, and then any good one will do.
  constexpr int choosy_draws = 2'000;
  Room room;
  for (int draws = 0; room.features.empty(); ++draws) {
    const Specimen one = draw_specimen(world.random, draw_from(world.random, plants));
    const Specimen other = draw_specimen(world.random, draw_from(world.random, plants));
    if (make_a_good_potion(world, one, other) &&
        (draws > choosy_draws || make_a_striking_potion(world, one, other))) {
      room.features = {{one}, {other}};
    }
  }
  add_one_of(world, room, trees);
  add_exits(world, room, biome.ways, biome.fixtures);
  return room;
}

Room outdoor_room(World& world, const Exit& by) {
  const NatureRules& rule = rules().nature;
  const Biome& biome = biome_of(world, world.area);
  Room room;
  add_fixtures(world, room, by, biome.fixtures);
  if (world.random.percent(raised(rule.creature_percent, strength_of(world, Effect::luring)))) {
    add_one_of(world, room, biome.creatures);
  }
  if (world.random.percent(rule.junk_percent)) {
    room.features.push_back({.goods = draw_loot(world, {{"junk", 1}})});
  }
  add_exits(world, room, biome.ways, biome.fixtures);
  return room;
}

Room cave_room(World& world, const Exit& by, int level) {
  const CaveRules& rule = rules().landmarks.caves;
  const Weights& kinds = nth(rule.levels, level);
  Room room;
  add_exits(world, room, rule.ways, kinds);
  add_door_or_hole(world, room, level);
  if (by.door) {
    fill_loot_room(world, room, *by.door);
    return room;
  }
  add_fixtures(world, room, by, kinds);
  if (world.random.percent(rule.chest_percent)) {
    add_chest(world, room, rule.chests);
  }
  if (world.random.percent(rule.bat_percent)) {
    add_specimen(world, room, "bat");
  }
  return room;
}

Room mansion_room(World& world) {
  const MansionRules& rule = rules().landmarks.mansions;
  Room room;
  for (int finds = rule.finds.draw(world.random); finds > 0; --finds) {
    room.features.push_back({.goods = draw_loot(world, rule.loot)});
  }
  if (world.random.percent(rule.lockbox_percent)) {
    const Lock lock = draw_from(world.random, rule.locks);
    room.features.push_back({.goods = draw_loot(world, rule.treasures.at(lock)), .lock = lock});
  }
  add_exits(world, room, rule.ways, {});
  return room;
}

Room nest_room(World& world, const Site& nest) {
  Room room;
  while (length(room.features) < rules().landmarks.nests.covers) {
    add_one_of(world, room, biome_of(world, nest.area).fixtures);
  }
  return room;
}

Goods draw_loot(World& world, const LootTable& table) {
  const std::string drawn = draw_from(world.random, table);
  if (drawn == "junk") {
    const auto is_junk = [](const Supply& supply) { return supply.scrap.empty() ? 0 : 1; };
    return {{craft::draw_weighted(world.random, rules().goods.supplies, is_junk).id, 1}};
  }
  if (drawn == "ingredient") {
    const std::string kind = world.random.pick(rules().nature.kinds).id;
    return {{id_of(Ingredient{draw_specimen(world.random, kind)}), 1}};
  }
  return {{drawn, drawn == coin ? rules().landmarks.coins_found.draw(world.random) : 1}};
}

}  // namespace lw::wilds
