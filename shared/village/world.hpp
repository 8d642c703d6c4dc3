// Everything a village is. These field lists are its save format.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/world_base.hpp"
#include "land/tile_map.hpp"
#include "land/walker.hpp"

namespace lw::village {

BOOST_DEFINE_ENUM_CLASS(Skill, anyone, felling, sawing, baking, building, planting, farming, caring,
                        fishing, digging, cooking)

BOOST_DEFINE_ENUM_CLASS(TreeStage, grown, stump, sapling)

struct Tree {
  Tile at;
  std::string kind;
  TreeStage stage = TreeStage::grown;
  int ticks_left = 0;
};
BOOST_DESCRIBE_STRUCT(Tree, (), (at, kind, stage, ticks_left))

struct Rock {
  Tile at;
  int stones = 0;
  /// Until the next stone works loose.
  int ticks_left = 0;
};
BOOST_DESCRIBE_STRUCT(Rock, (), (at, stones, ticks_left))

BOOST_DEFINE_ENUM_CLASS(PlotStage, bare, sown, growing, ripe)

struct Plot {
  static constexpr int side = 2;
  /// Its top left tile.
  Tile at;
  PlotStage stage = PlotStage::bare;
  int ticks_left = 0;

  Area area() const { return {at, at + Tile{side - 1, side - 1}}; }
};
BOOST_DESCRIBE_STRUCT(Plot, (), (at, stage, ticks_left))

struct Furnishing {
  /// Four downstairs and four upstairs, on the floor and again on the wall.
  static constexpr int spots = 8;
  std::string piece;
  int spot = 0;
};
BOOST_DESCRIBE_STRUCT(Furnishing, (), (piece, spot))

BOOST_DEFINE_ENUM_CLASS(BuildingKind, house, workshop, mill, basket, pile, jetty, kitchen, larder,
                        table)

struct Building {
  BuildingKind kind = BuildingKind::house;
  /// The middle tile of its front wall.
  Tile at;
  std::string roof;
  /// Those that it was built with. Furniture may add to them.
  int beds = 0;
  std::vector<Furnishing> furniture;
  /// Until its fire goes out, where houses need one.
  int warm_ticks = 0;

  Tile door() const { return at + Tile{0, 1}; }
};
BOOST_DESCRIBE_STRUCT(Building, (), (kind, at, roof, beds, furniture, warm_ticks))

/// Something that the village builds once, on a spot that is marked out for it.
struct Project {
  std::string id;
  Tile at;
  bool is_built = false;
  /// How far each role is with its half, if it is work for two.
  std::map<Role, int> pulls;
};
BOOST_DESCRIBE_STRUCT(Project, (), (id, at, is_built, pulls))

/// A plant, a workplace or an animal that yields goods, and may then need a rest.
struct Station {
  std::string kind;
  Tile at;
  int ticks_left = 0;
  bool is_tried = false;
};
BOOST_DESCRIBE_STRUCT(Station, (), (kind, at, ticks_left, is_tried))

BOOST_DEFINE_ENUM_CLASS(BridgeState, planned, sturdy, creaky, shaken)

struct Bridge {
  /// The middle of the river.
  Tile at;
  BridgeState state = BridgeState::planned;

  bool is_open() const { return state == BridgeState::sturdy || state == BridgeState::creaky; }
};
BOOST_DESCRIBE_STRUCT(Bridge, (), (at, state))

/// Something that only stands there and looks nice.
struct Ornament {
  std::string kind;
  Tile at;
  /// The players put it there, and may move it.
  bool is_placed = false;
};
BOOST_DESCRIBE_STRUCT(Ornament, (), (kind, at, is_placed))

/// A villager walks somewhere for an errand, stays a while, and then picks the next.
BOOST_DEFINE_ENUM_CLASS(Errand, stroll, eat, sleep, move_in, admire, play, mope, chat, drink,
                        toilet, sail, work, haul, visit, feast)

BOOST_DEFINE_ENUM_CLASS(Job, forest, stones, field, shearing, boat)

/// One go at a job, and the thing that it is done to.
struct Shift {
  Job job = Job::forest;
  Tile at;
};
BOOST_DESCRIBE_STRUCT(Shift, (), (job, at))

struct Villager {
  std::string id;
  Walker walker;
  /// The `at` of their house.
  std::optional<Tile> home;
  Errand errand = Errand::stroll;
  bool has_arrived = true;
  /// How much longer they stay, once they have arrived.
  int busy_ticks = 0;
  int ticks_until_hungry = 0;
  bool has_tummy_ache = false;
  /// The one whose turn it is comes first.
  std::vector<Job> jobs;
  /// The latest one.
  Shift shift;
  int ticks_until_work = 0;
  Goods arms;
  /// It is the first of their plan's wishes that has not been granted.
  bool has_wish = false;
  int wishes_granted = 0;
  /// When they were last given their favourite thing.
  int treat_day = 0;

  bool is_hungry() const { return ticks_until_hungry == 0; }
  bool is_doing(Errand what) const { return errand == what && has_arrived; }
};
BOOST_DESCRIBE_STRUCT(Villager, (),
                      (id, walker, home, errand, has_arrived, busy_ticks, ticks_until_hungry,
                       has_tummy_ache, jobs, shift, ticks_until_work, arms, has_wish,
                       wishes_granted, treat_day))

BOOST_DEFINE_ENUM_CLASS(Care, hay, water, shears, pat)

struct Sheep {
  std::string id;
  Walker walker;
  int busy_ticks = 0;
  int ticks_until_fleece = 0;
  std::optional<Care> wish;
  int ticks_until_wish = 0;
  /// Where she was led or has strayed to. Without one she grazes in the meadow.
  std::optional<Tile> pasture;

  /// A full fleece comes before any other wish.
  std::optional<Care> want() const { return ticks_until_fleece == 0 ? Care::shears : wish; }
};
BOOST_DESCRIBE_STRUCT(Sheep, (),
                      (id, walker, busy_ticks, ticks_until_fleece, wish, ticks_until_wish, pasture))

struct Deer {
  static constexpr std::string_view id = "deer";
  Walker walker;
  int ticks_left = 0;
  bool is_fed = false;
};
BOOST_DESCRIBE_STRUCT(Deer, (), (walker, ticks_left, is_fed))

/// What got done: by whom, and how much of each topic. See news.hpp.
using News = std::map<std::string, Goods>;

struct Player {
  Goods stock;
  std::vector<Skill> skills;
  Walker walker;
  /// The type of the action whose mini-game they have open, and how long that is still believed.
  std::string task;
  int task_ticks = 0;
  /// What happened without them, until they have read it.
  News missed;
};
BOOST_DESCRIBE_STRUCT(Player, (), (stock, skills, walker, task, task_ticks, missed))

BOOST_DEFINE_ENUM_CLASS(Weather, sunny, cloudy, rain, storm, rainbow)
BOOST_DEFINE_ENUM_CLASS(Event, newcomer, storm, stray, tummy_ache, growing_weather, deer)

/// One thing in a picture of the village, written as "bench@3,4".
struct Mark {
  std::string what;
  Tile at;

  static Mark read_from(const JsonNode& node);
  void write_to(Writer& out) const;
  bool operator==(const Mark&) const = default;
};

BOOST_DEFINE_ENUM_CLASS(Milestone, beginning, house, bridge, project, region, newcomer, cook,
                        supper)

/// A page of the picture book. It holds only how the village differs from the page before.
struct Page {
  Milestone milestone = Milestone::beginning;
  /// The id of the project, region or villager.
  std::string about;
  int day = 1;
  Tile at;
  std::vector<Mark> added;
  std::vector<Mark> gone;
};
BOOST_DESCRIBE_STRUCT(Page, (), (milestone, about, day, at, added, gone))

struct World : WorldBase {
  TileMap map;
  int day = 1;
  /// Ticks since sunrise. It stops at the end of the day, until a player asks for the next.
  int time_of_day = 0;
  Weather weather = Weather::sunny;
  int weather_ticks = 0;
  std::vector<Event> events_today;
  int ticks_until_event = 0;
  News today;

  std::map<Role, Player> players;
  Goods basket;
  /// From when the basket ran out until there is enough again, so that the guide does not waver.
  bool is_food_short = false;
  Goods pile;
  std::vector<Tree> trees;
  std::vector<Rock> rocks;
  std::vector<Plot> plots;
  std::vector<Building> buildings;
  std::vector<Project> projects;
  Bridge bridge;
  std::vector<Ornament> ornaments;
  std::vector<Villager> villagers;
  std::vector<Sheep> sheep;
  std::optional<Deer> deer;
  /// The id of each animal that the players have named, and of its name.
  std::map<std::string, std::string> animal_names;

  /// Those that are open.
  std::vector<std::string> regions;
  std::vector<Station> stations;
  /// What waits on the table, what the last supper was, and its day.
  std::vector<std::string> dishes;
  std::vector<std::string> served;
  int supper_day = 0;
  std::vector<Page> book;
};
BOOST_DESCRIBE_STRUCT(World, (WorldBase),
                      (map, day, time_of_day, weather, weather_ticks, events_today,
                       ticks_until_event, today, players, basket, is_food_short, pile, trees, rocks,
                       plots, buildings, projects, bridge, ornaments, villagers, sheep, deer,
                       animal_names, regions, stations, dishes, served, supper_day, book))

}  // namespace lw::village
