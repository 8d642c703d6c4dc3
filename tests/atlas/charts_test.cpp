// The charts of /map against themselves, and against what the engine offers in play.
#include <gmock/gmock.h>

#include <fstream>
#include <set>

#include "charts/atlas.hpp"
#include "core/fields.hpp"
#include "places/places.hpp"
#include "tests/support/random_player.hpp"
#include "tests/support/test_coast.hpp"
#include "tests/support/test_island.hpp"
#include "tests/support/test_village.hpp"
#include "tests/support/test_wilds.hpp"

namespace lw::charts {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

const std::vector<Chart>& all_charts() {
  static const Atlas atlas = read_atlas(SOURCE_DIR "/data");
  return atlas.charts;
}

TEST(Atlas, HasEveryScenarioAndInEachAllCanBeHadAndHasAUse) {
  std::vector<std::string> scenarios;
  for (const Chart& chart : all_charts()) {
    scenarios.push_back(chart.scenario);
    EXPECT_THAT(faults_of(chart), IsEmpty()) << chart.scenario;
  }
  EXPECT_THAT(scenarios, testing::UnorderedElementsAreArray(scenario_ids()));
}

TEST(Atlas, FindsWhatHasNoSourceWhatOnlyMakesItselfAndWhatIsOnlySold) {
  Chart chart;
  for (const char* name : {"wood", "egg", "hen", "gold", "shell"}) {
    Pen(chart, Kind::good, name).listed_in("items");
  }
  Pen(chart, Kind::action, "gather").gives({{"wood", 1}, {"shell", 1}});
  Pen(chart, Kind::action, "lay").costs({{"hen", 1}, {"wood", 1}}).gives({{"egg", 1}});
  Pen(chart, Kind::action, "hatch").costs({{"egg", 1}}).gives({{"hen", 1}});
  Pen(chart, Kind::action, "burn").takes(good("wood")).takes(good("gold")).gives({{"ash", 1}});
  Pen(chart, Kind::action, "sell").from(good("shell"), Link::sells);
  EXPECT_THAT(
      faults_of(chart),
      ElementsAre("good:ash has an arrow and no box", "good:egg cannot be had",
                  "good:hen cannot be had", "good:gold cannot be had", "good:shell has no use",
                  "action:lay cannot be had", "action:hatch cannot be had"));
}

TEST(Atlas, ShowsTheVillagesRolesMinigamesMissionsAndGrowth) {
  const Chart& village = all_charts().front();
  const auto is_linked = [&](const char* from, const char* to) {
    return any_in(village.arrows,
                  [&](const Arrow& arrow) { return arrow.from == from && arrow.to == to; });
  };
  EXPECT_TRUE(is_linked("role:builder", "action:wood.saw"));
  EXPECT_FALSE(is_linked("role:keeper", "action:wood.saw"));
  EXPECT_TRUE(is_linked("minigame:saw", "action:wood.saw"));
  EXPECT_TRUE(is_linked("mission:bridge", "action:bridge.build"));
  EXPECT_TRUE(is_linked("source:saplings grow", "state:tree"));
  EXPECT_TRUE(is_linked("building:hillside", "building:kiln"));
}

TEST(Atlas, ShowsEveryMissionThatTheVillagesGuideHasWordsFor) {
  std::ifstream file(SOURCE_DIR "/data/strings/en.json");
  const std::string text(std::istreambuf_iterator<char>(file), {});
  const std::string prefix = "mission.";
  std::set<std::string> missing;
  for (const auto& [key, words] : decode<std::map<std::string, std::string>>(text)) {
    if (key.starts_with(prefix)) {
      missing.insert(key.substr(prefix.size()));
    }
  }
  ASSERT_THAT(missing, testing::Contains("stray"));
  // The dishes share one box for their missions, and so do the projects and regions.
  for (const auto& dish : village::rules().kitchen.dishes) {
    missing.erase(dish.id);
  }
  for (const Chart& chart : all_charts()) {
    std::erase_if(missing, [&](const std::string& id) {
      return any_in(chart.boxes, [&](const Box& box) {
        return box.id == id_for(Kind::mission, id) || box.id == building(id);
      });
    });
  }
  EXPECT_THAT(missing, IsEmpty());
}

/// With so much at hand that most actions are near.
std::unique_ptr<Game> later_world(const Chart& chart) {
  if (chart.place == "coast") {
    return test::seasoned_coast(1);
  }
  if (chart.place != "village") {
    return chart.place == "wilds" ? test::well_stocked_wilds(1) : test::settled_island(1);
  }
  test::TestVillage village(1, chart.scenario);
  village.add_cook();
  village.open_every_region();
  village.fill_pockets();
  for (auto& [role, player] : village.world.players) {
    std::erase_if(player.stock, [&](const auto& held) {
      return find_by(chart.boxes, &Box::id, good(held.first)) == nullptr;
    });
  }
  return village::game_of(village.world);
}

/// Also by way of a step between, such as the Island's box for any rope.
bool leads_to(const Chart& chart, const std::string& from, const std::string& to) {
  return any_in(chart.arrows, [&](const Arrow& first) {
    return first.from == from &&
           (first.to == to ||
            (first.to.starts_with("state:") && any_in(chart.arrows, [&](const Arrow& second) {
               return second.from == first.to && second.to == to;
             })));
  });
}

bool shows(const Chart& chart, const Box& box, const Terms& terms) {
  const auto box_of = [&](const std::string& name) {
    if (chart.place == "wilds") {
      return box_of_wilds_item(name);
    }
    return name.find(':') != std::string::npos || name == "rainwater" ? state(name) : good(name);
  };
  return !any_in(terms.costs, [&](const auto& cost) {
    return !leads_to(chart, box_of(cost.first), box.id);
  }) && !any_in(terms.gives, [&](const auto& gain) {
    return !leads_to(chart, box.id, box_of(gain.first));
  });
}

TEST(Atlas, HasArrowsForWhateverAnOfferCostsOrGives) {
  // These hand over or give back whatever there is, so arrows would join them to every good.
  const std::set<std::string> carrying{"goods.give", "ornament.remove", "pile.take",  "arms.take",
                                       "item.give",  "chest.put",       "chest.take", "item.take",
                                       "item.drop",  "item.store",      "pot.take",   "loot.take",
                                       "shop.sell"};
  for (const Chart& chart : all_charts()) {
    const std::unique_ptr<Game> game = later_world(chart);
    Random random = Random::seeded(1);
    std::set<std::string> seen;
    std::vector<std::string> missing;
    for (int move = 0; move < 150; ++move) {
      const Role role = random.pick(game->base().roles);
      for (const Offer& offer : game->offers(role)) {
        const std::string& type = offer.action.type();
        const std::string deal = type + " " + encode(offer.terms);
        if (seen.insert(deal).second && !carrying.contains(type) &&
            !any_in(chart.boxes, [&](const Box& box) {
              return box.action == type && shows(chart, box, offer.terms);
            })) {
          missing.push_back(deal);
        }
      }
      if (const std::optional<Offer> offer = test::random_offer(*game, role, random)) {
        game->perform(role, offer->action);
      }
      game->run_to(game->tick() + random.between(0, 60));
    }
    EXPECT_THAT(missing, IsEmpty()) << chart.scenario;
    EXPECT_GT(seen.size(), 30) << chart.scenario;
  }
}

}  // namespace
}  // namespace lw::charts
