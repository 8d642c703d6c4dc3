// Whatever the Coast can show has its art and its words.
#include "client/coast/crossing.hpp"
#include "client/coast/naming.hpp"
#include "client/coast/news.hpp"
#include "client/coast/panels.hpp"
#include "client/coast/scene.hpp"
#include "client/coast/screen.hpp"
#include "coast/ground.hpp"
#include "tests/client/drawn.hpp"
#include "tests/support/coast_bot.hpp"
#include "tests/support/test_coast.hpp"

namespace lw::coast {
namespace {

using test::all_art;
using test::expect_art_for;
using test::TestCoast;
using testing::HasSubstr;
using Panel = std::function<ui::Node(const Sight&)>;

/// Fails the test if a picture or a sentence is missing.
std::string shown(const World& world, const Panel& panel, const std::string& language = "en") {
  if (!ui::string_tables().at(language).contains("coast.journal")) {
    ui::add_strings(string_files());
  }
  const ui::Words words(language);
  const Advice advice = advise(world, Role::builder);
  const ui::Sender<Message> send([](const Message& /*message*/) {});
  std::string html = panel({world, Role::builder, advice, words, send}).render().html;
  expect_art_for(html, all_art());
  EXPECT_THAT(words.missing(), testing::IsEmpty());
  return html;
}

Panel card_of(const Thing& thing) {
  return [&thing](const Sight& sight) { return thing_card(sight, thing); };
}

ui::Node everything_else(const Sight& sight) {
  ui::Node all = ui::box("", {guide_sign(sight), levels_button(sight), map_buttons(sight),
                              pack_card(sight), pack_strip(sight, rules().pack.ids()),
                              journal_card(sight), skills_card(sight), list_card(sight)});
  for (const craft::Item& item : rules().pack.items) {
    all.add(item_card(sight, item));
  }
  for (const Keepsake& keepsake : rules().keepsakes) {
    all.add(keepsakes_card(sight, keepsake.id));
  }
  return all;
}

void expect_art_for_map(const World& world, const Zone& zone) {
  Scene scene;
  scene.advance(zone, 0, {.viewport = {2400, 2400}});
  draw::Canvas canvas;
  scene.draw(canvas, world, Role::builder, {&zone.things.front(), &zone.things.back()});
  draw_crossing(canvas, {}, Role::keeper, true, 0);
  expect_art_for(canvas, all_art());
}

void expect_art_and_words_in(const World& world) {
  TestCoast shore;
  shore.world = world;
  for (const Zone& zone : zones()) {
    expect_art_for_map(world, zone);
    std::set<std::string> seen;
    for (const Thing& thing : zone.things) {
      if (seen.insert(thing.id).second) {
        shore.player().zone = zone.id;
        shown(shore.world, card_of(shore.go_to(thing.id)), "de");
      }
    }
    shown(shore.world, everything_else, "de");
  }
}

TEST(CoastScreens, HaveArtAndWordsAtTheStartAndLater) {
  expect_art_and_words_in(new_world(1));
  expect_art_and_words_in(world_of(*test::seasoned_coast(1)));
}

TEST(GuidedPlay, HasArtAndWordsForTheCoastToItsEnd) {
  test::CoastBot bot(1, {Role::builder});
  World before = bot.world();
  const auto looks_at_the_news = [&](const World& world) {
    for (const News& news : news_between(before, world, Role::builder)) {
      shown(world, [&](const Sight& sight) { return news_sign(sight, news); });
    }
    if (world.deeds != before.deeds) {
      shown(world, guide_sign);
    }
    if (world.finished != before.finished) {
      expect_art_and_words_in(world);
    }
    before = world;
    return world.finished.size() == rules().quests.size();
  };
  EXPECT_TRUE(bot.play_until(looks_at_the_news, 360));
}

TEST(CoastScreens, ATreeSaysWhichToolItNeedsAndWhoHasIt) {
  TestCoast shore;
  EXPECT_THAT(shown(shore.world, card_of(shore.go_to("casuarina"))),
              HasSubstr("It needs a hatchet. Ask Pak Mat."));
  shore.go_to("kak-yah");
  EXPECT_THAT(shown(shore.world, card_of(shore.go_to("casuarina"))),
              HasSubstr("It needs a hatchet. Ask Kak Yah."));
}

TEST(CoastScreens, TheHandHoldsTheToolThatIsInUse) {
  TestCoast shore;
  shore.set_level("woodwork", 11);
  for (const char* hatchet : {"old-hatchet", "iron-hatchet", "steel-hatchet"}) {
    shore.give({{hatchet, 1}});
    shore.player().task = Task{shore.go_to("casuarina").at};
    Scene scene;
    scene.advance(zone_of(shore.player()), 0, {.viewport = {2400, 2400}});
    draw::Canvas canvas;
    scene.draw(canvas, shore.world, Role::builder, {});
    std::vector<std::string> hatchets;
    for (const test::DrawnSprite& sprite : test::sprites_in(canvas.drawing())) {
      if (sprite.name.ends_with("hatchet")) {
        hatchets.push_back(sprite.name);
      }
    }
    EXPECT_THAT(hatchets, testing::ElementsAre(picture_of(hatchet)));
  }
}

TEST(CoastScreens, ATapOnThePointerMeansTheThingBelowIt) {
  const World world = new_world(1);
  const Zone& zone = zones().back();
  for (const char* id : {"guru", "casuarina", "sardine-shoal"}) {
    Scene scene;
    scene.advance(zone, 0, {.viewport = {2400, 2400}});
    draw::Canvas canvas;
    scene.draw(canvas, world, Role::builder, {.next = zone.find(id)});
    const draw::Vec picture_in_it = test::sprites_in(canvas.drawing()).back().at;
    EXPECT_EQ(scene.thing_at(world, scene.camera().to_map(picture_in_it), zone.find(id)),
              zone.find(id))
        << id;
  }
}

TEST(CoastScreens, OfferGiftsOnlyForAPartnerWhoHasPlayedAndSayWhoGaveOne) {
  TestCoast shore;
  shore.give({{"sardine", 1}});
  shore.give({{"shell", 1}}, Role::keeper);
  const Panel sardine = [](const Sight& sight) { return item_card(sight, *find_item("sardine")); };
  EXPECT_THAT(shown(shore.world, sardine), testing::Not(HasSubstr("Give 1")));

  const World before = shore.world;
  shore.act(GiveItem{"shell"}, Role::keeper);
  EXPECT_THAT(shown(shore.world, sardine), HasSubstr("Give 1"));
  const News news = news_between(before, shore.world, Role::builder).at(0);
  EXPECT_THAT(shown(shore.world, [&](const Sight& sight) { return news_sign(sight, news); }),
              HasSubstr("A gift from the keeper!"));
}

TEST(CoastScreens, AKeepsakeIsAnnouncedOnceAndThenStaysOnTheShelf) {
  TestCoast shore;
  shore.player().xp["woodwork"] = find_keepsake("saga-seeds")->xp - 1;
  EXPECT_THAT(shown(shore.world, skills_card), testing::Not(HasSubstr("Saga seeds")));

  const World before = shore.world;
  ++shore.player().xp["woodwork"];
  const std::vector<News> news = news_between(before, shore.world, Role::builder);
  ASSERT_EQ(length(news), 1);
  EXPECT_THAT(
      shown(shore.world, [&](const Sight& sight) { return news_sign(sight, news.front()); }),
      HasSubstr("Found: Saga seeds!"));

  const World after = shore.world;
  ++shore.player().xp["woodwork"];
  EXPECT_THAT(news_between(after, shore.world, Role::builder), testing::IsEmpty());
  EXPECT_THAT(shown(shore.world, skills_card), HasSubstr("Saga seeds"));
}

TEST(CoastScreens, TheListKeepsItsOrderDuringAWalk) {
  TestCoast shore;
  const Tile far_off = zone_of(shore.player()).find("pak-mat")->at;
  shore.player().walker.path = {far_off};
  const std::string on_the_way = shown(shore.world, list_card);
  shore.player().walker = {.at = far_off};
  EXPECT_EQ(shown(shore.world, list_card), on_the_way);
}

TEST(CoastScreens, SayWhyTheWorkHasStopped) {
  TestCoast shore;
  shore.give({{"old-hatchet", 1}, {"timber", 119}});
  shore.act(Gather{shore.go_to("casuarina").at});
  const World before = shore.world;
  shore.run(500);
  const std::vector<News> news = news_between(before, shore.world, Role::builder);
  ASSERT_EQ(length(news), 1);
  EXPECT_THAT(
      shown(shore.world, [&](const Sight& sight) { return news_sign(sight, news.front()); }),
      HasSubstr("Your pack is full."));
}

}  // namespace
}  // namespace lw::coast
