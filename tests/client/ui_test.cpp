#include <gmock/gmock.h>

#include "client/coast/screen.hpp"
#include "client/draw/field.hpp"
#include "client/island/screen.hpp"
#include "client/ui/map_gestures.hpp"
#include "client/ui/widgets.hpp"
#include "client/ui/words.hpp"
#include "client/wilds/screen.hpp"

namespace lw::test {
namespace {

using namespace ui;
using draw::Vec;

TEST(Node, KeepsTextAndAttributesAsText) {
  const std::string hostile = R"("><img src=x>&)";
  EXPECT_EQ(span("", hostile).label(hostile).render().html,
            R"(<span aria-label="&quot;&gt;&lt;img src=x&gt;&amp;">)"
            R"(&quot;&gt;&lt;img src=x&gt;&amp;</span>)");
}

TEST(Node, ChangingACopyLeavesTheOriginalAlone) {
  const Node original = span("", "one");
  Node copy = original;
  copy.add(Node::text(" two")).key("copy");
  EXPECT_EQ(original.render().html, "<span>one</span>");
  EXPECT_EQ(copy.render().html, R"(<span id="copy">one two</span>)");
}

std::set<std::string> placeholders_in(const std::string& text) {
  std::set<std::string> names;
  for (std::size_t at = text.find('{'); at != std::string::npos; at = text.find('{', at + 1)) {
    names.insert(text.substr(at, text.find('}', at) - at + 1));
  }
  return names;
}

void add_strings_of_every_place() {
  add_strings(coast::string_files());
  add_strings(island::string_files());
  add_strings(wilds::string_files());
}

TEST(Words, EveryLanguageHasTheSameKeysAndPlaceholders) {
  add_strings_of_every_place();
  const StringTable& english = string_tables().at("en");
  ASSERT_TRUE(string_tables().contains("de"));
  for (const auto& [language, table] : string_tables()) {
    EXPECT_EQ(table.size(), english.size()) << language;
    for (const auto& [key, text] : english) {
      ASSERT_TRUE(table.contains(key)) << language << " lacks " << key;
      EXPECT_FALSE(table.at(key).empty()) << language << " " << key;
      EXPECT_EQ(placeholders_in(table.at(key)), placeholders_in(text)) << language << " " << key;
    }
  }
}

TEST(Words, StayShortNeverSpeakOfScoresAndOfMoneyOnlyOnTheCoastAndInTheWilds) {
  constexpr int most_words = 14;
  add_strings_of_every_place();
  for (const auto& [language, table] : string_tables()) {
    for (const auto& [key, text] : table) {
      EXPECT_LT(std::count(text.begin(), text.end(), ' '), most_words) << language << " " << key;
      std::vector<std::string> banned{"core", "oints", "streak", "hurry", "Punkte", "Geld"};
      if (!key.starts_with("coast.") && !key.starts_with("wilds.")) {
        banned.insert(banned.end(), {"coin", "Münze"});
      }
      for (const std::string& word : banned) {
        EXPECT_THAT(text, testing::Not(testing::HasSubstr(word))) << language << " " << key;
      }
    }
  }
}

TEST(Words, EverySingularHasItsPlural) {
  for (const auto& [key, text] : string_tables().at("en")) {
    if (key.ends_with(".one")) {
      EXPECT_TRUE(string_tables().at("en").contains(key.substr(0, key.rfind('.')) + ".other"))
          << key;
    }
  }
}

TEST(Words, CountInSingularAndPlural) {
  EXPECT_EQ(Words("en").count("bread", 1), "1 loaf");
  EXPECT_EQ(Words("en").count("bread", 0), "0 loaves");
  EXPECT_EQ(Words("de").count("bread", 2), "2 Brote");
}

TEST(Words, LeaveBracesInAValueAloneAndNeverShowAKey) {
  const Words words("en");
  EXPECT_EQ(words("house.one_lives_here", {{"name", "{name}"}}), "{name} lives here.");
  EXPECT_EQ(words("no.such.key"), "");
  EXPECT_THAT(words.missing(), testing::ElementsAre("no.such.key"));
}

TEST(Words, FollowTheBrowsersFirstKnownLanguage) {
  EXPECT_EQ(choose_language({"xx", "de-AT", "en"}), "de");
  EXPECT_EQ(choose_language({"xx"}), "en");
}

struct Gestures : testing::Test {
  Gestures() {
    camera.frame({{0, 0}, {2000, 2000}}, {400, 800});
    camera.jump_to({1000, 1000});
  }
  std::optional<Vec> finger(int id, Phase phase, Vec at) {
    return gestures.handle(Pointer{phase, id, at.x, at.y}, camera);
  }

  draw::Camera camera;
  MapGestures gestures;
};

TEST_F(Gestures, AWobblyTapIsStillATap) {
  finger(1, Phase::down, {100, 100});
  finger(1, Phase::move, {108, 108});
  EXPECT_EQ(finger(1, Phase::up, {108, 108}), (Vec{100, 100}));
  EXPECT_EQ(camera.centre(), (Vec{1000, 1000}));
}

TEST_F(Gestures, ADragPansAndTapsNothing) {
  finger(1, Phase::down, {100, 100});
  finger(1, Phase::move, {160, 100});
  EXPECT_FALSE(finger(1, Phase::up, {160, 100}));
  EXPECT_EQ(camera.centre(), (Vec{940, 1000}));
}

TEST_F(Gestures, APinchZoomsAndDoesNotEndAsATap) {
  finger(1, Phase::down, {150, 400});
  finger(2, Phase::down, {250, 400});
  finger(2, Phase::move, {300, 400});
  EXPECT_FALSE(finger(2, Phase::up, {300, 400}));
  EXPECT_FALSE(finger(1, Phase::up, {150, 400}));
  EXPECT_FLOAT_EQ(camera.zoom(), 1.5F);
}

TEST_F(Gestures, ACancelledTouchTapsNothing) {
  finger(1, Phase::down, {100, 100});
  EXPECT_FALSE(finger(1, Phase::cancel, {100, 100}));
}

TEST_F(Gestures, TheWheelZoomsAroundThePointerAndNeverPastTheMap) {
  const Vec under_pointer = camera.to_map({50, 60});
  gestures.handle(Wheel{50, 60, -200}, camera);
  EXPECT_GT(camera.zoom(), 1.2F);
  EXPECT_LT(distance(camera.to_map({50, 60}), under_pointer), 0.01F);
  gestures.handle(Wheel{50, 60, 100'000}, camera);
  EXPECT_NEAR(camera.view().top_left.y, 0, 0.01F);
  EXPECT_NEAR(camera.view().bottom_right.y, 2000, 0.01F);
}

TEST(Field, TracesAHillAsOneRoundOutline) {
  const Vec top{100, 100};
  const draw::Field hill({{0, 0}, {200, 200}},
                         [&](Vec point) { return 80 - distance(point, top); });
  const std::vector<draw::Outline> outlines = hill.contours(30);
  ASSERT_EQ(outlines.size(), 1);
  for (const Vec point : outlines[0]) {
    EXPECT_NEAR(distance(point, top), 50, 1);
  }
}

}  // namespace
}  // namespace lw::test
