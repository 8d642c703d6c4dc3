// The front door against a server that answers late, wrongly or never.
#include "client/app/door.hpp"

#include <gmock/gmock.h>

#include "client/app/app.hpp"
#include "client/app/door_scene.hpp"
#include "core/fields.hpp"
#include "tests/client/drawn.hpp"
#include "tests/client/test_browser.hpp"

namespace lw::test {
namespace {

using namespace app;
using testing::HasSubstr;

const WorldInfo otter{"sunny-otter", "otter", "village", {Role::builder, Role::keeper}};

struct FrontDoor : testing::Test {
  void answer(int status, const std::string& body) {
    door.receive({length(browser.requests), status, body});
  }
  void find_world(bool is_on_its_first_day) {
    WorldInfo world = otter;
    world.taken = {Role::builder};
    world.listable = is_on_its_first_day;
    answer(200, encode(WorldAnswer{world}));
  }
  void give_seat(std::optional<Role> role) { answer(200, encode(WorldAnswer{otter, role, "id"})); }

  TestBrowser browser;
  door::Door door{browser};
};

TEST_F(FrontDoor, ImpatientTapsAndALostAnswerStillMakeOneWorld) {
  door.update(door::StartWorld{Role::keeper});
  door.update(door::StartWorld{Role::keeper});
  ASSERT_EQ(browser.requests.size(), 1);
  answer(0, "");
  EXPECT_EQ(door.model().trouble, Trouble::no_server);
  door.update(door::StartWorld{Role::keeper});
  EXPECT_EQ(browser.requests.at(1).body, browser.requests.at(0).body);
}

TEST_F(FrontDoor, AJoinWhoseAnswerWasLostAsksForTheSameSeatAfterAReload) {
  door.update(Link{"Sunny Otter", Role::keeper});
  door::Door(browser).update(Link{"sunny-otter", Role::keeper});
  EXPECT_THAT(browser.requests.at(0).body, HasSubstr("random"));
  EXPECT_EQ(browser.requests.at(1).body, browser.requests.at(0).body);
}

TEST_F(FrontDoor, OurOwnWorldOpensWithoutTheServer) {
  door.update(door::Typed{"sunny-otter"});
  find_world(true);
  give_seat(Role::keeper);
  browser.requests.clear();
  door::Door next_day(browser);
  next_day.update(door::Typed{"SUNNY otter"});
  EXPECT_EQ(next_day.chosen().value().role, Role::keeper);
  EXPECT_TRUE(browser.requests.empty());
}

TEST_F(FrontDoor, AsksWhoYouAreBeforeItGivesAwayTheFreeSeatOfAnOlderWorld) {
  door.update(door::Typed{"sunny-otter"});
  find_world(false);
  EXPECT_EQ(door.model().sheet, door::Sheet::which_seat);
  EXPECT_EQ(browser.requests.size(), 1);
}

TEST_F(FrontDoor, SaysWhatWentWrong) {
  door.update(door::Typed{" - "});
  EXPECT_EQ(door.model().trouble, Trouble::no_name);
  door.update(door::Typed{"../api?x"});
  EXPECT_EQ(browser.requests.back().address, "api/worlds/apix");
  answer(404, R"({"error":"no_such_world","message":""})");
  EXPECT_EQ(door.model().trouble, Trouble::no_such_world);
  door.update(door::Typed{"sunny-otter"});
  answer(502, "<html>Bad Gateway</html>");
  EXPECT_EQ(door.model().trouble, Trouble::no_server);
  door.update(door::Typed{"sunny-otter"});
  find_world(true);
  give_seat(std::nullopt);
  EXPECT_EQ(door.model().sheet, door::Sheet::which_seat);
  EXPECT_FALSE(door.chosen());
}

TEST_F(FrontDoor, HasWordsAndArtForEverySheetAndTrouble) {
  const door::Send nowhere([](const door::Message& /*message*/) {});
  for (const auto& [language, table] : ui::string_tables()) {
    const ui::Words words(language);
    for (const door::Sheet sheet : all_values<door::Sheet>()) {
      for (const Trouble trouble : all_values<Trouble>()) {
        const door::Model model{
            .sheet = sheet, .sought = otter, .knock_animal = "owl", .trouble = trouble};
        expect_art_for(door::view(model, words, nowhere, {}).render().html);
      }
    }
    EXPECT_THAT(words.missing(), testing::IsEmpty());
  }
  draw::Canvas canvas;
  draw_door_scene(canvas, {});
  expect_art_for(canvas);
}

TEST_F(FrontDoor, NamesTheWorldsPlaceUnlessItIsTheRiverVillageOrUnknown) {
  const door::Send nowhere([](const door::Message& /*message*/) {});
  for (const auto& [scenario, shown] : {std::pair{"wilds", "|sunny-otter|The Wilds|Be the"},
                                        {"village", "|sunny-otter|Be the"},
                                        {"moon", "|sunny-otter|Be the"}}) {
    door::Model model;
    model.listed = {otter};
    model.listed.front().scenario = scenario;
    const ui::Words words("en");
    EXPECT_THAT(without_tags(door::view(model, words, nowhere, {}).render().html),
                HasSubstr(shown));
    EXPECT_THAT(words.missing(), testing::IsEmpty());
  }
}

TEST(SeatLink, LeavesTheAddressAtOnceAndIsCheckedBeforeItJoins) {
  TestBrowser browser;
  App app(browser);
  app.update(Navigated{"world=sunny-otter&seat=secret"}, 0);
  EXPECT_EQ(browser.fragment, "world=sunny-otter");
  EXPECT_EQ(browser.requests.back().address, "api/worlds/sunnyotter/seen");
  EXPECT_THAT(browser.requests.back().body, HasSubstr("secret"));
}

}  // namespace
}  // namespace lw::test
