#pragma once

#include "core/action.hpp"

namespace lw::craft {

struct Recipe {
  std::string id;
  /// Empty if it can be done anywhere, as mending can.
  std::string station;
  std::string skill;
  int level = 1;
  Goods costs;
  std::string gives;
  int xp = 0;

  Terms terms(int times) const {
    Terms terms{.costs = costs, .gives = {{gives, times}}};
    for (auto& [item, count] : terms.costs) {
      count *= times;
    }
    return terms;
  }
};
BOOST_DESCRIBE_STRUCT(Recipe, (), (id, station, skill, level, costs, gives, xp))

}  // namespace lw::craft
