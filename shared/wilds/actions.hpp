// What travellers can ask of the Wilds. The rules for each are in actions/. `at` is the place of a
// feature in the room's list.
#pragma once

#include "core/action.hpp"
#include "wilds/kinds.hpp"

namespace lw::wilds {

struct Walk {
  static constexpr std::string_view action_type = "room.walk";
  int exit = 0;
};
BOOST_DESCRIBE_STRUCT(Walk, (), (exit))

struct EnterSite {
  static constexpr std::string_view action_type = "site.enter";
  int id = 0;
};
BOOST_DESCRIBE_STRUCT(EnterSite, (), (id))

struct LeaveSite {
  static constexpr std::string_view action_type = "site.leave";
};
BOOST_DESCRIBE_STRUCT(LeaveSite, (), ())

struct TakeRoute {
  static constexpr std::string_view action_type = "route.take";
  int area = 0;
};
BOOST_DESCRIBE_STRUCT(TakeRoute, (), (area))

struct Harvest {
  static constexpr std::string_view action_type = "fixture.harvest";
  int at = 0;
  ToolKind tool = ToolKind::axe;
};
BOOST_DESCRIBE_STRUCT(Harvest, (), (at, tool))

/// Cuts its ingredient from a fixture, whether or not it would yield anything.
struct Sample {
  static constexpr std::string_view action_type = "fixture.sample";
  int at = 0;
};
BOOST_DESCRIBE_STRUCT(Sample, (), (at))

/// An insect by hand, and an animal with an arrow.
struct Catch {
  static constexpr std::string_view action_type = "creature.catch";
  int at = 0;
};
BOOST_DESCRIBE_STRUCT(Catch, (), (at))

/// What lies open, or is in a chest or a lockbox.
struct Loot {
  static constexpr std::string_view action_type = "loot.take";
  int at = 0;
};
BOOST_DESCRIBE_STRUCT(Loot, (), (at))

BOOST_DEFINE_ENUM_CLASS(Quarry, fish, junk, big_fish)

struct Fish {
  static constexpr std::string_view action_type = "lake.fish";
  Quarry quarry = Quarry::fish;
  /// Bait, or for a big fish a fish.
  std::string with;
};
BOOST_DESCRIBE_STRUCT(Fish, (), (quarry, with))

struct Strike {
  static constexpr std::string_view action_type = "nest.strike";
};
BOOST_DESCRIBE_STRUCT(Strike, (), ())

struct Shoot {
  static constexpr std::string_view action_type = "nest.shoot";
};
BOOST_DESCRIBE_STRUCT(Shoot, (), ())

struct Evade {
  static constexpr std::string_view action_type = "nest.dodge";
  Dodge way = Dodge::duck;
};
BOOST_DESCRIBE_STRUCT(Evade, (), (way))

struct TakeCover {
  static constexpr std::string_view action_type = "nest.cover";
  int at = 0;
};
BOOST_DESCRIBE_STRUCT(TakeCover, (), (at))

/// The arguments of the actions that name one item.
struct OneItem {
  std::string item;
};
BOOST_DESCRIBE_STRUCT(OneItem, (), (item))

struct Eat : OneItem {
  static constexpr std::string_view action_type = "food.eat";
};
BOOST_DESCRIBE_STRUCT(Eat, (OneItem), ())

struct Drink : OneItem {
  static constexpr std::string_view action_type = "potion.drink";
};
BOOST_DESCRIBE_STRUCT(Drink, (OneItem), ())

struct Scrap : OneItem {
  static constexpr std::string_view action_type = "junk.scrap";
};
BOOST_DESCRIBE_STRUCT(Scrap, (OneItem), ())

/// All of it.
struct Discard : OneItem {
  static constexpr std::string_view action_type = "item.discard";
};
BOOST_DESCRIBE_STRUCT(Discard, (OneItem), ())

struct LightFire {
  static constexpr std::string_view action_type = "fire.light";
};
BOOST_DESCRIBE_STRUCT(LightFire, (), ())

struct PutOutFire {
  static constexpr std::string_view action_type = "fire.put_out";
};
BOOST_DESCRIBE_STRUCT(PutOutFire, (), ())

struct Extract {
  static constexpr std::string_view action_type = "knife.extract";
  std::string raw;
  std::string into;
};
BOOST_DESCRIBE_STRUCT(Extract, (), (raw, into))

struct AddToPot : OneItem {
  static constexpr std::string_view action_type = "pot.add";
};
BOOST_DESCRIBE_STRUCT(AddToPot, (OneItem), ())

struct TakeFromPot : OneItem {
  static constexpr std::string_view action_type = "pot.take";
};
BOOST_DESCRIBE_STRUCT(TakeFromPot, (OneItem), ())

/// It is eaten at once.
struct CookStew {
  static constexpr std::string_view action_type = "pot.cook";
};
BOOST_DESCRIBE_STRUCT(CookStew, (), ())

/// A food, oil, or a plant's ingredient as a spice.
struct AddToPan : OneItem {
  static constexpr std::string_view action_type = "pan.add";
};
BOOST_DESCRIBE_STRUCT(AddToPan, (OneItem), ())

struct MovePan {
  static constexpr std::string_view action_type = "pan.move";
  int nearness = 0;
};
BOOST_DESCRIBE_STRUCT(MovePan, (), (nearness))

struct DrainPan {
  static constexpr std::string_view action_type = "pan.drain";
};
BOOST_DESCRIBE_STRUCT(DrainPan, (), ())

struct ServePan {
  static constexpr std::string_view action_type = "pan.serve";
};
BOOST_DESCRIBE_STRUCT(ServePan, (), ())

struct Smelt {
  static constexpr std::string_view action_type = "crucible.smelt";
  Goods ores;
  /// Or else into plain metal.
  bool into_ingots = true;
};
BOOST_DESCRIBE_STRUCT(Smelt, (), (ores, into_ingots))

/// Turns an ingot into plain metal.
struct BreakIngot : OneItem {
  static constexpr std::string_view action_type = "ingot.break";
};
BOOST_DESCRIBE_STRUCT(BreakIngot, (OneItem), ())

struct Craft : OneItem {
  static constexpr std::string_view action_type = "item.craft";
};
BOOST_DESCRIBE_STRUCT(Craft, (OneItem), ())

struct Forge {
  static constexpr std::string_view action_type = "tool.forge";
  ToolKind kind = ToolKind::axe;
  std::string ingot;
};
BOOST_DESCRIBE_STRUCT(Forge, (), (kind, ingot))

/// Of the tools of a kind that are not in use, the first that is made of this ingot. Their order
/// may change while a job is under way.
struct SpareTool {
  ToolKind kind = ToolKind::axe;
  std::string ingot;
};
BOOST_DESCRIBE_STRUCT(SpareTool, (), (kind, ingot))

struct UseTool : SpareTool {
  static constexpr std::string_view action_type = "tool.use";
};
BOOST_DESCRIBE_STRUCT(UseTool, (SpareTool), ())

struct MeltTool : SpareTool {
  static constexpr std::string_view action_type = "tool.melt";
};
BOOST_DESCRIBE_STRUCT(MeltTool, (SpareTool), ())

/// Repairs the tool that is in use with metal, at the fire.
struct Patch {
  static constexpr std::string_view action_type = "tool.patch";
  ToolKind kind = ToolKind::axe;
};
BOOST_DESCRIBE_STRUCT(Patch, (), (kind))

BOOST_DEFINE_ENUM_CLASS(Remedy, grindstone, smith)

/// Makes the tool that is in use as good as new.
struct Repair {
  static constexpr std::string_view action_type = "tool.repair";
  ToolKind kind = ToolKind::axe;
  Remedy by = Remedy::grindstone;
};
BOOST_DESCRIBE_STRUCT(Repair, (), (kind, by))

struct Brew {
  static constexpr std::string_view action_type = "cauldron.brew";
  std::vector<std::string> ingredients;
};
BOOST_DESCRIBE_STRUCT(Brew, (), (ingredients))

struct Buy : OneItem {
  static constexpr std::string_view action_type = "shop.buy";
};
BOOST_DESCRIBE_STRUCT(Buy, (OneItem), ())

struct Sell : OneItem {
  static constexpr std::string_view action_type = "shop.sell";
};
BOOST_DESCRIBE_STRUCT(Sell, (OneItem), ())

/// Tells all the effects of an ingredient.
struct Analyse : OneItem {
  static constexpr std::string_view action_type = "service.analyse";
};
BOOST_DESCRIBE_STRUCT(Analyse, (OneItem), ())

/// Tells what the fixtures here yield, and the habits of the monsters in the known nests.
struct Scan {
  static constexpr std::string_view action_type = "service.scan";
};
BOOST_DESCRIBE_STRUCT(Scan, (), ())

/// Gives up the job, or else the one that waits for a fire.
struct StopJob {
  static constexpr std::string_view action_type = "job.stop";
};
BOOST_DESCRIBE_STRUCT(StopJob, (), ())

namespace reason {
using namespace lw::reason;
inline constexpr std::string_view nothing_there = "nothing_there";
inline constexpr std::string_view busy = "busy";
inline constexpr std::string_view moving_on = "moving_on";
inline constexpr std::string_view not_here = "not_here";
inline constexpr std::string_view not_now = "not_now";
inline constexpr std::string_view no_need = "no_need";
inline constexpr std::string_view no_fire = "no_fire";
inline constexpr std::string_view no_health = "no_health";
inline constexpr std::string_view no_light = "no_light";
inline constexpr std::string_view no_room = "no_room";
inline constexpr std::string_view worn_out = "worn_out";
}  // namespace reason

}  // namespace lw::wilds
