#include "tests/support/test_island.hpp"

namespace lw::craft {
namespace {

TEST(Decimal, IsWrittenAsItWasRead) {
  for (const char* text : {"0", "7", "0.375", "0.000001", "-2.05", "11.25", "999999.999999"}) {
    EXPECT_EQ(encode(decode<Decimal>(text)), text);
  }
  EXPECT_EQ(test::complaint_of([] { decode<Decimal>("1e30"); }), "The value is out of range.");
}

TEST(Decimal, RoundsEachWayOnBothSidesOfZero) {
  const auto half = decode<Decimal>("2.5");
  EXPECT_EQ((std::array{half.floor(), half.rounded(), half.ceiling()}), (std::array{2, 3, 3}));
  const Decimal minus = 0 - half;
  EXPECT_EQ((std::array{minus.floor(), minus.rounded(), minus.ceiling()}),
            (std::array{-3, -3, -2}));
  EXPECT_EQ(encode(Decimal(2) / 3), "0.666667");
  EXPECT_EQ(encode(Decimal(2).square_root()), "1.414213");
  EXPECT_EQ(Decimal(0).square_root(), 0);
}

TEST(Decimal, SixtySlicesInARowMakeExactlyTheWhole) {
  Decimal sum;
  for (int minute = 17; minute < 77; ++minute) {
    sum += Decimal(4).slice(minute, 60);
  }
  EXPECT_EQ(sum, 4);
}

}  // namespace
}  // namespace lw::craft
