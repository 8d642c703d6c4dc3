// How allowances refill, and who counts as one visitor. limits.test.js passes each limit for real.
#include "limits/addresses.hpp"
#include "tests/support/expect.hpp"

namespace lw::test {
namespace {

using namespace limits;

Address address(const std::string& text) {
  return parse_address(text).value();
}

class Gates : public testing::Test {
 protected:
  int take_all(const Visitor& visitor) {
    int taken = 0;
    while (gate.take(visitor, Limit::new_worlds)) {
      ++taken;
    }
    return taken;
  }

  Millis now = 0;
  Gate gate{[this] { return now; }};
};

TEST_F(Gates, AnAllowanceRefillsUpToItsBurst) {
  EXPECT_EQ(take_all("home"), 300);
  now += 61'000;
  EXPECT_EQ(take_all("home"), 5);
  now += 1'000'000'000;
  EXPECT_EQ(take_all("home"), 300);
}

TEST_F(Gates, AVisitorIsRememberedOnlyWhileThereIsSomethingToRemember) {
  gate.take("spender", Limit::new_worlds);
  Gate::Place place = gate.take_place_of("connected");
  gate.tidy();
  EXPECT_EQ(gate.visitors(), 2);
  now += 13'000;
  gate.tidy();
  EXPECT_EQ(gate.visitors(), 1);
  place.reset();
  gate.tidy();
  EXPECT_EQ(gate.visitors(), 0);
}

TEST(Visitors, AreOneIpv4AddressOrOneIpv6Household) {
  const auto visitor = [](const std::string& text) { return visitor_at(address(text)); };
  EXPECT_NE(visitor("192.0.2.1"), visitor("192.0.2.2"));
  EXPECT_EQ(visitor("192.0.2.1"), visitor("::ffff:192.0.2.1"));
  EXPECT_EQ(visitor("2001:db8:0:1::1"), visitor("2001:db8:0:1:ffff::2"));
  EXPECT_NE(visitor("2001:db8:0:1::1"), visitor("2001:db8:0:2::1"));
}

TEST(Proxies, AreBelievedOnlyAsFarAsTheyAreTrusted) {
  const TrustedProxies proxies("private, 198.51.100.0/25");
  const auto client = [&](const std::string& peer, const std::string& header) {
    return proxies.client_of(address(peer), header);
  };
  EXPECT_EQ(client("10.1.2.3", "192.0.2.9, 192.0.2.1"), address("192.0.2.1"));
  EXPECT_EQ(client("::1", "192.0.2.1, 198.51.100.127"), address("192.0.2.1"));
  EXPECT_EQ(client("::1", "192.0.2.1, 198.51.100.128"), address("198.51.100.128"));
  EXPECT_EQ(client("192.0.2.9", "192.0.2.1"), address("192.0.2.9"));
  EXPECT_EQ(client("10.1.2.3", "192.0.2.1, unknown"), address("10.1.2.3"));
  EXPECT_EQ(client("10.1.2.3", ""), address("10.1.2.3"));
}

TEST(Proxies, ThatAreNoAddressesAreNamed) {
  for (const std::string bad : {"proxy.example", "10.0.0.0/33", "10.0.0.0/", "::/-1", "10.0.0"}) {
    EXPECT_THAT(complaint_of([&] { return TrustedProxies("::1," + bad); }),
                testing::HasSubstr(bad));
  }
}

}  // namespace
}  // namespace lw::test
