// Things in a bag, in a store or on the ground, in places where each tool has its own wear.
#pragma once

#include <string>
#include <vector>

#include "core/basics.hpp"
#include "craft/decimal.hpp"

namespace lw::craft {

/// Some of one item that are all alike, or one piece that wears out.
struct Lot {
  std::string item;
  int count = 1;
  /// Tells a piece from every other in its world. It is 0 for what stacks.
  int piece = 0;
  Decimal health;
  bool is_lit = false;
  int minutes_on_ground = 0;
};
BOOST_DESCRIBE_STRUCT(Lot, (), (item, count, piece, health, is_lit, minutes_on_ground))

/// The oldest lot comes first.
using Pile = std::vector<Lot>;

/// How an action names a part of a pile.
struct Pick {
  std::string item;
  int count = 1;
  /// Left out for what stacks.
  std::optional<int> piece;
};
BOOST_DESCRIBE_STRUCT(Pick, (), (item, count, piece))

int count_of(const Pile& pile, const std::string& item);
bool holds(const Pile& pile, const Pick& pick);
/// One for each piece, and one for all there is of each item that stacks.
std::vector<Pick> picks_in(const Pile& pile);

void put(Pile& pile, const Lot& lot);
/// Takes the oldest first, and it comes out fresh. The pile must hold it.
Lot take(Pile& pile, const Pick& pick);

}  // namespace lw::craft
