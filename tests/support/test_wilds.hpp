#pragma once

#include <gmock/gmock.h>

#include "tests/support/expect.hpp"
#include "wilds/actions.hpp"
#include "wilds/body.hpp"
#include "wilds/lore.hpp"
#include "wilds/place.hpp"
#include "wilds/wilds.hpp"

namespace lw::test {

/// Wilds whose state a test may set as it likes. Helpers without a role mean the builder.
///
/// They begin with only the builder present, who is full, and with an empty bag and room.
struct TestWilds {
  explicit TestWilds(std::uint32_t seed = 1);

  wilds::Traveller& me(Role role = Role::builder) { return world.travellers.at(role); }
  wilds::Tool& tool(wilds::ToolKind kind) { return world.tools.at(kind).front(); }
  /// In percent, to two places.
  double hunger(Role role = Role::builder) { return (me(role).hunger * 100).rounded() / 100.0; }
  void give(const Goods& goods) { add_to_bag(world, goods); }
  /// Returns its place in the room's list.
  int put(const wilds::Specimen& specimen);
  /// With wood for a long while.
  void light_fire();
  /// Into a site of this kind, at once.
  void enter(wilds::Landmark kind);
  /// Into a lake that has this figure.
  void enter_lake(int wilds::Lake::*figure, int value);
  /// Into a nest of these, at the start of a round.
  wilds::Battle& fight(const wilds::Specimen& monster);
  /// Has the monster attack until it hits, and returns the health that this cost.
  int take_a_hit();
  void run_ticks(int ticks);

  /// "ok", or the reason for the refusal.
  template <class Arguments>
  std::string begin(const Arguments& arguments, Role role = Role::builder) {
    return outcome(wilds::Place::actions().perform(world, role, make_action(arguments)));
  }

  /// Does it to its end, and returns the ticks that it took. Fails the test if it is refused.
  template <class Arguments>
  int finish(const Arguments& arguments, Role role = Role::builder) {
    EXPECT_EQ(begin(arguments, role), "ok") << Arguments::action_type;
    return wait_for(role);
  }

  int wait_for(Role role);

  wilds::World world;
};

TestWilds wilds_by_the_fire(const Goods& goods);
/// With both travellers present and full.
TestWilds wilds_for_two();

std::unique_ptr<Game> load_wilds(std::string_view save);

/// With every landmark at hand and a little of everything, so that every action is near.
std::unique_ptr<Game> well_stocked_wilds(std::uint32_t seed);

/// Every colour and size of a kind.
std::vector<wilds::Specimen> every_specimen(const std::string& kind);
std::vector<wilds::Specimen> every_specimen();

/// The mean of a figure over copies of the Wilds, each with its own seeded luck.
double mean_of(const TestWilds& start, int trials, const std::function<double(TestWilds&)>& trial);
/// The same over 2,000 copies.
double rate_of(const TestWilds& start, const std::function<double(TestWilds&)>& trial);
/// More than three standard errors of any chance that `rate_of` measures.
inline constexpr double rate_tolerance = 0.035;

}  // namespace lw::test
