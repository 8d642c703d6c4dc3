// data/coast/rules.json.
#pragma once

#include "craft/items.hpp"
#include "craft/recipe.hpp"
#include "craft/regrowth.hpp"
#include "land/tile_map.hpp"

namespace lw::coast {

// The few ids that the rules' code has to know.
inline const std::string coin = "coin";
inline const std::string chest = "chest";
inline const std::string jetty = "jetty";

/// Work is timed in beats.
struct GatheringRules {
  int ticks_per_beat = 1;
  int fewest_beats = 1;
  int base_percent = 0;
  int percent_per_level = 0;
  int most_percent = 0;
};
BOOST_DESCRIBE_STRUCT(GatheringRules, (),
                      (ticks_per_beat, fewest_beats, base_percent, percent_per_level, most_percent))

struct WalkingRules {
  int effort_per_tick = 0;
  std::map<Terrain, int> costs;
  /// How many tiles away a person or a station can be dealt with. It is generous, because the
  /// host's world is a few steps behind what a guest sees.
  int reach = 1;
  /// How far out in the water a spot can be fished from the shore.
  int casting_reach = 1;
};
BOOST_DESCRIBE_STRUCT(WalkingRules, (), (effort_per_tick, costs, reach, casting_reach))

struct TrapRules {
  std::string item;
  /// The station at which one is set.
  std::string spot;
  std::string gives;
  int fill_beats = 0;
  int sure = 0;
  /// Each is rolled for.
  int extra = 0;
  int xp = 0;
  /// At each of these, a player may have one more trap out.
  std::vector<int> levels;
};
BOOST_DESCRIBE_STRUCT(TrapRules, (), (item, spot, gives, fill_beats, sure, extra, xp, levels))

/// Something to gather from.
struct NodeRules {
  std::string id;
  /// The kind of tool that it takes, which also decides the skill.
  std::string tool;
  int level = 1;
  /// The lowest tier of tool that works on it.
  int hardness = 1;
  int beats = 0;
  std::string gives;
  int xp = 0;
  craft::Supply supply;
  /// Used up by each catch.
  std::string bait;
  /// Its tool must be in the hand.
  bool needs_wielding = false;
  /// While it is there, no other node within this many tiles can be gathered.
  int guards = 0;
};
BOOST_DESCRIBE_STRUCT(NodeRules, (),
                      (id, tool, level, hardness, beats, gives, xp, supply, bait, needs_wielding,
                       guards))

/// A teacher hands out the starter. Whoever shows what it needs works a beat faster from then on.
struct Lesson {
  std::string skill;
  std::string starter;
  Goods needs;
  Goods gives;
};
BOOST_DESCRIBE_STRUCT(Lesson, (), (skill, starter, needs, gives))

struct Person {
  std::string id;
  std::optional<Lesson> lesson;
  /// Prices in coins.
  Goods sells;
  /// Anything that has a value, at that value.
  bool buys = false;
};
BOOST_DESCRIBE_STRUCT(Person, (), (id, lesson, sells, buys))

/// Both players bring its costs, a part at a time if they like.
struct Quest {
  std::string id;
  std::string giver;
  std::string after;
  /// Where it leaves its landmark. Stages of one thing share a site.
  std::string site;
  Goods costs;
  /// For each player.
  int coins = 0;
};
BOOST_DESCRIBE_STRUCT(Quest, (), (id, giver, after, site, costs, coins))

/// A small treasure that turns up at work, most often in the long stretch between two levels. It
/// follows from experience alone, so it takes no room, is in no save and cannot be lost.
struct Keepsake {
  std::string id;
  std::string skill;
  int xp = 0;
};
BOOST_DESCRIBE_STRUCT(Keepsake, (), (id, skill, xp))

struct Rules {
  craft::Catalogue pack;
  std::vector<std::string> skills;
  std::map<std::string, std::string> skill_of_tool;
  std::map<Role, std::string> first_skill;
  /// The experience at which each level begins.
  std::vector<int> level_xp;
  GatheringRules gathering;
  WalkingRules walking;
  TrapRules traps;
  std::vector<NodeRules> nodes;
  std::vector<craft::Recipe> recipes;
  std::vector<Person> people;
  std::vector<Quest> quests;
  std::vector<Keepsake> keepsakes;
  std::string first_zone;
  /// The person who sends the castaways to their teachers.
  std::string greeter;
  /// The quest that makes the boat.
  std::string opens_the_sea;
  std::vector<std::string> stations;
  std::vector<std::string> props;
  /// Whoever taps the one is shown the way to the other, as from a shop to its keeper.
  std::map<std::string, std::string> leads_to;
  /// Of whatever stands on more than its own tile.
  std::map<std::string, Area> footprints;
};
BOOST_DESCRIBE_STRUCT(Rules, (),
                      (pack, skills, skill_of_tool, first_skill, level_xp, gathering, walking,
                       traps, nodes, recipes, people, quests, keepsakes, first_zone, greeter,
                       opens_the_sea, stations, props, leads_to, footprints))

}  // namespace lw::coast
