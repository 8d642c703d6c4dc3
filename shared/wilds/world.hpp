// Everything that the Wilds save. Nothing in it grows with the number of rooms, but for the routes.
#pragma once

#include "core/action.hpp"
#include "core/world_base.hpp"
#include "craft/log.hpp"
#include "wilds/kinds.hpp"

namespace lw::wilds {

struct Tool {
  /// The id of the ingot that it is made of.
  std::string ingot;
  int durability = 0;
  /// How often it has been used since its durability ran out.
  int overuse = 0;
};
BOOST_DESCRIBE_STRUCT(Tool, (), (ingot, durability, overuse))

/// An action that has been paid for, and whose time has not all passed.
struct Job {
  Action action;
  int ticks = 0;
  int ticks_left = 0;
  /// These come back if nothing comes of it.
  Goods paid;
  Goods promised;
};
BOOST_DESCRIBE_STRUCT(Job, (), (action, ticks, ticks_left, paid, promised))

struct Traveller {
  int health = 0;
  /// In percent. With 0 they are full.
  Decimal hunger;
  Bonuses bonuses;
  /// Towards the next point of health, in hundredths of a tick.
  int regenerated = 0;
  std::optional<Job> job;
  /// A job that waits for the fire to be lit again.
  std::optional<Job> shelved;
  /// What is in their stew, which is not cooked yet.
  Goods pot;
};
BOOST_DESCRIBE_STRUCT(Traveller, (), (health, hunger, bonuses, regenerated, job, shelved, pot))

/// Something in a room: a fixture or a creature, or else goods that lie open, in a chest or in a
/// lockbox.
struct Feature {
  std::optional<Specimen> specimen;
  Goods goods;
  /// A chest's goods are not to be seen.
  bool is_chest = false;
  std::optional<Lock> lock;
  /// It keeps its place in the list, by which actions name it.
  bool is_gone = false;
};
BOOST_DESCRIBE_STRUCT(Feature, (), (specimen, goods, is_chest, lock, is_gone))

struct Exit {
  std::string way;
  /// A kind of fixture that lies that way.
  std::optional<std::string> promise;
  std::optional<Lock> door;
  bool is_hole = false;
};
BOOST_DESCRIBE_STRUCT(Exit, (), (way, promise, door, is_hole))

struct Room {
  std::vector<Feature> features;
  std::vector<Exit> exits;
  bool has_fire = false;
};
BOOST_DESCRIBE_STRUCT(Room, (), (features, exits, has_fire))

/// A lake, cave, nest or mansion that has been found. All else about it follows from these.
struct Site {
  Landmark kind = Landmark::lake;
  /// Its number among the landmarks of this world.
  int id = 0;
  int area = 0;
};
BOOST_DESCRIBE_STRUCT(Site, (), (kind, id, area))

struct Battle {
  Specimen monster;
  int health = 1;
  /// What is left of the party's turns, in arrows. With less than a turn, the monster attacks.
  int shots_left = 0;
  /// Who strikes next, and who has to face the next attack.
  Role up = Role::builder;
  Role defender = Role::builder;
};
BOOST_DESCRIBE_STRUCT(Battle, (), (monster, health, shots_left, up, defender))

/// The party is inside a site, which is gone once they leave.
struct Visit {
  Site site;
  Room room;
  /// Of a cave.
  int level = 0;
  std::optional<Battle> battle;
};
BOOST_DESCRIBE_STRUCT(Visit, (), (site, room, level, battle))

struct Pan {
  std::optional<std::string> food;
  Role cook = Role::builder;
  /// The food's, above that of the air.
  Decimal heat;
  /// An index into `PanRules::heat_per_second`.
  int nearness = 1;
  bool has_released_juice = false;
  /// What is in the pan now, and what the food has been fried in. Both are in order.
  std::vector<Medium> holds;
  std::vector<Medium> fried_in;
  std::optional<Effect> spice;
  int ticks_used = 0;
};
BOOST_DESCRIBE_STRUCT(Pan, (),
                      (food, cook, heat, nearness, has_released_juice, holds, fried_in, spice,
                       ticks_used))

/// Specimens are named by their ids.
struct Notebook {
  std::map<std::string, std::vector<Effect>> effects;
  /// Whose yields or habits are known.
  std::vector<std::string> studied;
  /// The latest mixtures, each in order.
  std::vector<std::vector<std::string>> trials;
  /// The potions that have ever come out of the cauldron.
  std::vector<Effect> brewed;
};
BOOST_DESCRIBE_STRUCT(Notebook, (), (effects, studied, trials, brewed))

BOOST_DEFINE_ENUM_CLASS(Happening, gained, in_vain, too_late, discovered, trapped, forced_out,
                        fire_went_out, hit, was_hit, avoided, learnt, ate, drank, forged, repaired)

/// For the screen to put into words.
struct Event {
  Happening what = Happening::gained;
  std::optional<Role> who;
  /// The type of an action, or the id of a landmark, a shop, a service, a trap, a tool or a
  /// specimen.
  std::string about;
  int number = 0;
  Goods goods;
};
BOOST_DESCRIBE_STRUCT(Event, (), (what, who, about, number, goods))

struct World : WorldBase {
  std::map<Role, Traveller> travellers;
  Goods bag;
  /// The first of each kind is in use.
  std::map<ToolKind, std::vector<Tool>> tools;
  /// What is left of the wood and of the torch that are burning, in tenths.
  int wood_tenths = 0;
  int torch_tenths = 0;
  /// Towards the next tenth of wood.
  int fire_ticks = 0;
  Pan pan;
  /// The ticks left of each. They hold for the whole party.
  std::map<Effect, int> effects;
  Notebook notebook;

  /// The number of this overworld.
  int area = 0;
  std::int64_t rooms_entered = 0;
  Room outdoors;
  std::optional<Visit> visit;
  int landmarks_found = 0;
  std::vector<Site> sites;
  /// The kinds of site that have ever been entered.
  std::vector<Landmark> visited;
  std::vector<Shop> shops;
  std::vector<Service> services;
  /// Each leads both ways between two areas.
  std::vector<Range> routes;

  craft::Log<Event> log;

  /// The kernel's payment for the action at hand. It is empty between actions, and so not saved.
  Job till;

  Room& room() { return visit ? visit->room : outdoors; }
  const Room& room() const { return visit ? visit->room : outdoors; }
  bool is_in(Landmark kind) const { return visit && visit->site.kind == kind; }
  int held(const std::string& item) const { return value_or_zero(bag, item); }
};
BOOST_DESCRIBE_STRUCT(World, (WorldBase),
                      (travellers, bag, tools, wood_tenths, torch_tenths, fire_ticks, pan, effects,
                       notebook, area, rooms_entered, outdoors, visit, landmarks_found, sites,
                       visited, shops, services, routes, log))

}  // namespace lw::wilds
