#pragma once

#include <compare>
#include <cstdint>

#include "core/json.hpp"
#include "core/random.hpp"

namespace lw {
class Writer;
}

namespace lw::craft {

/// A number with six decimal places, which is the same on every machine. In JSON it is a plain
/// number, so data and saves say 0.375. A product must stay below nine million.
class Decimal {
 public:
  constexpr Decimal() = default;
  constexpr Decimal(int whole) : millionths_(whole * one) {}
  /// A float would lose its fraction on the way through `int`.
  Decimal(double) = delete;

  static Decimal read_from(const JsonNode& node);
  void write_to(Writer& out) const;

  int floor() const;
  int ceiling() const;
  /// Halves go away from zero.
  int rounded() const;
  /// The number must not be negative.
  Decimal square_root() const;
  /// So many hundredths of the number.
  Decimal percent(Decimal hundredths) const { return *this * hundredths / 100; }
  /// One of `count` nearly equal parts. Any `count` of them in a row add up to exactly the whole,
  /// so a rate by the hour can be paid by the minute.
  Decimal slice(int index, int count) const;

  /// Draws whether something happens that has this chance in a hundred. What is certain either way
  /// takes no draw.
  bool comes_up(Random& random) const;
  /// The whole part, and one more with the fraction as its chance.
  int rounded_by_chance(Random& random) const;

  Decimal& operator+=(Decimal other) { return *this = *this + other; }
  Decimal& operator-=(Decimal other) { return *this = *this - other; }
  friend Decimal operator+(Decimal left, Decimal right) {
    return of_millionths(left.millionths_ + right.millionths_);
  }
  friend Decimal operator-(Decimal left, Decimal right) {
    return of_millionths(left.millionths_ - right.millionths_);
  }
  friend Decimal operator*(Decimal left, Decimal right) {
    return of_millionths(rounded_quotient(left.millionths_ * right.millionths_, one));
  }
  /// The divisor must be above zero.
  friend Decimal operator/(Decimal left, Decimal right) {
    return of_millionths(rounded_quotient(left.millionths_ * one, right.millionths_));
  }
  friend bool operator==(const Decimal&, const Decimal&) = default;
  friend std::strong_ordering operator<=>(Decimal left, Decimal right) {
    return left.millionths_ <=> right.millionths_;
  }

 private:
  static constexpr std::int64_t one = 1'000'000;

  static Decimal of_millionths(std::int64_t millionths) {
    Decimal number;
    number.millionths_ = millionths;
    return number;
  }
  static std::int64_t rounded_quotient(std::int64_t dividend, std::int64_t divisor) {
    return (dividend + (dividend < 0 ? -divisor : divisor) / 2) / divisor;
  }

  std::int64_t millionths_ = 0;
};

/// For a loaded save. Throws, and names the list, unless the number is from 0 to `most`.
void check_within(Decimal number, int most, const std::string& list);

}  // namespace lw::craft
