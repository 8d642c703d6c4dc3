#include "craft/decimal.hpp"

#include <cmath>
#include <cstdlib>

#include "core/writer.hpp"

namespace lw::craft {

Decimal Decimal::read_from(const JsonNode& node) {
  // Up to here a double tells all millionths apart, so what was written is read back exactly.
  constexpr double largest = 1e6;
  const double number = node.real();
  if (std::abs(number) > largest) {
    node.fail("is out of range");
  }
  return of_millionths(std::llround(number * one));
}

void Decimal::write_to(Writer& out) const {
  const std::int64_t size = std::abs(millionths_);
  std::string text = (millionths_ < 0 ? "-" : "") + std::to_string(size / one);
  if (size % one != 0) {
    // The leading 1 keeps the fraction's zeros in front.
    text += "." + std::to_string(one + size % one).substr(1);
    text.erase(text.find_last_not_of('0') + 1);
  }
  out.literal(text);
}

int Decimal::floor() const {
  return static_cast<int>(millionths_ / one - (millionths_ % one < 0 ? 1 : 0));
}

int Decimal::ceiling() const {
  return -(0 - *this).floor();
}

int Decimal::rounded() const {
  return static_cast<int>(rounded_quotient(millionths_, one));
}

Decimal Decimal::square_root() const {
  // Newton's method, from above.
  const std::int64_t square = millionths_ * one;
  std::int64_t root = square;
  for (std::int64_t next = (root + 1) / 2; next < root; next = (root + square / root) / 2) {
    root = next;
  }
  return of_millionths(root);
}

Decimal Decimal::slice(int index, int count) const {
  const int before = index % count;
  return of_millionths(millionths_ * (before + 1) / count - millionths_ * before / count);
}

bool Decimal::comes_up(Random& random) const {
  constexpr int certain = 100 * one;
  if (millionths_ <= 0 || millionths_ >= certain) {
    return millionths_ > 0;
  }
  return random.between(1, certain) <= millionths_;
}

int Decimal::rounded_by_chance(Random& random) const {
  const Decimal chance_of_one_more = (*this - floor()) * 100;
  return floor() + (chance_of_one_more.comes_up(random) ? 1 : 0);
}

void check_within(Decimal number, int most, const std::string& list) {
  require(number >= 0 && number <= most, list + " holds a number that is out of range.");
}

}  // namespace lw::craft
