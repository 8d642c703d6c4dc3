#pragma once

#include "core/basics.hpp"

namespace lw::craft {

/// How much a tree or a shoal gives before it has to rest.
struct Supply {
  int yields = 1;
  /// From the last take until it is whole again. With 0 it never is.
  int regrow_ticks = 0;
};
BOOST_DESCRIBE_STRUCT(Supply, (), (yields, regrow_ticks))

/// What has been taken from one. A world keeps this only for those that are not whole.
struct Depletion {
  int taken = 0;
  int ticks_left = 0;

  bool has_spent(const Supply& supply) const { return taken >= supply.yields; }

  void take_from(const Supply& supply) {
    ++taken;
    ticks_left = supply.regrow_ticks;
  }

  /// Lets time pass, and says whether it is whole again.
  bool regrow(int ticks) { return ticks_left > 0 && elapse(ticks_left, ticks); }
};
BOOST_DESCRIBE_STRUCT(Depletion, (), (taken, ticks_left))

}  // namespace lw::craft
