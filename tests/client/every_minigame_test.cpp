// What all mini-games have in common. minigames_test.cpp has what is special to each.
#include <gmock/gmock.h>

#include "tests/client/clumsy_hand.hpp"
#include "tests/client/offered_games.hpp"
#include "tests/support/guided_bot.hpp"
#include "village/offers.hpp"
#include "village/results.hpp"

namespace lw::test {
namespace {

using namespace village;

constexpr ui::Viewport phone_on_its_side{844, 390};
constexpr ui::Viewport tablet{1180, 820};

struct GameUnderTest {
  std::string id;
  std::string_view action_type;
};

class EveryMiniGame : public testing::TestWithParam<GameUnderTest> {
 protected:
  /// What the result is worth to somebody who may do it.
  static Offer judged(const Stage& stage, std::uint32_t seed) {
    TestVillage village = village_offering(GetParam().action_type, seed);
    village.fill_pockets();
    village.world.players.at(Role::builder).skills = all_values<Skill>();
    return offer_for(village.world, Role::builder, stage.result().value());
  }
};

TEST_P(EveryMiniGame, IsPassedByAClumsyHandAtEverySkillAndScreenSize) {
  for (std::uint32_t seed = 0; seed < 9; ++seed) {
    for (const int practice : {beginner, old_hand}) {
      SCOPED_TRACE("seed " + std::to_string(seed) + ", practice " + std::to_string(practice));
      const std::array viewports{Stage::phone, phone_on_its_side, tablet};
      Stage stage = open(GetParam().action_type, practice, seed, viewports[seed % 3],
                         seed % 2 == 0 ? "de" : "en");
      play_clumsily(GetParam().id, stage, seed);
      ASSERT_TRUE(stage.result()) << stage.instruction();
      const Offer result = judged(stage, seed);
      EXPECT_FALSE(result.refusal);
      EXPECT_TRUE(result.terms.gives.empty() || total_of(result.terms.gives) >= 2);
    }
  }
}

TEST_P(EveryMiniGame, TakesAClumsyHandAsLongAsTheBotAssumes) {
  constexpr std::uint32_t goes = 9;
  float seconds = 0;
  for (std::uint32_t seed = 0; seed < goes; ++seed) {
    Stage stage = open(GetParam().action_type, static_cast<int>(seed), seed);
    play_clumsily(GetParam().id, stage, seed);
    while (stage.result() && !stage.game().is_over()) {
      stage.wait(0);
    }
    seconds += stage.seconds() / goes;
  }
  EXPECT_NEAR(hands_on_seconds({.minigame = GetParam().id}), seconds, 1.5);
}

TEST_P(EveryMiniGame, ShowsABeginnerTheGhostHandAndAnOldHandOnlyWhenStuck) {
  EXPECT_TRUE(open(GetParam().action_type, beginner).find("ghost-hand"));
  Stage waiting = open(GetParam().action_type, old_hand);
  EXPECT_FALSE(waiting.find("ghost-hand"));
  waiting.wait(7);
  EXPECT_TRUE(waiting.find("ghost-hand"));
  Stage lost = open(GetParam().action_type, old_hand);
  lost.tap({5, 130});
  EXPECT_TRUE(lost.find("ghost-hand"));
}

INSTANTIATE_TEST_SUITE_P(, EveryMiniGame,
                         testing::Values(GameUnderTest{"fell", FellTree::action_type},
                                         GameUnderTest{"saw", SawWood::action_type},
                                         GameUnderTest{"mill", BakeBread::action_type},
                                         GameUnderTest{"plant", PlantTree::action_type},
                                         GameUnderTest{"bridge", BuildBridge::action_type},
                                         GameUnderTest{"furnish", FurnishHouse::action_type},
                                         GameUnderTest{"fish", CatchFish::action_type},
                                         GameUnderTest{"care", CareForSheep::action_type},
                                         GameUnderTest{"together", ShareProject::action_type},
                                         GameUnderTest{"measure", CookDish::action_type},
                                         GameUnderTest{"pattern", CraftGoods::action_type}),
                         [](const auto& test) { return test.param.id; });

}  // namespace
}  // namespace lw::test
