// A bot that only follows the guide. docs/balance.md quotes what these tests print.
#include <iostream>
#include <utility>

#include "tests/support/expect.hpp"
#include "tests/support/guided_bot.hpp"
#include "tests/support/random_player.hpp"
#include "tests/support/test_village.hpp"
#include "village/offers.hpp"

namespace lw::test {
namespace {

using namespace village;
using testing::IsEmpty;

constexpr std::uint32_t seeds = 50;
constexpr int sitting_minutes = 10;
constexpr int most_sittings = 40;
const Roles builder_alone{Role::builder};
const Roles keeper_alone{Role::keeper};
const Roles both{Role::builder, Role::keeper};
const Roles all_three{Role::builder, Role::keeper, Role::cook};

/// One figure over all seeds.
class Figure {
 public:
  void add(int value) { values_.insert(value); }
  int least() const { return *values_.begin(); }
  int most() const { return *values_.rbegin(); }
  void print(const std::string& name) const {
    const int median = *std::next(values_.begin(), length(values_) / 2);
    std::cout << "  " << name << ": " << median << " (" << least() << " to " << most() << ")\n";
  }

 private:
  std::multiset<int> values_;
};

int builders_percent(const GuidedBot& bot) {
  const int builders = bot.record(Role::builder).hands_on_seconds;
  return 100 * builders / (builders + bot.record(Role::keeper).hands_on_seconds);
}

struct Outcome {
  Figure days;
  Figure idle_seconds;
  Figure builders_share;
  Figure first_builders_share;
};

/// Plays the sittings of a round again and again. Odd seeds have a day between sittings and even
/// ones have none; every third builder makes a creaky bridge.
Outcome play_to_the_end(const std::string& name, const std::vector<Roles>& round) {
  Outcome outcome;
  for (std::uint32_t seed = 1; seed <= seeds; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    GuidedBot bot(TestVillage(seed).world, seed % 3 == 0);
    // Whole rounds only, or the role that comes first would have played for longer.
    bot.stops_when_finished = round.size() == 1;

    for (int sitting = 0; sitting < most_sittings; ++sitting) {
      bot.sit(nth(round, sitting % length(round)), sitting_minutes);
      bot.stay_away(seed % 2 == 1 ? 24 * 60 : 0);
      if (sitting + 1 == length(round)) {
        outcome.first_builders_share.add(builders_percent(bot));
      }
      if (bot.finish() && (sitting + 1) % length(round) == 0) {
        break;
      }
    }
    EXPECT_TRUE(bot.finish()) << testing::PrintToString(bot.unfinished());
    const GuidedBot::Finish finish = bot.finish().value_or(GuidedBot::Finish{});
    outcome.days.add(finish.day);
    outcome.idle_seconds.add(finish.longest_idle_seconds);
    outcome.builders_share.add(builders_percent(bot));
  }
  std::cout << name << "\n";
  outcome.days.print("village days");
  outcome.idle_seconds.print("longest idle seconds");
  outcome.builders_share.print("builder's share in percent");
  outcome.first_builders_share.print("the same in the first round");
  return outcome;
}

void expect_busy_and_fair(const Outcome& outcome) {
  EXPECT_LT(outcome.idle_seconds.most(), 30);
  for (const Figure& share : {outcome.builders_share, outcome.first_builders_share}) {
    EXPECT_GE(share.least(), 40);
    EXPECT_LT(share.most(), 60);
  }
}

TEST(GuidedPlay, BuildsEverythingTogether) {
  expect_busy_and_fair(play_to_the_end("Together", {both}));
}

TEST(GuidedPlay, BuildsEverythingInAlternatingSoloSittings) {
  expect_busy_and_fair(play_to_the_end("Taking turns", {builder_alone, keeper_alone}));
}

TEST(GuidedPlay, BuildsEverythingWhenTheBuilderPlaysThreeSittingsInARow) {
  expect_busy_and_fair(play_to_the_end(
      "Three in a row, builder first",
      {builder_alone, builder_alone, builder_alone, keeper_alone, keeper_alone, keeper_alone}));
}

TEST(GuidedPlay, BuildsEverythingWhenTheKeeperPlaysThreeSittingsInARow) {
  expect_busy_and_fair(play_to_the_end(
      "Three in a row, keeper first",
      {keeper_alone, keeper_alone, keeper_alone, builder_alone, builder_alone, builder_alone}));
}

struct WholeGames {
  Figure days;
  Figure idle_seconds;
  Figure longest_lull;
  Figure least_share;
};

/// Of each two roles that played, the share of the one that did less.
int least_percent_of_a_pair(const GuidedBot& bot, const Roles& roles) {
  int least = 100;
  for (const Role one : roles) {
    for (const Role other : roles) {
      const int own = bot.record(one).hands_on_seconds;
      least = std::min(least, 100 * own / (own + bot.record(other).hands_on_seconds));
    }
  }
  return least;
}

/// The most days in a row on which nothing was new.
int longest_lull(const GuidedBot& bot) {
  int longest = 0;
  int last = 0;
  for (const int day : bot.days_with_news()) {
    longest = std::max(longest, day - std::exchange(last, day) - 1);
  }
  return longest;
}

WholeGames play_whole_games(const std::string& scenario, const Roles& roles) {
  constexpr std::uint32_t whole_game_seeds = 20;
  WholeGames games;
  for (std::uint32_t seed = 1; seed <= whole_game_seeds; ++seed) {
    GuidedBot bot(TestVillage(seed, scenario).world, seed % 3 == 0, GuidedBot::Goal::everything);
    for (int sitting = 0; sitting < most_sittings && !bot.finish(); ++sitting) {
      bot.sit(roles, sitting_minutes);
      bot.stay_away(seed % 2 == 1 ? 24 * 60 : 0);
    }
    EXPECT_TRUE(bot.finish()) << "seed " << seed << testing::PrintToString(bot.unfinished());
    games.days.add(*bot.days_with_news().rbegin());
    games.idle_seconds.add(bot.finish().value_or(GuidedBot::Finish{}).longest_idle_seconds);
    games.longest_lull.add(longest_lull(bot));
    games.least_share.add(least_percent_of_a_pair(bot, roles));
  }
  std::cout << scenario << " with " << roles.size() << " seats\n";
  games.days.print("last day with something new");
  games.longest_lull.print("most days in a row with nothing new");
  games.idle_seconds.print("longest idle seconds");
  games.least_share.print("least share of a pair in percent");
  EXPECT_LE(games.longest_lull.most(), 2);
  return games;
}

void expect_long_and_fair(const WholeGames& games) {
  EXPECT_GT(games.days.least(), 40);
  EXPECT_GE(games.least_share.least(), 40);
  EXPECT_LT(games.idle_seconds.most(), 30);
}

TEST(GuidedPlay, TheVillageHasSomethingNewAfterFortyDaysAndWorkForBoth) {
  expect_long_and_fair(play_whole_games("village", both));
}

TEST(GuidedPlay, TheVillageHasSomethingNewAfterFortyDaysAndWorkForThree) {
  expect_long_and_fair(play_whole_games("village", all_three));
}

TEST(GuidedPlay, CompletesTheWinterValley) {
  for (const Roles& roles : {both, all_three}) {
    EXPECT_LT(play_whole_games("winter-valley", roles).idle_seconds.most(), 30);
  }
}

TEST(GuidedPlay, CompletesTheHillFarm) {
  for (const Roles& roles : {both, all_three}) {
    EXPECT_LT(play_whole_games("hill-farm", roles).idle_seconds.most(), 30);
  }
}

TEST(GuidedPlay, FinishesWhateverRandomPlayHasLeft) {
  for (std::uint32_t seed = 1; seed <= seeds; ++seed) {
    const std::unique_ptr<Game> game = game_of(TestVillage(seed).world);
    Random random = Random::seeded(seed);
    for (int move = 0; move < 400; ++move) {
      const Role role = random.pick(both);
      game->perform(role, random_offer(*game, role, random).value().action);
      game->run_to(game->tick() + random.between(0, 60));
    }
    GuidedBot bot(world_of(*game), false);
    bot.sit(both, most_sittings * sitting_minutes);
    EXPECT_THAT(bot.unfinished(), IsEmpty()) << "seed " << seed;
  }
}

TEST(GuidedPlay, TheFirstSittingIsRewardingFromTheStart) {
  for (std::uint32_t seed = 1; seed <= seeds; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    for (const Roles& present : {both, builder_alone, keeper_alone}) {
      GuidedBot bot(TestVillage(seed).world, false);
      bot.sit(present, 5);
      for (const Role role : present) {
        EXPECT_LE(bot.record(role).first_gain_second.value(), 30);
        EXPECT_LE(bot.record(role).first_minigame_second.value(), 60);
      }
      EXPECT_EQ(bot.world().times_done(Role::builder, "house.raise") > 0, present != keeper_alone);
    }
  }
}

void expect_honest_steps(const World& world, const Mission& mission) {
  const Offer real = offer_for(world, mission.payer, mission.goal.action);
  const auto held = [&](Role role, const std::string& good) {
    return value_or_zero(world.players.at(role).stock, good);
  };
  Goods counted;
  for (const Step& step : mission.steps) {
    EXPECT_LE(step.need, 20) << mission.id;
    if (!step.good.empty()) {
      counted[step.good] = step.need;
      const int on_its_way = step.who == mission.payer ? 0 : held(step.who, step.good);
      EXPECT_EQ(step.have, std::min(step.need, held(mission.payer, step.good) + on_its_way))
          << mission.id;
    }
  }
  EXPECT_EQ(counted, real.terms.costs) << mission.id;
  // Every step before the mission's own deed is gathering or handing over.
  const auto last = std::find_if(mission.steps.begin(), mission.steps.end(),
                                 [&](const Step& step) { return step.deed == real.action; });
  const bool is_paid_for =
      std::all_of(mission.steps.begin(), last, [](const Step& step) { return step.is_done(); });
  EXPECT_EQ(outcome(real.refusal), is_paid_for ? "ok" : "not_enough") << mission.id;
}

TEST(Guide, ShowsBothTheSameMissionWithAStepForEachAndTheTruePrice) {
  std::set<std::string> missions_met;
  for (std::uint32_t seed = 1; seed <= 3; ++seed) {
    GuidedBot bot(TestVillage(seed).world, true);
    bot.observer = [&](const World& world, Role role, const Guidance& guidance) {
      const Mission& mission = guidance.mission;
      missions_met.insert(mission.id);
      const Role partner = role == Role::builder ? Role::keeper : Role::builder;
      EXPECT_EQ(guide(world, partner).mission.goal.action, mission.goal.action);
      const std::vector<Step> steps = guidance.steps();
      for (const Role each : both) {
        EXPECT_NE(find_by(steps, &Step::who, each), nullptr) << mission.id;
      }
      expect_honest_steps(world, mission);
      expect_honest_steps(world, guidance.other_half.value_or(mission));
      EXPECT_FALSE(offer_for(world, role, guidance.next.value().action).refusal);
    };
    for (const Roles& present : {both, keeper_alone, builder_alone, both, both, both, both, both}) {
      bot.sit(present, sitting_minutes);
    }
  }
  EXPECT_GE(missions_met.size(), 15);
}

TEST(Guide, CountsWhatAHelperGathersAndThenAsksForTheGift) {
  TestVillage village;
  village.held(Role::keeper, "stone") = 3;
  EXPECT_EQ(guide(village.world, Role::keeper).mission.steps.at(1).have, 3);
  village.held(Role::keeper, "stone") = 4;
  const Guidance guidance = guide(village.world, Role::keeper);
  EXPECT_EQ(guidance.mission.steps.at(2).deed, make_action(GiveGoods{Role::builder, "stone", 4}));
  EXPECT_EQ(guidance.next.value().action, guidance.mission.steps.at(2).deed);
}

TEST(Guide, AsksALonePlayerWithFullPocketsToShare) {
  TestVillage village;
  for (const char* good : {"wood", "planks", "stone"}) {
    village.held(Role::builder, good) = rules().stock_limit;
  }
  GuidedBot bot(village.world, false);
  bot.observer = [&](const World& world, Role /*role*/, const Guidance& guidance) {
    EXPECT_TRUE(guidance.next) << "at tick " << world.tick;
  };
  bot.sit(builder_alone, 4 * sitting_minutes);
  EXPECT_GT(value_or_zero(bot.world().players.at(Role::keeper).stock, "stone"), 20);
}

TEST(Guide, GivesAPlayerWhoseStepIsDoneTheirNextUsefulJob) {
  TestVillage village;
  village.world.present = keeper_alone;
  village.held(Role::builder, "stone") = 4;
  const Guidance guidance = guide(village.world, Role::keeper);
  EXPECT_EQ(guidance.mission.id, "house");
  EXPECT_TRUE(guidance.is_side_job);
  EXPECT_EQ(guidance.next.value().action.type(), "sheep.care");
}

}  // namespace
}  // namespace lw::test
