#include <utility>

#include "core/fields.hpp"
#include "core/random.hpp"
#include "land/path.hpp"
#include "land/tile_map.hpp"
#include "tests/support/expect.hpp"

namespace lw::test {
namespace {

using testing::HasSubstr;

/// A digit is that many times the cost of a road, and 0 cannot be entered.
Costs costs_of(const std::vector<std::string>& rows) {
  Costs costs(length(rows.front()), length(rows), impassable);
  for (const Tile tile : costs.area().tiles()) {
    costs[tile] = (nth(nth(rows, tile.y), tile.x) - '0') * cheapest_cost;
  }
  return costs;
}

int effort_of(const Costs& costs, Tile from, const std::vector<Tile>& path) {
  int effort = 0;
  for (const Tile tile : path) {
    effort += step_effort(std::exchange(from, tile), tile, costs[tile]);
  }
  return effort;
}

/// The least effort to every tile of a map without walls, by relaxing until nothing changes.
Grid<int> least_efforts(const Costs& costs, Tile from) {
  Grid<int> best(costs.width(), costs.height(), 1'000'000);
  best[from] = 0;
  for (Grid<int> before; before != best;) {
    before = best;
    for (const Tile tile : costs.area().tiles()) {
      for (const Tile next : Area::of(tile).grown(1).tiles()) {
        if (costs.contains(next)) {
          best[next] = std::min(best[next], best[tile] + step_effort(tile, next, costs[next]));
        }
      }
    }
  }
  return best;
}

TEST(Path, TakesALongerRoadOverAShorterSlog) {
  const Costs costs = costs_of({"19991",  //
                                "11111"});
  EXPECT_EQ(find_path(costs, {0, 0}, {4, 0}), (std::vector<Tile>{{1, 1}, {2, 1}, {3, 1}, {4, 0}}));
}

TEST(Path, NeverCutsACorner) {
  EXPECT_EQ(find_path(costs_of({"10", "11"}), {0, 0}, {1, 1}), (std::vector<Tile>{{0, 1}, {1, 1}}));
  EXPECT_FALSE(find_path(costs_of({"10", "01"}), {0, 0}, {1, 1}));
}

TEST(Path, IsEmptyAtTheGoalAndMissingOffTheMap) {
  EXPECT_EQ(find_path(costs_of({"11"}), {0, 0}, {0, 0}), std::vector<Tile>{});
  EXPECT_FALSE(find_path(costs_of({"11"}), {0, 0}, {2, 0}));
}

TEST(Path, IsAsCheapAsTheCheapestOnRandomGround) {
  Random random = Random::seeded(1);
  for (int round = 0; round < 20; ++round) {
    Costs costs(7, 7, impassable);
    for (const Tile tile : costs.area().tiles()) {
      costs[tile] = random.between(cheapest_cost, 4 * cheapest_cost);
    }
    const Grid<int> best = least_efforts(costs, {0, 3});
    for (const Tile goal : costs.area().tiles()) {
      ASSERT_EQ(effort_of(costs, {0, 3}, find_path(costs, {0, 3}, goal).value()), best[goal]);
    }
  }
}

TEST(TileMap, IsWrittenAsRowsOfLetters) {
  const std::string rows = R"([".f~","#=b"])";
  const auto map = decode<TileMap>(rows);
  EXPECT_TRUE(map.is({2, 0}, Terrain::water));
  EXPECT_FALSE(map.is({3, 0}, Terrain::water));
  EXPECT_EQ(encode(map), rows);
}

TEST(TileMap, RefusesRaggedRowsAndUnknownLetters) {
  EXPECT_THAT(complaint_of([] { decode<TileMap>(R"(["..","."])"); }), HasSubstr("as long as"));
  EXPECT_THAT(complaint_of([] { decode<TileMap>(R"([".?"])"); }), HasSubstr("only the letters"));
}

}  // namespace
}  // namespace lw::test
