#include <nlohmann/json.hpp>

#include "core/fields.hpp"
#include "core/random.hpp"
#include "core/save.hpp"
#include "tests/support/expect.hpp"

namespace lw::test {
namespace {

using testing::HasSubstr;

struct Crate {
  std::string label;
  int count = 0;
};
BOOST_DESCRIBE_STRUCT(Crate, (), (label, count))

struct Cart {
  Role driver = Role::builder;
  std::vector<Crate> crates;
  std::optional<bool> is_covered;
  std::map<Role, int> turns;
};
BOOST_DESCRIBE_STRUCT(Cart, (), (driver, crates, is_covered, turns))

const std::string cart_json =
    R"({"driver":"keeper","crates":[{"label":"say \"hi\"","count":2}],"is_covered":null,)"
    R"("turns":{"builder":1}})";

std::string complaint_about_crate(const std::string& crate) {
  return complaint_of(
      [&] { decode<Cart>(R"({"driver":"keeper","turns":{},"crates":[)" + crate + "]}"); });
}

TEST(Fields, ReadBackWhatTheyWrote) {
  const auto cart = decode<Cart>(cart_json);
  EXPECT_EQ(cart.driver, Role::keeper);
  EXPECT_EQ(cart.crates.at(0).label, "say \"hi\"");
  EXPECT_EQ(encode(cart), cart_json);
}

TEST(Fields, NameThePlaceOfAFault) {
  EXPECT_EQ(complaint_about_crate(R"({"label":7,"count":1})"), "crates[0].label must be text.");
  EXPECT_EQ(complaint_about_crate(R"({"label":""})"), R"(crates[0] lacks "count".)");
  EXPECT_EQ(complaint_about_crate(R"({"label":"","count":1,"cuont":1})"),
            R"(crates[0] has an unknown field "cuont".)");
  EXPECT_THAT(complaint_of([] { decode<Role>(R"("king")"); }), HasSubstr("builder, keeper"));
}

TEST(Fields, RefuseNumbersThatWouldWrapOrRound) {
  for (const std::string number : {"4294967297", "18446744073709551615", "-2147483649", "1.5"}) {
    EXPECT_THAT(complaint_about_crate(R"({"label":"","count":)" + number + "}"),
                HasSubstr("crates[0].count must"));
  }
}

TEST(Fields, ForgiveOnlyWhatTheyAreToldTo) {
  EXPECT_EQ(decode<Crate>(R"({"label":"a"})", with_defaults).count, 0);
  EXPECT_FALSE(try_decode<Crate>(R"({"label":"a","size":1})", with_defaults));
  EXPECT_TRUE(try_decode<Crate>(R"({"label":"a","count":1,"size":1})", ignoring_extras));
  EXPECT_FALSE(try_decode<Crate>(R"({"label":"a"})", ignoring_extras));
}

TEST(Hash, ChangesWithEveryField) {
  const auto cart = decode<Cart>(cart_json);
  std::vector<Cart> carts(6, cart);
  carts[1].driver = Role::builder;
  carts[2].crates[0].count = 3;
  carts[3].crates[0].label = "";
  carts[4].is_covered = false;
  carts[5].turns = {{Role::keeper, 1}};
  std::set<std::string> hashes;
  for (const Cart& each : carts) {
    hashes.insert(hash_of(each));
  }
  EXPECT_EQ(hashes.size(), carts.size());
  EXPECT_EQ(hash_of(cart), hash_of(decode<Cart>(encode(cart))));
}

TEST(Hash, TellsWhereOneTextEndsAndTheNextBegins) {
  using Texts = std::vector<std::string>;
  EXPECT_NE(hash_of(Texts{"ab", "c"}), hash_of(Texts{"a", "bc"}));
}

TEST(Json, RefusesDeepNestingBeforeParsingIt) {
  const std::string deep(100'000, '[');
  EXPECT_THAT(complaint_of([&] { return JsonDocument(deep); }), HasSubstr("nests deeper"));
  EXPECT_EQ(json_depth(R"({"a":"[[[\"[[","b":[1]})"), 2);
}

TEST(Json, QuotesBrokenTextWithoutThrowing) {
  EXPECT_EQ(json_quote("a\xff\n"), "\"a\uFFFD\\n\"");
}

TEST(Action, IsEqualWhateverTheOrderOfItsFields) {
  const auto action = decode<Action>(R"({"b":2,"type":"x","a":1})");
  EXPECT_EQ(action, decode<Action>(R"({"type":"x","a":1,"b":2})"));
  EXPECT_EQ(encode(action), R"({"type":"x","a":1,"b":2})");
}

TEST(Action, MustBeSmallEnoughForTheLog) {
  const std::string large = R"({"type":"x","a":")" + std::string(5000, 'a') + "\"}";
  EXPECT_THAT(complaint_of([&] { decode<Action>(large); }), HasSubstr("larger than"));
}

TEST(Random, CoversItsRangeEvenlyAndRepeatsForASeed) {
  Random random = Random::seeded(7);
  Random twin = Random::seeded(7);
  std::map<int, int> counts;
  for (int draw = 0; draw < 6000; ++draw) {
    const int number = random.between(-2, 3);
    ASSERT_EQ(number, twin.between(-2, 3));
    ++counts[number];
  }
  EXPECT_EQ(counts.begin()->first, -2);
  EXPECT_EQ(counts.rbegin()->first, 3);
  for (const auto& [number, count] : counts) {
    EXPECT_NEAR(count, 1000, 120) << number;
  }
}

constexpr std::array<Migration, 2> two_steps{
    [](nlohmann::json& save) { save["metres"] = save.at("length"); },
    [](nlohmann::json& save) { save["centimetres"] = save.at("metres").get<int>() * 100; }};

TEST(Save, RunsTheMigrationsThatItHasNotHad) {
  for (const char* old : {R"({"schema":1,"length":3})", R"({"schema":2,"metres":3})"}) {
    const OpenedSave save(old, two_steps);
    EXPECT_EQ(decode<int>(save.root().required_member("centimetres")), 300);
    EXPECT_EQ(decode<int>(save.root().required_member("schema")), 3);
  }
}

TEST(Save, TellsTooNewFromDamaged) {
  EXPECT_THROW(OpenedSave(R"({"schema":4})", two_steps), SaveTooNew);
  EXPECT_THAT(complaint_of([] { return OpenedSave(R"({"schema":1})", two_steps); }),
              HasSubstr("does not hold what schema 1 should"));
}

}  // namespace
}  // namespace lw::test
