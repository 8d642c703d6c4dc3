#pragma once

#include "coast/coast.hpp"
#include "coast/place.hpp"
#include "tests/support/expect.hpp"

namespace lw::test {

/// A Coast whose state a test may set as it likes. Helpers without a role mean the builder.
struct TestCoast {
  explicit TestCoast(std::uint32_t seed = 1) : world(coast::new_world(seed)) {}

  coast::Player& player(Role role = Role::builder) { return world.players.at(role); }
  int held(const std::string& item, Role role = Role::builder) const;

  void give(const Goods& goods, Role role = Role::builder);
  void set_level(const std::string& skill, int level, Role role = Role::builder);
  /// Beside the first thing with that id, in the player's zone if it has one.
  const coast::Thing& go_to(const std::string& id, Role role = Role::builder);
  void finish_quests_to(const std::string& last);
  void run(int ticks);

  template <class Arguments>
  Verdict act(const Arguments& arguments, Role role = Role::builder) {
    return coast::Place::actions().perform(world, role, make_action(arguments));
  }

  /// Goes to a node and works until it has yielded once. "ok", or why it could not start.
  std::string gather(const std::string& node, Role role = Role::builder);

  coast::World world;
};

/// With the boat built, and both players skilled and well equipped, so that every action is near.
std::unique_ptr<Game> seasoned_coast(std::uint32_t seed);

}  // namespace lw::test
