// Whole games by a bot that does only what the guide says. They give the figures in
// docs/balance.md.
#include "coast/guide/guide.hpp"
#include "coast/quests.hpp"
#include "tests/support/coast_bot.hpp"
#include "tests/support/random_player.hpp"
#include "tests/support/test_coast.hpp"

namespace lw::coast {
namespace {

using namespace test;

constexpr int coast_seeds = 20;
constexpr int most_minutes_without_a_first = 15;

int times_anybody_did(const World& world, std::string_view type) {
  const std::string key(type);
  return world.times_done(Role::builder, key) + world.times_done(Role::keeper, key);
}

CoastBot::Goal somebody_holds(const std::string& item) {
  return [item](const World& world) {
    return any_in(world.players, [&](const auto& seat) { return seat.second.kit.count(item) > 0; });
  };
}

std::string spread_of(std::vector<int> figures) {
  std::sort(figures.begin(), figures.end());
  return std::to_string(nth(figures, length(figures) / 2)) + " (" +
         std::to_string(figures.front()) + "-" + std::to_string(figures.back()) + ")";
}

void play_the_whole_coast(const Roles& playing) {
  constexpr int hours = 60;
  const auto all_is_built = [](const World& world) {
    return length(world.finished) == length(rules().quests);
  };
  const std::vector<std::pair<std::string, CoastBot::Goal>> goals{
      {"boat", has_boat},
      {"steel hatchet", somebody_holds("steel-hatchet")},
      {"tuna", somebody_holds("tuna")},
      {"feast", all_is_built}};
  std::map<std::string, std::vector<int>> minutes;
  for (std::uint32_t seed = 1; seed <= coast_seeds; ++seed) {
    CoastBot bot(seed, playing);
    for (const auto& [name, goal] : goals) {
      ASSERT_TRUE(bot.play_until(goal, name == "boat" ? 45 : 6 * hours))
          << name << ", seed " << seed;
      minutes[name].push_back(bot.minutes());
      if (name == "boat") {
        EXPECT_EQ(times_anybody_did(bot.world(), Buy::action_type), 0);
      }
    }
    EXPECT_THAT(bot.refusals(), testing::IsEmpty()) << "Seed " << seed;
    EXPECT_LE(bot.longest_lull_minutes(), most_minutes_without_a_first) << "Seed " << seed;
    minutes["longest lull"].push_back(bot.longest_lull_minutes());
  }
  for (const auto& [name, figures] : minutes) {
    std::cout << "  " << name << ": " << spread_of(figures) << " minutes\n";
  }
}

TEST(GuidedPlay, APairFinishesTheCoast) {
  play_the_whole_coast({Role::builder, Role::keeper});
}

TEST(GuidedPlay, TheBuilderAloneFinishesTheCoast) {
  play_the_whole_coast({Role::builder});
}

TEST(GuidedPlay, TheKeeperAloneFinishesTheCoast) {
  play_the_whole_coast({Role::keeper});
}

TEST(GuidedPlay, FindsTheWayToTheNextQuestAfterRandomPlayOnTheCoast) {
  for (std::uint32_t seed = 1; seed <= coast_seeds; ++seed) {
    std::unique_ptr<Game> game = seed % 2 == 0 ? seasoned_coast(seed) : game_of(new_world(seed));
    Random random = Random::seeded(seed);
    for (int turn = 0; turn < 150; ++turn) {
      const Role role = random.pick(game->base().roles);
      game->perform(role, random_offer(*game, role, random).value().action);
      game->run_to(game->tick() + random.between(0, 200));
    }
    const std::size_t finished = world_of(*game).finished.size();
    CoastBot bot(std::move(game), {seed % 4 < 2 ? Role::builder : Role::keeper});
    const auto gets_on = [&](const World& world) { return world.finished.size() > finished + 1; };
    EXPECT_TRUE(bot.play_until(gets_on, bot.minutes() + 90)) << "Seed " << seed;
    EXPECT_THAT(bot.refusals(), testing::IsEmpty()) << "Seed " << seed;
  }
}

TEST(CoastGuide, SendsEachRoleToGuruAndThenToItsOwnTeacher) {
  for (const auto& [role, teacher] :
       {std::pair(Role::builder, "pak-mat"), {Role::keeper, "esah"}}) {
    TestCoast shore;
    EXPECT_EQ(advise(shore.world, role).move.value().action, make_action(Talk{"guru"}));
    shore.go_to("guru", role);
    shore.act(Talk{"guru"}, role);
    EXPECT_EQ(advise(shore.world, role).move.value().action, make_action(Talk{teacher}));
  }
}

TEST(CoastGuide, TicksOffAToolAsSoonAsOneIsHeld) {
  TestCoast shore;
  const auto has_net = [&] {
    return any_in(journal(shore.world, Role::builder), [](const Entry& entry) {
      return entry.aim == Aim::tool && entry.id == "esah" && entry.is_done;
    });
  };
  EXPECT_FALSE(has_net());
  shore.give({{"old-net", 1}});
  EXPECT_TRUE(has_net());
}

Action advised(const TestCoast& shore, Role role = Role::builder) {
  return advise(shore.world, role).move.value().action;
}

/// A player who knows everybody, and has had both lessons.
TestCoast settled_after(const std::string& quest, Role role) {
  TestCoast shore;
  shore.finish_quests_to(quest);
  shore.give({{"old-hatchet", 1}, {"old-net", 1}}, role);
  shore.player(role).learned = rules().skills;
  for (const Person& person : rules().people) {
    shore.player(role).met.push_back(person.id);
  }
  return shore;
}

TEST(CoastGuide, LeadsToTheTownAsSoonAsTheBoatIsBuilt) {
  TestCoast shore = settled_after("boat", Role::builder);
  std::erase(shore.player().met, "kak-yah");
  EXPECT_EQ(advised(shore), make_action(Sail{"kuala-besut"}));
}

TEST(CoastGuide, SellsTheCheapestFirstAndNothingThatAnOpenQuestWants) {
  TestCoast shore = settled_after("stall", Role::builder);
  shore.set_level("woodwork", 6);
  shore.world.brought["swing"] = {{"rope", 4}};
  shore.give({{"shell", 34}, {"tuna", 2}});
  shore.go_to("kak-yah");
  EXPECT_EQ(advised(shore), make_action(Sell{"kak-yah", "shell", 4}));
}

TEST(CoastGuide, MakesNoVoyageForASecondTrapOrForRopeAndBuysSpareHooks) {
  constexpr Role keeper = Role::keeper;
  TestCoast shore = settled_after("lanterns", keeper);
  shore.set_level("fishing", 15, keeper);
  shore.give({{coin, 100}, {"torn-net", 1}}, keeper);
  shore.world.traps.push_back({"perhentian", shore.go_to("prawn-bed", keeper).at, keeper, 300});
  EXPECT_EQ(advised(shore, keeper).type(), Gather::action_type);
  EXPECT_EQ(Planner(shore.world, keeper).get("float", 1).value().action.type(),
            Gather::action_type);

  shore.finish_quests_to("pavilion");
  shore.give({{"hand-line", 1}, {"hook", 1}}, keeper);
  shore.go_to("pak-leh", keeper);
  EXPECT_EQ(advised(shore, keeper), make_action(Buy{"pak-leh", "hook"}));
}

}  // namespace
}  // namespace lw::coast
