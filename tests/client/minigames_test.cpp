#include <gmock/gmock.h>

#include "client/village/minigames/strokes.hpp"
#include "tests/client/clumsy_hand.hpp"
#include "tests/client/offered_games.hpp"
#include "tests/client/rows.hpp"
#include "village/offers.hpp"
#include "village/results.hpp"

namespace lw::test {
namespace {

using namespace village;
using draw::Vec;
using testing::HasSubstr;
using ui::Phase;

TEST(Together, TellsOfEachPullAndShowsThePartnersHalfMove) {
  TestVillage village = village_offering(ShareProject::action_type, 1);
  Stage stage = open(ShareProject::action_type, beginner, 1);
  stage.press_key(" ", 1);
  const Action pull = stage.game().take_progress().value();
  EXPECT_EQ(pull, make_action(PullAtProject{"barn", 1}));

  const float builders_half = stage.find_all("barn-half").front().at.y;
  ASSERT_EQ(village.act(Role::builder, PullAtProject{"barn", 4}), "ok");
  stage.game().see(village.world);
  stage.wait(2);
  EXPECT_LT(stage.find_all("barn-half").front().at.y, builders_half - 100);
}

TEST(Together, WhoeverIsDoneFirstWatchesWhileThePartnerIsAtIt) {
  TestVillage village = village_offering(ShareProject::action_type, 1);
  village.fill_pockets();
  const ShareProject half{village.project("barn").at, "barn"};
  ASSERT_EQ(village.act(Role::builder, Attend{half.at, "project.share"}), "ok");
  Stage stage = open(ShareProject::action_type, beginner, 1);
  stage.game().see(village.world);
  play_clumsily("together", stage, 1);
  stage.wait(10);
  EXPECT_FALSE(stage.game().is_over());
  ASSERT_EQ(village.act(Role::builder, half), "ok");
  stage.game().see(village.world);
  stage.wait(3);
  EXPECT_EQ(stage.instruction(), "You did it together!");
  EXPECT_TRUE(stage.game().is_over());
}

TEST(Together, TappingIsNotPulling) {
  Stage stage = open(ShareProject::action_type, beginner, 1);
  for (int tap = 0; tap < 12; ++tap) {
    stage.tap(stage.find("pull-grip").value().at);
  }
  EXPECT_FALSE(stage.game().take_progress());
}

TEST(Measure, TooMuchIsPouredBackAndTheScoopsAreWhatThePlayerUsed) {
  Stage stage = open(CookDish::action_type, beginner, 0);
  ASSERT_EQ(stage.instruction(), "Fill the jug to 3.");
  stage.tap(stage.at({115, 190}));
  EXPECT_THAT(stage.instruction(), HasSubstr("more than 3"));
  EXPECT_TRUE(stage.press("mill.pour_back"));
  for (const int spoonfuls : {3, 5}) {
    for (int spoonful = 0; spoonful < spoonfuls; ++spoonful) {
      stage.press_key(" ");
    }
    stage.wait(3);
  }
  EXPECT_EQ(encode(stage.result_as<CookDish>().measures),
            R"([{"amount":3,"scoops":[1,1,1]},{"amount":5,"scoops":[1,1,1,1,1]}])");
}

Stage open_craft(const std::string& craft) {
  return {"pattern", {.action = make_action(CraftGoods{{}, craft})}};
}

TEST(Pattern, AWrongMotifComesBackAndNoTapCountsMeanwhile) {
  Stage stage = open_craft("loom");
  const std::string row = row_on(stage);
  const char right = ways_to_complete(row).begin()->at(row.find('?'));
  stage.tap(dish_on(stage, right == 'a' ? 'b' : 'a'));
  EXPECT_EQ(stage.instruction(), "Look at the row again.");
  stage.tap(dish_on(stage, right));
  stage.wait(2);
  EXPECT_EQ(row_on(stage), row);
}

TEST(Pattern, ARowToRememberIsCoveredAndShowsAgainAfterAMiss) {
  Stage stage = open_craft("paint-shed");
  const std::string row = row_on(stage);
  EXPECT_EQ(stage.instruction(), "Remember this row.");
  stage.wait(3);
  EXPECT_EQ(row_on(stage), "???");
  stage.tap(dish_on(stage, row.at(0) == 'a' ? 'b' : 'a'));
  stage.wait(2);
  EXPECT_EQ(row_on(stage), row);
}

TEST(Pattern, AnOldHandMeetsEveryPatternWithEveryChoiceOfMotifs) {
  constexpr std::uint32_t goes = 1000;
  constexpr std::size_t orders_of_three_motifs = 6;
  std::set<std::string> rows;
  for (std::uint32_t go = 0; go < goes; ++go) {
    const Action weave = make_action(CraftGoods{{}, "loom"});
    rows.insert(row_on({"pattern", {.action = weave, .practice = old_hand, .variety = go}}));
  }
  EXPECT_EQ(rows.size(), rules().patterns.at(Puzzle::next).size() * orders_of_three_motifs);
}

TEST(Pattern, EveryRowThatShowsItsRuleHasOneAnswer) {
  for (const Puzzle puzzle : {Puzzle::next, Puzzle::missing, Puzzle::mirror}) {
    for (const std::string& pattern : rules().patterns.at(puzzle)) {
      std::string shown;
      std::string whole;
      for (const char letter : pattern) {
        shown += std::isupper(letter) != 0 ? '?' : letter;
        whole += static_cast<char>(std::tolower(letter));
      }
      EXPECT_THAT(ways_to_complete(shown), testing::ElementsAre(whole)) << pattern;
    }
  }
}

void swing_until_it_falls(Stage& stage, Vec off_the_mark) {
  for (int swing = 0; swing < rules().forest.swings && !stage.result(); ++swing) {
    stage.tap(stage.find("fell-mark").value().at + off_the_mark);
    stage.wait(0.5F);
  }
}

TEST(Fell, CleanHitsGiveTheMostWood) {
  Stage stage = open(FellTree::action_type, old_hand);
  swing_until_it_falls(stage, {});
  EXPECT_EQ(wood_for(stage.result_as<FellTree>().hits), 4);
  EXPECT_EQ(stage.find_all("fell-log").size(), 4);
}

TEST(Fell, MissesGiveLessWoodButNeverNone) {
  Stage stage = open(FellTree::action_type, old_hand);
  swing_until_it_falls(stage, {-95, 0});
  EXPECT_EQ(stage.result_as<FellTree>().hits, 0);
  EXPECT_EQ(stage.find_all("fell-log").size(), 2);
}

TEST(Fell, CanBePlayedByKeyboard) {
  Stage stage = open(FellTree::action_type, beginner);
  for (int swing = 0; swing < rules().forest.swings; ++swing) {
    stage.press_key(" ", 0.5F);
  }
  EXPECT_GT(stage.result_as<FellTree>().hits, 0);
}

Vec ruler_mark(const Stage& stage, int units) {
  return stage.at({28 * draw::real(units) - 168, 50});
}

void saw_through(Stage& stage) {
  stage.press("saw.start");
  for (int stroke = 0; stroke < 30 && !stage.result(); ++stroke) {
    stage.drag({{200, 400}, {200, 450}, {200, 400}});
  }
}

TEST(Saw, SendsTheCutsThatThePlayerPlaced) {
  Stage stage = open(SawWood::action_type, beginner);
  stage.tap(ruler_mark(stage, 1));
  stage.tap(ruler_mark(stage, 4));
  EXPECT_THAT(stage.instruction(), HasSubstr("Look at the numbers"));
  // The wrong cut makes way, although the right one is nearer.
  stage.tap(ruler_mark(stage, 8));
  EXPECT_EQ(stage.instruction(), "That fits!");
  saw_through(stage);
  EXPECT_EQ(stage.result_as<SawWood>().cuts, (std::vector<int>{4, 8}));
}

TEST(Saw, ACancelledTouchPlacesNoCut) {
  Stage stage = open(SawWood::action_type, beginner);
  stage.touch(Phase::down, ruler_mark(stage, 4));
  stage.touch(Phase::cancel, ruler_mark(stage, 4));
  EXPECT_FALSE(stage.find("saw-marker"));
}

void turn_stone(Stage& stage, int turns) {
  const Vec hub = stage.find("mill-stone").value().at;
  std::vector<Vec> circle;
  for (int degrees = 0; degrees <= 360 * turns; degrees += 30) {
    circle.push_back(hub + Vec::at_bearing(draw::real(degrees), 70));
  }
  stage.drag(circle);
}

TEST(Mill, RubbingToAndFroGrindsNothing) {
  Stage stage = open(BakeBread::action_type, beginner);
  const Vec hub = stage.find("mill-stone").value().at;
  for (int rub = 0; rub < 20; ++rub) {
    stage.drag({hub + Vec{-60, 60}, hub + Vec{60, 60}, hub + Vec{-60, 60}});
  }
  EXPECT_THAT(stage.game().status(ui::Words("en")).render().html, HasSubstr(">0%"));
}

TEST(Mill, TooMuchIsPouredBackBeforeBaking) {
  Stage stage = open(BakeBread::action_type, beginner);
  turn_stone(stage, 3);
  EXPECT_THAT(stage.instruction(), HasSubstr("Too much"));
  stage.press("mill.pour_back");
  EXPECT_EQ(stage.instruction(), "Just right!");
  stage.press("mill.bake");
  stage.wait(1);
  EXPECT_EQ(stage.result_as<BakeBread>().ground, 50);
}

TEST(Plant, CanBePlayedByKeyboardAndSendsTiltAndWater) {
  Stage stage = open(PlantTree::action_type, beginner);
  for (int dig = 0; dig < 3; ++dig) {
    stage.press_key(" ", 0.5F);
  }
  for (int push = 0; push < 4; ++push) {
    stage.press_key(stage.find("plant-sapling").value().turn > 0 ? "ArrowLeft" : "ArrowRight");
  }
  stage.press_key(" ");
  stage.press_key(" ", 1);
  EXPECT_FALSE(stage.result());
  stage.press_key(" ", 2.2F);
  EXPECT_LE(std::abs(stage.result_as<PlantTree>().tilt), rules().forest.upright_degrees);
  EXPECT_NEAR(stage.result_as<PlantTree>().water, 100, rules().forest.water_leeway_percent);
}

void press_keys(Stage& stage, const std::string& name, int times) {
  for (int time = 0; time < times; ++time) {
    stage.press_key(name);
  }
}

TEST(Saw, CanBePlayedByKeyboard) {
  Stage stage = open(SawWood::action_type, beginner);
  for (int cut = 0; cut < 2; ++cut) {
    press_keys(stage, "ArrowRight", 4);
    stage.press_key(" ");
  }
  stage.press_key("Enter");
  press_keys(stage, "ArrowDown", 12);
  EXPECT_EQ(planks_for(stage.result_as<SawWood>()), 3);
}

TEST(Mill, CanBePlayedByKeyboard) {
  Stage stage = open(BakeBread::action_type, beginner);
  press_keys(stage, "ArrowRight", 25);
  stage.wait(1);
  stage.press_key("Enter");
  EXPECT_EQ(stage.result_as<BakeBread>().ground, 50);
}

TEST(Bridge, TooLongASpanIsAFreeSplashAndThreeOfThoseBringHints) {
  Stage stage = open(BuildBridge::action_type, old_hand);
  stage.tap(ruler_mark(stage, 1));
  for (int splash = 0; splash < 3; ++splash) {
    EXPECT_FALSE(stage.game().misses_to_carry() >= MiniGame::misses_before_help);
    ASSERT_TRUE(stage.press("bridge.build"));
    stage.wait(3);
    EXPECT_TRUE(stage.find("bridge-tester-wet"));
    stage.wait(3);
  }
  EXPECT_FALSE(stage.result());
  EXPECT_EQ(stage.game().misses_to_carry(), MiniGame::misses_before_help);
}

TEST(Bridge, CanBeTestedForFreeAndBuiltCreakyByKeyboard) {
  Stage stage = open(BuildBridge::action_type, beginner);
  for (int pier = 0; pier < 2; ++pier) {
    // The arrow keys skip the nests, at 3 and at 7.
    press_keys(stage, "ArrowRight", 3);
    stage.press_key(" ");
  }
  ASSERT_TRUE(stage.press("bridge.test"));
  stage.wait(5);
  EXPECT_THAT(stage.instruction(), HasSubstr("creaks"));
  EXPECT_FALSE(stage.result());
  stage.press_key("Enter", 5);
  EXPECT_EQ(stage.result_as<BuildBridge>().piers, (std::vector<int>{4, 8}));
}

TEST(Furnish, ScribblingDoesNotPass) {
  for (const bool is_outline : {false, true}) {
    Stage stage = open(FurnishHouse::action_type, beginner);
    ASSERT_TRUE(!is_outline || stage.press("furnish.draw"));
    Random random = Random::seeded(1);
    for (int scribble = 0; scribble < 60; ++scribble) {
      // It even begins in the right place.
      std::vector<Vec> points{stage.find("trace-start").value().at};
      for (int corner = 0; corner < 8; ++corner) {
        const int x = random.between(-150, 150);
        points.push_back(stage.at({draw::real(x), draw::real(random.between(-160, 200))}));
      }
      stage.drag(points);
      stage.wait(0.6F);
    }
    EXPECT_EQ(stage.instruction(), "Try this line again.");
  }
}

TEST(Furnish, CanBeDrawnAndPlacedByKeyboard) {
  Stage stage = open(FurnishHouse::action_type, beginner);
  ASSERT_TRUE(stage.press("furnish.draw"));
  const std::array arrows{"ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"};
  for (int press = 0; press < 300 && stage.find("trace-start"); ++press) {
    stage.press_key(nth(arrows, (draw::rounded(stage.find("trace-start")->turn / 90) + 4) % 4));
  }
  stage.wait(2);
  stage.press_key("ArrowRight");
  stage.press_key("Enter");
  EXPECT_EQ(stage.result_as<FurnishHouse>().spot, 1);
}

TEST(Furnish, EveryPieceHasAnOutlineAndItsNamesHaveStrokes) {
  std::string all_names;
  for (const FurnitureRules& piece : rules().furniture) {
    EXPECT_FALSE(outline_of(piece.id).empty());
    for (const auto& [language, table] : ui::string_tables()) {
      all_names += table.at("trace." + piece.id);
    }
  }
  std::erase(all_names, ' ');
  EXPECT_NO_THROW(glyphs_of(all_names));
  EXPECT_EQ(glyphs_of("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyzÄÖÜäöüß").size(), 59);
}

TEST(Fish, ATapDuringANibbleSpendsTheCastAndOneAtTheDipCatches) {
  Stage stage = open(CatchFish::action_type, beginner);
  stage.press_key(" ", 2.7F);
  stage.press_key(" ");
  EXPECT_THAT(stage.instruction(), HasSubstr("only a nibble"));
  stage.wait(2);
  stage.press_key(" ");
  for (int look = 0; look < 100 && stage.instruction() != "Now! Tap!"; ++look) {
    stage.wait(0.2F);
  }
  stage.press_key(" ", 2);
  EXPECT_EQ(stage.result_as<CatchFish>().caught, 1);
}

TEST(Care, SheShakesHerHeadAtTheWrongThingAndCanBeWateredByKeyboard) {
  Stage stage = open(CareForSheep::action_type, beginner, 1);
  stage.press("care.hay");
  EXPECT_TRUE(stage.find("care-head-no"));
  stage.press("care.water");
  press_keys(stage, "ArrowLeft", 6);
  press_keys(stage, "ArrowUp", 3);
  stage.wait(4);
  EXPECT_EQ(stage.result_as<CareForSheep>().care, Care::water);
}

}  // namespace
}  // namespace lw::test
