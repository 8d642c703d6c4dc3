// The shape of data/village/rules.json.
#pragma once

#include "village/world.hpp"

namespace lw::village {

struct Range {
  int least = 0;
  int most = 0;

  int draw(Random& random) const { return random.between(least, most); }
};
BOOST_DESCRIBE_STRUCT(Range, (), (least, most))

struct DayRules {
  int ticks = 0;
  /// The last part of the day, when villagers sleep.
  int night_ticks = 0;
  int away_minutes_per_day = 0;
  int most_days_away = 0;
};
BOOST_DESCRIBE_STRUCT(DayRules, (), (ticks, night_ticks, away_minutes_per_day, most_days_away))

struct WalkingRules {
  /// In tenths. Terrain without a cost cannot be walked on.
  std::map<Terrain, int> costs;
  int effort_per_tick = 0;
  int player_effort_per_tick = 0;
  /// Players work on both banks, and paddle across where there is no bridge.
  int paddling_cost = 0;
  /// People go round what the players have placed if they can, so it never shuts anybody in.
  int squeezing_cost = 0;
};
BOOST_DESCRIBE_STRUCT(WalkingRules, (),
                      (costs, effort_per_tick, player_effort_per_tick, paddling_cost,
                       squeezing_cost))

struct ForestRules {
  /// What a sapling may turn out to be.
  std::vector<std::string> kinds;
  /// What a new map's forest is drawn from. A kind is listed more often to make it more common.
  std::vector<std::string> wild_kinds;
  int swings = 0;
  Range wood;
  int sapling_ticks = 0;
  int upright_degrees = 0;
  int water_leeway_percent = 0;
  /// How much later a sapling grows if it leans, and again if it was watered badly.
  int mistake_ticks = 0;
};
BOOST_DESCRIBE_STRUCT(ForestRules, (),
                      (kinds, wild_kinds, swings, wood, sapling_ticks, upright_degrees,
                       water_leeway_percent, mistake_ticks))

struct SawOrder {
  std::string id;
  std::vector<int> pieces;
};
BOOST_DESCRIBE_STRUCT(SawOrder, (), (id, pieces))

struct SawRules {
  int log_length = 0;
  Range planks;
  /// How many orders of equal pieces a player gets before the mixed ones join in.
  int plain_orders = 0;
  std::vector<SawOrder> orders;
};
BOOST_DESCRIBE_STRUCT(SawRules, (), (log_length, planks, plain_orders, orders))

struct RockRules {
  int stones = 0;
  int stone_ticks = 0;
};
BOOST_DESCRIBE_STRUCT(RockRules, (), (stones, stone_ticks))

struct FieldRules {
  int wheat_ticks = 0;
  Goods harvest;
};
BOOST_DESCRIBE_STRUCT(FieldRules, (), (wheat_ticks, harvest))

struct BakeryRules {
  Goods costs;
  Goods gives;
  /// The percentages that the mill asks for, in turn.
  std::vector<int> shares;
  int leeway_percent = 0;
};
BOOST_DESCRIBE_STRUCT(BakeryRules, (), (costs, gives, shares, leeway_percent))

struct HouseRules {
  Goods costs;
  int beds = 0;
  int most = 0;
  std::vector<std::string> roofs;
};
BOOST_DESCRIBE_STRUCT(HouseRules, (), (costs, beds, most, roofs))

struct FurnitureRules {
  std::string id;
  Goods costs;
  bool hangs = false;
  int beds = 0;
};
BOOST_DESCRIBE_STRUCT(FurnitureRules, (), (id, costs, hangs, beds))

/// A stretch of river to bridge: how many piers there are, and the marks where none may stand.
struct Crossing {
  std::string id;
  int piers = 0;
  std::vector<int> nests;
};
BOOST_DESCRIBE_STRUCT(Crossing, (), (id, piers, nests))

struct BridgeRules {
  Goods costs;
  Goods mending_costs;
  int width = 0;
  /// The longest span that holds, and the longest that only sags.
  int sturdy_span = 0;
  int creaky_span = 0;
  std::vector<Crossing> crossings;
};
BOOST_DESCRIBE_STRUCT(BridgeRules, (),
                      (costs, mending_costs, width, sturdy_span, creaky_span, crossings))

/// What a finished project changes. The rules ask for the effect, never for the project.
BOOST_DEFINE_ENUM_CLASS(Effect, none, pen, clean_water, sailing, play, privacy, outing, shelter,
                        irrigation)

/// If a station has the same id, the finished project is that station.
struct ProjectRules {
  std::string id;
  Skill who = Skill::building;
  Goods costs;
  /// In place of `who` and `costs`, for work for two: what each role's half costs.
  std::map<Role, Goods> halves;
  /// It is not built but found, and has no sign.
  bool is_hidden = false;
  Effect effect = Effect::none;
  /// The tiles that it covers, counted from its `at`.
  Area footprint;

  bool is_for_two() const { return !halves.empty(); }
};
BOOST_DESCRIBE_STRUCT(ProjectRules, (), (id, who, costs, halves, is_hidden, effect, footprint))

/// What a craft asks of a row of motifs: how it goes on, what is missing in it, what mirrors its
/// first half, or what it was before it was covered.
BOOST_DEFINE_ENUM_CLASS(Puzzle, next, missing, mirror, remember)

/// A pattern has a letter for each motif. Capitals are the gaps.
constexpr std::string_view pattern_motifs = "abc";
constexpr std::string_view pattern_gaps = "ABC";
constexpr int longest_pattern = 7;

struct StationRules {
  std::string id;
  Skill who = Skill::anyone;
  Goods costs;
  Goods gives;
  int rest_ticks = 0;
  bool is_animal = false;
  /// Only for a craft, whose work is a mini-game and not a tap.
  std::optional<Puzzle> puzzle;

  bool is_craft() const { return puzzle.has_value(); }
};
BOOST_DESCRIBE_STRUCT(StationRules, (), (id, who, costs, gives, rest_ticks, is_animal, puzzle))

/// Something to make that has a price and nothing more: a decoration, a keepsake or a dish.
struct Recipe {
  std::string id;
  Goods costs;
};
BOOST_DESCRIBE_STRUCT(Recipe, (), (id, costs))

struct OrnamentRules {
  int most = 0;
  /// What players may place at will, and what villagers wish for.
  std::vector<Recipe> decorations;
  std::vector<Recipe> keepsakes;
  /// Keepsakes that are not set down, because their villager carries them about.
  std::vector<Recipe> carried;
};
BOOST_DESCRIBE_STRUCT(OrnamentRules, (), (most, decorations, keepsakes, carried))

struct KitchenRules {
  std::vector<Recipe> dishes;
  /// The amounts that are asked for, in turn, and the scoops to measure them with.
  std::vector<int> amounts;
  std::vector<int> scoops;
  int measures_per_dish = 0;
  /// How many dishes make a supper, and how many the table holds.
  Range supper;
};
BOOST_DESCRIBE_STRUCT(KitchenRules, (), (dishes, amounts, scoops, measures_per_dish, supper))

struct RoadRules {
  int tiles_per_stone = 0;
  int most_tiles = 0;
};
BOOST_DESCRIBE_STRUCT(RoadRules, (), (tiles_per_stone, most_tiles))

struct FishingRules {
  int casts = 0;
  int casts_from_boat = 0;
};
BOOST_DESCRIBE_STRUCT(FishingRules, (), (casts, casts_from_boat))

struct SheepRules {
  Goods fleece;
  int fleece_ticks = 0;
  /// How much sooner the fleece is ready for each wish that is met.
  int cared_for_ticks = 0;
  Range wish_ticks;
  Range grazing_ticks;
};
BOOST_DESCRIBE_STRUCT(SheepRules, (),
                      (fleece, fleece_ticks, cared_for_ticks, wish_ticks, grazing_ticks))

struct TeachingRules {
  int times_before_teaching = 0;
  /// The types of action that count as practice of each skill.
  std::map<Skill, std::vector<std::string>> practice;
};
BOOST_DESCRIBE_STRUCT(TeachingRules, (), (times_before_teaching, practice))

struct JobRules {
  /// The type of action that the teacher must have practised.
  std::string learned_from;
  Goods yield;
};
BOOST_DESCRIBE_STRUCT(JobRules, (), (learned_from, yield))

struct WorkRules {
  int jobs_per_villager = 0;
  int ticks_between = 0;
  int pile_limit = 0;
  int arms_limit = 0;
  std::map<Job, JobRules> jobs;
};
BOOST_DESCRIBE_STRUCT(WorkRules, (),
                      (jobs_per_villager, ticks_between, pile_limit, arms_limit, jobs))

struct LifeRules {
  int meal_ticks = 0;
  /// Food is short until the basket holds this many more than there are hungry villagers.
  int spare_meals = 0;
  /// How long a villager stays at each errand.
  std::map<Errand, Range> stay_ticks;
};
BOOST_DESCRIBE_STRUCT(LifeRules, (), (meal_ticks, spare_meals, stay_ticks))

struct EventRules {
  int most_a_day = 0;
  Range ticks_between;
  Range weather_ticks;
  int deer_ticks = 0;
  Goods deer_food;
};
BOOST_DESCRIBE_STRUCT(EventRules, (),
                      (most_a_day, ticks_between, weather_ticks, deer_ticks, deer_food))

struct Rules {
  std::vector<std::string> goods;
  /// The goods that every village has from its first day. The others come from stations.
  std::vector<std::string> staples;
  std::vector<std::string> foods;
  int stock_limit = 0;
  int basket_limit = 0;
  std::map<Role, std::vector<Skill>> skills;
  DayRules day;
  WalkingRules walking;
  ForestRules forest;
  SawRules saw;
  RockRules rocks;
  FieldRules field;
  BakeryRules bakery;
  HouseRules house;
  std::vector<FurnitureRules> furniture;
  BridgeRules bridge;
  /// In the order in which the guide suggests them.
  std::vector<ProjectRules> projects;
  /// How many pulls a half of work for two takes.
  int pulls = 0;
  std::vector<StationRules> stations;
  /// Easiest first.
  std::map<Puzzle, std::vector<std::string>> patterns;
  OrnamentRules ornaments;
  KitchenRules kitchen;
  std::vector<std::string> animal_names;
  RoadRules roads;
  FishingRules fishing;
  SheepRules sheep;
  TeachingRules teaching;
  WorkRules work;
  /// The tiles that a building covers, counted from its `at`.
  std::map<BuildingKind, Area> footprints;
  LifeRules life;
  EventRules events;
};
BOOST_DESCRIBE_STRUCT(Rules, (),
                      (goods, staples, foods, stock_limit, basket_limit, skills, day, walking,
                       forest, saw, rocks, field, bakery, house, furniture, bridge, projects, pulls,
                       stations, patterns, ornaments, kitchen, animal_names, roads, fishing, sheep,
                       teaching, work, footprints, life, events))

}  // namespace lw::village
