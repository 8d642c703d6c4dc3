#pragma once

#include <string>
#include <string_view>

#include "coast/world.hpp"

// What players can ask of the Coast. Types and fields are public and stored in logs: they may be
// added to, but never renamed. Tiles are in the actor's zone. The rules for each are in actions/.
namespace lw::coast {

/// To a tile, or up to the thing on it.
struct WalkTo {
  static constexpr std::string_view action_type = "walk.to";
  Tile at;
};
BOOST_DESCRIBE_STRUCT(WalkTo, (), (at))

struct Sail {
  static constexpr std::string_view action_type = "boat.sail";
  std::string zone;
};
BOOST_DESCRIBE_STRUCT(Sail, (), (zone))

/// Walks to a node, and works at it until something stops the player.
struct Gather {
  static constexpr std::string_view action_type = "node.gather";
  Tile at;
};
BOOST_DESCRIBE_STRUCT(Gather, (), (at))

struct Talk {
  static constexpr std::string_view action_type = "person.talk";
  std::string id;
};
BOOST_DESCRIBE_STRUCT(Talk, (), (id))

/// To a teacher.
struct ShowLesson {
  static constexpr std::string_view action_type = "lesson.show";
  std::string id;
};
BOOST_DESCRIBE_STRUCT(ShowLesson, (), (id))

/// Hands over whatever the player has of what a quest still lacks.
struct Bring {
  static constexpr std::string_view action_type = "quest.bring";
  std::string quest;
};
BOOST_DESCRIBE_STRUCT(Bring, (), (quest))

struct Craft {
  static constexpr std::string_view action_type = "item.craft";
  std::string recipe;
  int times = 1;
};
BOOST_DESCRIBE_STRUCT(Craft, (), (recipe, times))

struct Buy {
  static constexpr std::string_view action_type = "shop.buy";
  std::string id;
  std::string item;
};
BOOST_DESCRIBE_STRUCT(Buy, (), (id, item))

struct Sell {
  static constexpr std::string_view action_type = "shop.sell";
  std::string id;
  std::string item;
  int count = 1;
};
BOOST_DESCRIBE_STRUCT(Sell, (), (id, item, count))

struct MoveItem {
  static constexpr std::string_view action_type = "item.move";
  std::string item;
  craft::Pocket to = craft::Pocket::pack;
};
BOOST_DESCRIBE_STRUCT(MoveItem, (), (item, to))

/// To the partner, wherever they are.
struct GiveItem {
  static constexpr std::string_view action_type = "item.give";
  std::string item;
  int count = 1;
};
BOOST_DESCRIBE_STRUCT(GiveItem, (), (item, count))

struct PutInChest {
  static constexpr std::string_view action_type = "chest.put";
  std::string item;
  int count = 1;
};
BOOST_DESCRIBE_STRUCT(PutInChest, (), (item, count))

struct TakeFromChest {
  static constexpr std::string_view action_type = "chest.take";
  std::string item;
  int count = 1;
};
BOOST_DESCRIBE_STRUCT(TakeFromChest, (), (item, count))

struct SetTrap {
  static constexpr std::string_view action_type = "trap.set";
  Tile at;
};
BOOST_DESCRIBE_STRUCT(SetTrap, (), (at))

/// Empties a full trap and sets it again.
struct HaulTrap {
  static constexpr std::string_view action_type = "trap.haul";
  Tile at;
};
BOOST_DESCRIBE_STRUCT(HaulTrap, (), (at))

struct LiftTrap {
  static constexpr std::string_view action_type = "trap.lift";
  Tile at;
};
BOOST_DESCRIBE_STRUCT(LiftTrap, (), (at))

namespace reason {
using namespace lw::reason;
inline constexpr std::string_view nothing_there = "nothing_there";
inline constexpr std::string_view no_way = "no_way";
inline constexpr std::string_view too_far = "too_far";
inline constexpr std::string_view bad_count = "bad_count";
inline constexpr std::string_view needs_tool = "needs_tool";
inline constexpr std::string_view too_soft = "too_soft";
inline constexpr std::string_view level_too_low = "level_too_low";
inline constexpr std::string_view needs_wielding = "needs_wielding";
inline constexpr std::string_view guarded = "guarded";
inline constexpr std::string_view no_boat = "no_boat";
inline constexpr std::string_view done_already = "done_already";
inline constexpr std::string_view not_wanted = "not_wanted";
inline constexpr std::string_view does_not_go_there = "does_not_go_there";
inline constexpr std::string_view no_room_there = "no_room_there";
inline constexpr std::string_view too_many_traps = "too_many_traps";
inline constexpr std::string_view not_ready = "not_ready";
inline constexpr std::string_view haul_first = "haul_first";
}  // namespace reason

}  // namespace lw::coast
