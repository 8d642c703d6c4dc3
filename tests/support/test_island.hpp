#pragma once

#include "island/attributes.hpp"
#include "island/island.hpp"
#include "island/place.hpp"
#include "tests/support/expect.hpp"

namespace lw::craft {

inline void PrintTo(const Decimal& number, std::ostream* out) {
  *out << encode(number);
}

}  // namespace lw::craft

namespace lw::test {

inline double number_of(craft::Decimal number) {
  return std::stod(encode(number));
}

/// Matches a Decimal to within half a hundredth.
inline auto is_about(double expected) {
  return testing::ResultOf(number_of, testing::DoubleNear(expected, 0.005));
}

/// An Island whose state a test may set as it likes. Helpers without a role mean the builder.
///
/// It begins with nothing that would bend a figure: only the builder is present, both are whole,
/// untrained, naked and sated, with 100 energy, and it stays cloudy.
struct TestIsland {
  explicit TestIsland(std::uint32_t seed = 1);

  island::Castaway& castaway(Role role = Role::builder) { return world.castaways.at(role); }
  island::Body& body(Role role = Role::builder) { return castaway(role).body; }
  island::Site& site() { return world.site_of(Role::builder); }
  craft::Decimal& health(island::Part part) { return body().parts.at(part).health; }
  craft::Decimal attribute(island::Attribute which) { return attribute_of(body(), which); }
  int held(const std::string& item, Role role = Role::builder);
  bool has(island::Condition condition) { return conditions_of(body()).contains(condition); }
  /// The newest entry of its kind in the log, or null.
  const island::Event* told(island::Happening what, Role role = Role::builder);

  /// Moves both castaways.
  void go_to(const std::string& location);
  void give(const Goods& goods, Role role = Role::builder);
  /// Makes the item and puts it in its first slot.
  craft::Lot& wear(const std::string& item, int count = 1);
  /// Finished, where the builder is.
  void build(const std::string& building);
  void set_points(island::Attribute which, int points) { body().talents[which].points = points; }
  void set_level(island::Skill skill, int level) { body().practice[skill] = 100 * level; }
  void set_time(int day, int hour) { world.minute = ((day - 1) * 24 + hour) * 60; }
  void bring_partner() { world.present = world.roles; }
  /// Those who are present stand idle for so long.
  void pass(int minutes);
  void run_ticks(int ticks);

  /// "ok", or the reason for the refusal.
  template <class Arguments>
  std::string act(const Arguments& arguments, Role role = Role::builder) {
    return outcome(island::Place::actions().perform(world, role, make_action(arguments)));
  }

  template <class Arguments>
  Offer offer(const Arguments& arguments) const {
    return island::Place::actions().offer_for(world, Role::builder, make_action(arguments));
  }

  /// The names of the requirements that are not met.
  template <class Arguments>
  std::vector<std::string> unmet(const Arguments& arguments) const {
    std::vector<std::string> names;
    for (const Shortfall& each : offer(arguments).refusal.value_or(Refusal{}).missing) {
      names.push_back(each.good);
    }
    return names;
  }

  /// Such as "30 min, 5 energy, P2".
  template <class Arguments>
  std::string effort(const Arguments& arguments) const {
    return words_for(island::effort_of(world, Role::builder, make_action(arguments)).value());
  }

  static std::string words_for(const island::Effort& effort);

  island::World world;
};

/// The mean of a figure over copies of an Island, each with its own seeded luck.
double mean_of(const TestIsland& start, int trials,
               const std::function<double(TestIsland&)>& trial);
/// The same for how often something happens, in percent.
double percent_of(const TestIsland& start, int trials,
                  const std::function<bool(TestIsland&)>& trial);

std::unique_ptr<Game> new_island(std::uint32_t seed);
/// On the evening of day 15, with a camp and full bags, so that every action is near.
std::unique_ptr<Game> settled_island(std::uint32_t seed);

}  // namespace lw::test
