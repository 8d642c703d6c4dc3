#include "village/results.hpp"

#include <numeric>

namespace lw::village {

std::vector<int> lengths_between(const std::vector<int>& marks, int ruler_length) {
  std::vector<int> lengths = marks;
  lengths.push_back(ruler_length);
  std::adjacent_difference(lengths.begin(), lengths.end(), lengths.begin());
  return lengths;
}

bool are_rising_inside(const std::vector<int>& marks, int ruler_length) {
  int previous = 0;
  for (const int mark : marks) {
    if (mark <= previous || mark >= ruler_length) {
      return false;
    }
    previous = mark;
  }
  return !marks.empty();
}

}  // namespace lw::village
