#pragma once

#include <cstdint>

#include "core/describe.hpp"
#include "core/lists.hpp"

namespace lw {

/// The world's one source of chance: Chris Doty-Humphrey's SFC32 generator. The standard
/// distributions differ between libraries, and so does the order in which arguments are
/// evaluated, so use only this, and draw once per statement.
struct Random {
  std::uint32_t a = 0;
  std::uint32_t b = 0;
  std::uint32_t c = 0;
  /// Goes up with every draw, which also tells whether an action depended on chance.
  std::uint32_t draws = 0;

  static Random seeded(std::uint32_t seed);

  std::uint32_t next();
  /// A number from `least` to `most`, both included.
  int between(int least, int most);
  bool one_in(int chances) { return between(1, chances) == 1; }
  bool percent(int chance) { return between(1, 100) <= chance; }

  /// The list must not be empty.
  template <class List>
  const auto& pick(const List& list) {
    return nth(list, between(0, length(list) - 1));
  }
};
BOOST_DESCRIBE_STRUCT(Random, (), (a, b, c, draws))

}  // namespace lw
