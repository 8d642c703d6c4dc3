// Whole games, played by bots.
#include <iostream>

#include "island/company.hpp"
#include "island/needs.hpp"
#include "island/threat.hpp"
#include "tests/support/island_bot.hpp"
#include "tests/support/random_player.hpp"
#include "tests/support/test_island.hpp"

namespace lw::island {
namespace {

using namespace test;

constexpr int seeds = 20;

/// What came of one game, or of several together.
struct Tally {
  int deaths = 0;
  /// By tier: food carried off, prowlers met and buildings damaged.
  std::map<int, int> setbacks;
  /// Items, recipes, buildings, conditions and wounds.
  std::set<std::string> reached;
};

class IslandGame {
 public:
  IslandGame(int seed, const Roles& present, Tally& tally)
      : world_(new_world(static_cast<std::uint32_t>(seed))), tally_(tally) {
    world_.present = present;
  }

  /// `choose` is asked for each castaway who is free to act.
  void play_through(int last_day, const std::function<Action(const World&, Role)>& choose) {
    constexpr int most_moves_a_day = 2000;
    for (int move = 0; world_.day() <= last_day; ++move) {
      ASSERT_LT(move, most_moves_a_day * world_.day()) << "Seed " << world_.seed << " is stuck.";
      const Role role = nth(world_.present, move % length(world_.present));
      if (is_free_to_act(role)) {
        const Action action = choose(world_, role);
        ASSERT_EQ(outcome(Place::actions().perform(world_, role, action)), "ok") << encode(action);
        take_notes();
      }
    }
  }

  void play_through(int last_day, const IslandPlan& plan) {
    play_through(last_day,
                 [&](const World& world, Role role) { return careful_choice(world, role, plan); });
  }

 private:
  /// Somebody who waits for a fight beside them is free to join it.
  bool is_free_to_act(Role role) const {
    if (const Fight* fight = fight_of(world_, role)) {
      return !fight->fighters.at(role).has_acted;
    }
    return !world_.castaways.at(role).task ||
           (world_.site_of(role).fight && is_beside_partner(world_, role));
  }

  void take_notes() {
    const Log& log = world_.castaways.at(Role::builder).log;
    const auto fresh = std::min<std::int64_t>(log.count - events_read_, length(log.events));
    std::for_each(log.events.end() - fresh, log.events.end(),
                  [&](const Event& event) { note(event); });
    events_read_ = log.count;
    for (const Role role : world_.present) {
      const Castaway& castaway = world_.castaways.at(role);
      tally_.reached.insert(castaway.knows.had.begin(), castaway.knows.had.end());
      for (const std::string& recipe : castaway.knows.made) {
        tally_.reached.insert("making " + recipe);
      }
      for (const auto& [condition, severity] : conditions_of(castaway.body)) {
        tally_.reached.insert(name_of(condition));
      }
      for (const auto& [part, state] : castaway.body.parts) {
        for (const auto& [wound, minutes] : state.wounds) {
          tally_.reached.insert(name_of(wound));
        }
      }
    }
  }

  void note(const Event& event) {
    int& setbacks = tally_.setbacks[tier_of(world_)];
    if (event.what == Happening::died) {
      ++tally_.deaths;
    } else if (event.what == Happening::built) {
      tally_.reached.insert(event.about);
    } else if (event.what == Happening::robbed) {
      setbacks += total_of(event.goods);
    } else if (event.what == Happening::met) {
      setbacks += find_animal(event.about)->trail_chance == 0 ? 1 : 0;
    } else if (event.what == Happening::storm_damage) {
      ++setbacks;
    }
  }

  World world_;
  Tally& tally_;
  std::int64_t events_read_ = 0;
};

int survivals_of(const Roles& present) {
  int survivals = 0;
  for (int seed = 1; seed <= seeds; ++seed) {
    Tally tally;
    IslandGame(seed, present, tally).play_through(30, careful_plan());
    survivals += tally.deaths == 0 ? 1 : 0;
  }
  std::cout << encode(present) << ": " << survivals << " of " << seeds << " survive 30 days\n";
  return survivals;
}

TEST(GuidedPlay, ACarefulLoneCastawaySurvivesThirtyDays) {
  EXPECT_GE(survivals_of({Role::builder}), 16);
}

TEST(GuidedPlay, ACarefulPairOfCastawaysSurvivesThirtyDays) {
  EXPECT_GE(survivals_of({Role::builder, Role::keeper}), 16);
}

TEST(GuidedPlay, ACastawayWhoStopsImprovingOnDaySevenDoesWorseAtEachTier) {
  IslandPlan idle_plan = careful_plan();
  idle_plan.stops_on_day = 7;
  Tally careful;
  Tally idle;
  for (int seed = 1; seed <= seeds; ++seed) {
    IslandGame(seed, {Role::builder}, careful).play_through(40, careful_plan());
    IslandGame(seed, {Role::builder}, idle).play_through(40, idle_plan);
  }
  EXPECT_EQ(careful.setbacks[0] + idle.setbacks[0], 0);
  for (const int tier : {1, 2, 3}) {
    std::cout << "Setbacks in tier " << tier << ": " << careful.setbacks[tier] << " careful, "
              << idle.setbacks[tier] << " idle\n";
    EXPECT_GT(idle.setbacks[tier], careful.setbacks[tier]) << tier;
  }
}

/// It often does whatever comes to mind, and only in every second game does a fracture sober it.
Action reckless_choice(const World& world, Role role, Random& whims) {
  if (world.seed % 2 == 0 && !holds_true(world, role, State::no_open_fracture)) {
    return careful_choice(world, role, careful_plan());
  }
  if (fight_of(world, role) == nullptr && !whims.one_in(3)) {
    const std::optional<Action> hunt =
        whims.one_in(4) ? IslandErrands(world, role).gather("track-animals") : std::nullopt;
    return hunt ? *hunt : careful_choice(world, role, careful_plan());
  }
  const std::unique_ptr<Game> game = game_of(world);
  while (true) {
    const Offer offer = random_offer(*game, role, whims).value();
    if (!offer.refusal && offer.action != make_action(TakeTurn{Move::flee})) {
      return offer.action;
    }
  }
}

TEST(GuidedPlay, CastawaysReachEveryItemRecipeBuildingAndCondition) {
  Tally tally;
  for (int seed = 1; seed <= 4; ++seed) {
    IslandGame(seed, {Role::builder}, tally).play_through(120, complete_plan());
  }
  for (int seed = 1; seed <= seeds; ++seed) {
    Random whims = Random::seeded(static_cast<std::uint32_t>(seed));
    IslandGame(seed, {Role::builder}, tally).play_through(40, [&](const World& world, Role role) {
      return reckless_choice(world, role, whims);
    });
  }
  std::set<std::string> all(enum_names<Condition>.begin(), enum_names<Condition>.end());
  all.insert(enum_names<Wound>.begin(), enum_names<Wound>.end());
  for (const Item& item : rules().things.items) {
    all.insert(item.id);
  }
  for (const Recipe& recipe : rules().work.recipes) {
    all.insert("making " + recipe.id);
  }
  for (const Building& building : rules().work.buildings) {
    all.insert(building.id);
  }
  std::erase_if(all, [&](const std::string& id) { return tally.reached.contains(id); });
  EXPECT_THAT(all, testing::IsEmpty());
}

}  // namespace
}  // namespace lw::island
