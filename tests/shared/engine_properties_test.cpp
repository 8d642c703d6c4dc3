// What must hold in every scenario, whatever the players do. A failure prints the shortest script
// that RapidCheck can find.
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <nlohmann/json.hpp>

#include "core/fields.hpp"
#include "core/notices.hpp"
#include "places/places.hpp"
#include "tests/support/random_player.hpp"
#include "tests/support/test_coast.hpp"
#include "tests/support/test_island.hpp"
#include "tests/support/test_wilds.hpp"

namespace lw::test {
namespace {

/// Each number seeds one move, so that a script stays playable when moves are taken out of it.
using Script = std::vector<std::uint32_t>;

struct Move {
  int ticks_before = 0;
  std::optional<Role> role;
  Action action;
};

/// The action with one of its values replaced by one that no honest client would send.
Action damaged(const Action& action, Random& random) {
  static const auto oddities = nlohmann::json::parse(
      R"([-1, 0, 1, 1000, -2147483648, 2147483647, 4294967297, 0.5, "", "wood", null, [], {}])");
  nlohmann::json arguments = nlohmann::json::parse(action.arguments());
  const nlohmann::json leaves = arguments.flatten();
  const auto leaf = std::next(leaves.begin(), random.between(0, length(leaves) - 1));
  arguments[nlohmann::json::json_pointer(leaf.key())] = random.pick(oddities);
  return {action.type(), arguments.is_object() ? arguments.dump() : "{}"};
}

Move choose_move(const Game& game, std::uint32_t seed) {
  Random random = Random::seeded(seed);
  const Role role = random.pick(game.base().roles);
  Move move{.ticks_before = random.between(0, 150), .role = role};
  const std::optional<Offer> offer = random_offer(game, role, random);
  if (!offer || random.one_in(25)) {
    const std::int64_t from = game.base().away_until_minute;
    move.role.reset();
    move.action = random.one_in(2) ? as_action(Presence{{random.pick(all_values<Role>())}})
                                   : as_action(TimeAway{from, from + random.between(0, 300)});
  } else {
    move.action = random.one_in(6) ? damaged(offer->action, random) : offer->action;
  }
  return move;
}

void play(Game& game, const Move& move) {
  game.run_to(game.tick() + move.ticks_before);
  game.perform(move.role, move.action);
}

using Beginning = std::function<std::unique_ptr<Game>(std::uint32_t seed)>;

/// A new world outside the Village allows few kinds of action for a long while, so later ones are
/// played too.
std::vector<Beginning> beginnings() {
  std::vector<Beginning> all{seasoned_coast, new_island, settled_island, well_stocked_wilds};
  for (const std::string& scenario : lw::scenario_ids()) {
    all.emplace_back([scenario](std::uint32_t seed) { return lw::create_game(scenario, seed); });
  }
  return all;
}

/// Checks a property of each beginning and a script, with a fixed seed.
template <class Property>
void for_all_games(Property property) {
  // RapidCheck reads its settings from the environment. Set RC_PARAMS to try other seeds.
  setenv("RC_PARAMS", "seed=1 max_success=7 max_size=200", 0);
  for (const Beginning& begin : beginnings()) {
    EXPECT_TRUE(rc::check([&] {
      const auto seed = *rc::gen::arbitrary<std::uint32_t>();
      const auto any_move =
          rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint32_t>()));
      property(*begin(seed), *rc::gen::container<Script>(any_move));
    }));
  }
}

TEST(EngineProperty, ARefusalLeavesTheHashUnchanged) {
  std::set<std::string> reasons;
  for_all_games([&](Game& game, const Script& script) {
    for (const std::uint32_t seed : script) {
      const Move move = choose_move(game, seed);
      game.run_to(game.tick() + move.ticks_before);
      const std::string before = game.hash();
      if (const Verdict refusal = game.perform(move.role, move.action)) {
        reasons.insert(refusal->reason);
        RC_ASSERT(game.hash() == before);
      }
    }
  });
  for (const std::string_view met : {reason::malformed, reason::not_enough, reason::not_your_job}) {
    EXPECT_TRUE(reasons.contains(std::string(met))) << "No script met " << met;
  }
}

/// The Wilds number their areas both ways from the first. A route is a range of two.
bool ends_with_an_area(std::string_view text) {
  return text.ends_with(R"("area")") || text.ends_with(R"("least")") || text.ends_with(R"("most")");
}

TEST(EngineProperty, NoCountGoesBelowZero) {
  for_all_games([](Game& game, const Script& script) {
    for (const std::uint32_t seed : script) {
      play(game, choose_move(game, seed));
      // Nothing else in a save has a reason to be negative, so this covers counts yet to be added.
      const std::string save = game.save();
      for (auto at = save.find(":-"); at != std::string::npos; at = save.find(":-", at + 1)) {
        RC_ASSERT(ends_with_an_area(std::string_view(save).substr(0, at)));
      }
    }
  });
}

TEST(EngineProperty, AWorldSavedAndLoadedAtAnyTickHasTheSameFuture) {
  for_all_games([](Game& game, const Script& script) {
    const auto saved_after = *rc::gen::inRange<std::size_t>(0, script.size() + 1);
    for (std::size_t index = 0; index < saved_after; ++index) {
      play(game, choose_move(game, script[index]));
    }
    game.run_to(game.tick() + *rc::gen::inRange(0, 3000));

    const std::unique_ptr<Game> twin = load_game(game.save());
    for (std::size_t index = saved_after; index < script.size(); ++index) {
      const Move move = choose_move(game, script[index]);
      play(game, move);
      play(*twin, move);
      RC_ASSERT(twin->hash() == game.hash());
    }
    RC_ASSERT(twin->save() == game.save());
  });
}

TEST(EngineProperty, AnOfferSaysWhatWillHappen) {
  for_all_games([](Game& game, const Script& script) {
    for (const std::uint32_t seed : script) {
      Random random = Random::seeded(seed);
      const Role role = random.pick(game.base().roles);
      if (const std::optional<Offer> offer = random_offer(game, role, random)) {
        RC_ASSERT(encode(game.perform(role, offer->action)) == encode(offer->refusal));
      }
      game.run_to(game.tick() + random.between(0, 150));
    }
  });
}

}  // namespace
}  // namespace lw::test
