// Everything that a Coast save holds. Its clock is the world's tick.
#pragma once

#include "core/world_base.hpp"
#include "craft/kit.hpp"
#include "craft/regrowth.hpp"
#include "land/walker.hpp"

namespace lw::coast {

/// A node to walk to, and then to work at until it is spent.
struct Task {
  Tile at;
  /// Of the attempt under way.
  int ticks = 0;
};
BOOST_DESCRIBE_STRUCT(Task, (), (at, ticks))

struct Player {
  std::string zone;
  Walker walker;
  std::optional<Task> task;
  craft::Kit kit;
  /// By skill.
  std::map<std::string, int> xp;
  /// The skills whose lesson is done.
  std::vector<std::string> learned;
  std::vector<std::string> met;
  /// Each player rolls alone. A catch then depends neither on the partner nor on the tick at which
  /// the host hears of it, so a guest's screen never has to take one back.
  Random luck;
};
BOOST_DESCRIBE_STRUCT(Player, (), (zone, walker, task, kit, xp, learned, met, luck))

/// A node that is not whole.
struct Patch {
  std::string zone;
  Tile at;
  craft::Depletion depletion;
};
BOOST_DESCRIBE_STRUCT(Patch, (), (zone, at, depletion))

struct Trap {
  std::string zone;
  Tile at;
  Role owner = Role::builder;
  /// Until it is full.
  int ticks_left = 0;
};
BOOST_DESCRIBE_STRUCT(Trap, (), (zone, at, owner, ticks_left))

struct World : WorldBase {
  std::map<Role, Player> players;
  std::vector<Patch> patches;
  std::vector<Trap> traps;
  /// One store for both players, which opens in either zone.
  Goods chest;
  /// Towards each open quest.
  std::map<std::string, Goods> brought;
  std::vector<std::string> finished;
};
BOOST_DESCRIBE_STRUCT(World, (WorldBase), (players, patches, traps, chest, brought, finished))

/// The patch or trap on a tile, or null.
template <class List>
auto* find_at(List& list, const std::string& zone, Tile at) {
  return first_in(list, [&](const auto& each) { return each.at == at && each.zone == zone; });
}

}  // namespace lw::coast
