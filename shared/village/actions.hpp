#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "village/world.hpp"

// What players can ask of a village. Types and fields are public and stored in logs: they may be
// added to, but never renamed. The rules for each are in actions/.
namespace lw::village {

struct FellTree {
  static constexpr std::string_view action_type = "tree.fell";
  Tile at;
  /// Swings that struck the mark.
  int hits = 0;
};
BOOST_DESCRIBE_STRUCT(FellTree, (), (at, hits))

struct PlantTree {
  static constexpr std::string_view action_type = "tree.plant";
  /// Water that stands exactly at the line.
  static constexpr int full_water = 100;
  Tile at;
  /// Degrees from upright.
  int tilt = 0;
  /// As a percentage of the way up to the line.
  int water = full_water;
};
BOOST_DESCRIBE_STRUCT(PlantTree, (), (at, tilt, water))

struct SawWood {
  static constexpr std::string_view action_type = "wood.saw";
  Tile at;
  std::string order;
  /// Marks on the ruler, rising.
  std::vector<int> cuts;
};
BOOST_DESCRIBE_STRUCT(SawWood, (), (at, order, cuts))

struct TakeStone {
  static constexpr std::string_view action_type = "stone.take";
  Tile at;
};
BOOST_DESCRIBE_STRUCT(TakeStone, (), (at))

struct SowPlot {
  static constexpr std::string_view action_type = "field.sow";
  Tile at;
};
BOOST_DESCRIBE_STRUCT(SowPlot, (), (at))

struct WaterPlot {
  static constexpr std::string_view action_type = "field.water";
  Tile at;
};
BOOST_DESCRIBE_STRUCT(WaterPlot, (), (at))

struct ReapPlot {
  static constexpr std::string_view action_type = "field.reap";
  Tile at;
};
BOOST_DESCRIBE_STRUCT(ReapPlot, (), (at))

struct BakeBread {
  static constexpr std::string_view action_type = "bread.bake";
  Tile at;
  /// The percentage asked for, and the one the player stopped at.
  int share = 0;
  int ground = 0;
};
BOOST_DESCRIBE_STRUCT(BakeBread, (), (at, share, ground))

struct FillBasket {
  static constexpr std::string_view action_type = "basket.fill";
  Tile at;
  std::string good;
  int count = 0;
};
BOOST_DESCRIBE_STRUCT(FillBasket, (), (at, good, count))

struct GiveGoods {
  static constexpr std::string_view action_type = "goods.give";
  Role to = Role::builder;
  std::string good;
  int count = 0;
};
BOOST_DESCRIBE_STRUCT(GiveGoods, (), (to, good, count))

struct RaiseHouse {
  static constexpr std::string_view action_type = "house.raise";
  Tile at;
  std::string roof;
};
BOOST_DESCRIBE_STRUCT(RaiseHouse, (), (at, roof))

struct FurnishHouse {
  static constexpr std::string_view action_type = "house.furnish";
  Tile at;
  std::string piece;
  int spot = 0;
};
BOOST_DESCRIBE_STRUCT(FurnishHouse, (), (at, piece, spot))

struct MoveFurniture {
  static constexpr std::string_view action_type = "furniture.move";
  Tile at;
  std::string piece;
  int spot = 0;
};
BOOST_DESCRIBE_STRUCT(MoveFurniture, (), (at, piece, spot))

struct BuildBridge {
  static constexpr std::string_view action_type = "bridge.build";
  Tile at;
  std::string crossing;
  /// Marks across the river, rising.
  std::vector<int> piers;
};
BOOST_DESCRIBE_STRUCT(BuildBridge, (), (at, crossing, piers))

/// Mending has one pier more than building, and must leave nothing sagging.
struct MendBridge {
  static constexpr std::string_view action_type = "bridge.mend";
  Tile at;
  std::string crossing;
  std::vector<int> piers;
};
BOOST_DESCRIBE_STRUCT(MendBridge, (), (at, crossing, piers))

struct BuildProject {
  static constexpr std::string_view action_type = "project.build";
  Tile at;
  std::string project;
};
BOOST_DESCRIBE_STRUCT(BuildProject, (), (at, project))

/// Finishes the acting role's half of work for two.
struct ShareProject {
  static constexpr std::string_view action_type = "project.share";
  Tile at;
  std::string project;
};
BOOST_DESCRIBE_STRUCT(ShareProject, (), (at, project))

/// Sent during that half, so that the partner sees it happen.
struct PullAtProject {
  static constexpr std::string_view action_type = "project.pull";
  std::string project;
  /// How many there have been.
  int pulls = 0;
};
BOOST_DESCRIBE_STRUCT(PullAtProject, (), (project, pulls))

struct OpenRegion {
  static constexpr std::string_view action_type = "region.open";
  Tile at;
  std::string region;
};
BOOST_DESCRIBE_STRUCT(OpenRegion, (), (at, region))

struct WorkStation {
  static constexpr std::string_view action_type = "station.work";
  Tile at;
  std::string station;
};
BOOST_DESCRIBE_STRUCT(WorkStation, (), (at, station))

/// Work at a station that is a craft.
struct CraftGoods {
  static constexpr std::string_view action_type = "station.craft";
  Tile at;
  std::string station;
};
BOOST_DESCRIBE_STRUCT(CraftGoods, (), (at, station))

struct MoveHouse {
  static constexpr std::string_view action_type = "house.move";
  Tile at;
  Tile to;
};
BOOST_DESCRIBE_STRUCT(MoveHouse, (), (at, to))

struct WarmHouse {
  static constexpr std::string_view action_type = "house.warm";
  Tile at;
};
BOOST_DESCRIBE_STRUCT(WarmHouse, (), (at))

struct PlaceOrnament {
  static constexpr std::string_view action_type = "ornament.place";
  Tile to;
  std::string kind;
};
BOOST_DESCRIBE_STRUCT(PlaceOrnament, (), (to, kind))

struct MoveOrnament {
  static constexpr std::string_view action_type = "ornament.move";
  Tile at;
  Tile to;
};
BOOST_DESCRIBE_STRUCT(MoveOrnament, (), (at, to))

struct RemoveOrnament {
  static constexpr std::string_view action_type = "ornament.remove";
  Tile at;
};
BOOST_DESCRIBE_STRUCT(RemoveOrnament, (), (at))

struct NameAnimal {
  static constexpr std::string_view action_type = "animal.name";
  /// A sheep's id, or the kind of a station that is an animal.
  std::string animal;
  std::string name;
};
BOOST_DESCRIBE_STRUCT(NameAnimal, (), (animal, name))

struct GrantWish {
  static constexpr std::string_view action_type = "wish.grant";
  std::string id;
  std::string keepsake;
};
BOOST_DESCRIBE_STRUCT(GrantWish, (), (id, keepsake))

struct TreatVillager {
  static constexpr std::string_view action_type = "villager.treat";
  std::string id;
};
BOOST_DESCRIBE_STRUCT(TreatVillager, (), (id))

/// The amount asked for, and the scoops that the player filled the jug with.
struct Measure {
  int amount = 0;
  std::vector<int> scoops;
};
BOOST_DESCRIBE_STRUCT(Measure, (), (amount, scoops))

struct CookDish {
  static constexpr std::string_view action_type = "dish.cook";
  Tile at;
  std::string dish;
  std::vector<Measure> measures;
};
BOOST_DESCRIBE_STRUCT(CookDish, (), (at, dish, measures))

struct ServeSupper {
  static constexpr std::string_view action_type = "supper.serve";
  Tile at;
};
BOOST_DESCRIBE_STRUCT(ServeSupper, (), (at))

/// Tiles that cannot take a road, or have one already, are left out and cost nothing.
struct LayRoad {
  static constexpr std::string_view action_type = "road.lay";
  std::vector<Tile> tiles;
};
BOOST_DESCRIBE_STRUCT(LayRoad, (), (tiles))

struct LiftRoad {
  static constexpr std::string_view action_type = "road.lift";
  std::vector<Tile> tiles;
};
BOOST_DESCRIBE_STRUCT(LiftRoad, (), (tiles))

struct CatchFish {
  static constexpr std::string_view action_type = "fish.catch";
  Tile at;
  int caught = 0;
};
BOOST_DESCRIBE_STRUCT(CatchFish, (), (at, caught))

struct CareForSheep {
  static constexpr std::string_view action_type = "sheep.care";
  std::string id;
  Care care = Care::pat;
};
BOOST_DESCRIBE_STRUCT(CareForSheep, (), (id, care))

struct LeadSheep {
  static constexpr std::string_view action_type = "sheep.lead";
  std::string id;
  Tile to;
};
BOOST_DESCRIBE_STRUCT(LeadSheep, (), (id, to))

struct TeachSkill {
  static constexpr std::string_view action_type = "skill.teach";
  Role to = Role::builder;
  Skill skill = Skill::anyone;
};
BOOST_DESCRIBE_STRUCT(TeachSkill, (), (to, skill))

struct TeachJob {
  static constexpr std::string_view action_type = "job.teach";
  std::string id;
  Job job = Job::forest;
};
BOOST_DESCRIBE_STRUCT(TeachJob, (), (id, job))

struct TakeFromPile {
  static constexpr std::string_view action_type = "pile.take";
  Tile at;
  std::string good;
};
BOOST_DESCRIBE_STRUCT(TakeFromPile, (), (at, good))

struct TakeFromArms {
  static constexpr std::string_view action_type = "arms.take";
  std::string id;
};
BOOST_DESCRIBE_STRUCT(TakeFromArms, (), (id))

struct ComfortVillager {
  static constexpr std::string_view action_type = "villager.comfort";
  std::string id;
};
BOOST_DESCRIBE_STRUCT(ComfortVillager, (), (id))

struct FeedDeer {
  static constexpr std::string_view action_type = "deer.feed";
  std::string id;
};
BOOST_DESCRIBE_STRUCT(FeedDeer, (), (id))

struct BeginDay {
  static constexpr std::string_view action_type = "day.begin";
  /// Named, so that two players who ask together begin one day and not two.
  int day = 0;
};
BOOST_DESCRIBE_STRUCT(BeginDay, (), (day))

struct ReadNews {
  static constexpr std::string_view action_type = "news.read";
};
BOOST_DESCRIBE_STRUCT(ReadNews, (), ())

/// Sent when a mini-game opens, so that the partner sees what one is busy with.
struct Attend {
  static constexpr std::string_view action_type = "player.attend";
  Tile at;
  /// The type of the action that the mini-game will end in. Empty on leaving it.
  std::string task;
};
BOOST_DESCRIBE_STRUCT(Attend, (), (at, task))

/// The Village's own reasons for a refusal.
namespace reason {
inline constexpr std::string_view nothing_there = "nothing_there";
inline constexpr std::string_view impossible_result = "impossible_result";
inline constexpr std::string_view no_such_choice = "no_such_choice";
inline constexpr std::string_view basket_full = "basket_full";
inline constexpr std::string_view partner_full = "partner_full";
inline constexpr std::string_view no_room = "no_room";
inline constexpr std::string_view no_way = "no_way";
inline constexpr std::string_view not_yet = "not_yet";
inline constexpr std::string_view already_so = "already_so";
inline constexpr std::string_view enough_jobs = "enough_jobs";
}  // namespace reason

}  // namespace lw::village
