#include <gmock/gmock.h>

#include "client/draw/terrain.hpp"
#include "client/village/book_view.hpp"
#include "client/village/card_slot.hpp"
#include "client/village/figure_painter.hpp"
#include "client/village/goods_panels.hpp"
#include "client/village/map_input.hpp"
#include "client/village/panels.hpp"
#include "tests/client/drawn.hpp"
#include "tests/support/guided_bot.hpp"
#include "tests/support/test_village.hpp"
#include "village/ground.hpp"
#include "village/sheep.hpp"

namespace lw::test {
namespace {

using namespace village;
using draw::Vec;
using testing::HasSubstr;
using testing::Not;
using ui::Phase;

const Send nowhere([](const Message& /*message*/) {});

std::vector<Figure> figures_of(const World& world) {
  Cast cast;
  cast.update(world, 0);
  return cast.figures();
}

std::string card_html(const World& world, Role role, const Thing& thing) {
  const std::vector<Figure> figures = figures_of(world);
  const Sight sight{world, role, guide(world, role), ui::Words("en"), nowhere};
  return thing_card(sight, *find_by(figures, &Figure::thing, thing)).render().html;
}

TEST(Card, OffersAJobToItsOwnerAndTellsThePartnerWhoseItIs) {
  TestVillage village;
  const Thing tree{ThingKind::tree, village.tree(TreeStage::grown).at};
  EXPECT_THAT(card_html(village.world, Role::builder, tree), HasSubstr("button go"));
  const std::string keepers = card_html(village.world, Role::keeper, tree);
  EXPECT_THAT(keepers, HasSubstr("The builder does this."));
  EXPECT_THAT(keepers, Not(HasSubstr("button go")));
}

TEST(Card, CountsWhatIsShortAsHaveAndNeed) {
  TestVillage village;
  village.held(Role::builder, "wheat") = 1;
  const Thing mill{ThingKind::building, village.place_of(BuildingKind::mill)};
  EXPECT_THAT(card_html(village.world, Role::builder, mill), HasSubstr("1/2"));
}

TEST(Map, EveryStumpCanBeTappedHoweverDenseTheForest) {
  TestVillage village;
  for (Tree& tree : village.world.trees) {
    tree.stage = TreeStage::stump;
    const std::vector<Figure> figures = figures_of(village.world);
    const Figure* stump = find_by(figures, &Figure::thing, Thing{ThingKind::tree, tree.at});
    EXPECT_EQ(figure_at(figures, stump->body().centre()), stump) << encode(tree.at);
    tree.stage = TreeStage::grown;
  }
}

TEST(Map, ACrownFadesWhileItHidesWhatIsRinged) {
  TestVillage village;
  const Tile behind{20, 16};
  const Tile in_front = behind + Tile{0, 1};
  const Tree grown = village.tree(TreeStage::grown);
  village.world.trees = {grown, grown};
  village.world.trees.front().at = behind;
  village.world.trees.back().at = in_front;
  MapScene scene;
  scene.advance(village.world, 0, {.viewport = {1760, 1272}});
  const Figure& crown = *scene.find(Thing{ThingKind::tree, in_front});
  const Vec foot = scene.camera().to_screen(crown.foot);
  const auto is_the_crown = [&](const DrawnSprite& sprite) {
    return sprite.name == crown.sprite && distance(sprite.at, foot) < 1;
  };
  const auto alpha_with = [&](const MapMarks& marks) {
    draw::Canvas canvas;
    scene.draw(canvas, village.world, marks);
    const std::vector<DrawnSprite> sprites = sprites_in(canvas.drawing());
    const DrawnSprite* drawn = first_in(sprites, is_the_crown);
    return drawn == nullptr ? 0 : drawn->alpha;
  };
  const Thing hidden{ThingKind::tree, behind};
  EXPECT_EQ(alpha_with({}), 1);
  EXPECT_EQ(alpha_with({.next = crown.thing}), 1);
  EXPECT_FLOAT_EQ(alpha_with({.next = hidden}), 0.45F);
  EXPECT_FLOAT_EQ(alpha_with({.selected = hidden}), 0.45F);
}

TEST(Map, SlidesItsLastDrawingOnlyAsFarAsThatCoversTheScreen) {
  TestVillage village;
  MapScene scene;
  scene.advance(village.world, 0, {.viewport = {390, 600}});
  scene.camera().jump_to({800, 600});
  const auto sprites_drawn = [&](bool is_touched) {
    draw::Canvas canvas;
    scene.draw(canvas, village.world, {}, is_touched);
    return sprites_in(canvas.drawing());
  };
  sprites_drawn(false);
  scene.camera().pan({10, 0});
  EXPECT_FALSE(scene.slide());

  const std::vector<DrawnSprite> before = sprites_drawn(true);
  EXPECT_FALSE(scene.slide());
  const Vec shift{48, -48};
  scene.camera().pan(shift);
  EXPECT_EQ(scene.slide(), shift);
  scene.camera().pan({1, 0});
  EXPECT_FALSE(scene.slide());

  scene.camera().pan({-1, 0});
  for (const DrawnSprite& sprite : sprites_drawn(false)) {
    const auto slides_there = [&](const DrawnSprite& old) {
      return old.name == sprite.name && distance(old.at + shift, sprite.at) < 0.1F;
    };
    EXPECT_TRUE(any_in(before, slides_there)) << sprite.name;
  }

  sprites_drawn(true);
  scene.camera().zoom_by(1.01F, {});
  scene.camera().pan({-1, -1});
  EXPECT_FALSE(scene.slide());
}

TEST(Map, LightsWhateverHasALightByNightAndOnlyThen) {
  const World world = TestVillage().world;
  const std::string prefix = "lit-";
  int lights = 0;
  for (const std::string& sprite : all_art()) {
    draw::Canvas canvas;
    const Figure figure{.thing = {ThingKind::project}, .sprite = sprite};
    FigurePainter(canvas, world, 0).paint_lights(figure, 0);
    EXPECT_THAT(sprites_in(canvas.drawing()), testing::IsEmpty());
    FigurePainter(canvas, world, 0).paint_lights(figure, 1);
    const int drawn = length(sprites_in(canvas.drawing()));
    EXPECT_EQ(drawn, contains(all_art(), prefix + sprite) ? 1 : 0) << sprite;
    lights += drawn;
  }
  EXPECT_GT(lights, 0);
}

TEST(CardSlot, BackClosesTheCardThatWasAskedForAndThenOneEvening) {
  TestVillage village;
  World& world = village.world;
  world.time_of_day = rules().day.ticks;
  CardSlot cards;
  cards.open(Select{{ThingKind::bridge, world.bridge.at}});
  cards.go_back(world);
  EXPECT_FALSE(cards.selected());
  EXPECT_TRUE(cards.shows_evening(world));
  cards.go_back(world);
  EXPECT_FALSE(cards.shows_evening(world));
  ++world.day;
  EXPECT_TRUE(cards.shows_evening(world));
}

TEST(Map, NoticesWhatHasChangedItsPictureOnceAndKeepsUpWithTheWorld) {
  TestVillage village;
  Cast cast;
  EXPECT_THAT(cast.update(village.world, 0), testing::IsEmpty());
  village.tree(TreeStage::grown).stage = TreeStage::stump;
  village.plot(PlotStage::bare).stage = PlotStage::sown;
  village.world.ornaments.back().at.x += 1;
  const auto shows = [](const char* sprite) { return testing::Field(&Figure::sprite, sprite); };
  EXPECT_THAT(cast.update(village.world, 0),
              testing::UnorderedElementsAre(shows("stump"), shows("plot-seeds")));
  EXPECT_THAT(cast.update(village.world, 0), testing::IsEmpty());
  const std::vector<Figure> afresh = figures_of(village.world);
  EXPECT_TRUE(std::ranges::equal(cast.figures(), afresh, {}, &Figure::foot, &Figure::foot));
}

TEST(GoodsStrip, ShowsTheLatestGoodsAndPutsTheRestIntoTheBag) {
  TestVillage village;
  LatestGoods latest;
  const auto gain = [&](const std::string& good) {
    ++village.held(builder, good);
    latest.notice(village.world.players.at(builder).stock);
    const Guidance guidance = guide(village.world, builder);
    const Sight sight{village.world, builder, guidance, ui::Words("en"),
                      nowhere,       false,   {},       latest.newest_first()};
    return goods_strip(sight).render().html;
  };
  gain("honey");
  gain("clay");
  EXPECT_THAT(gain("iron"), testing::AllOf(HasSubstr("icon-honey"), Not(HasSubstr("icon-bag"))));
  EXPECT_THAT(gain("apples"), testing::AllOf(HasSubstr("icon-apples"), HasSubstr("icon-iron"),
                                             HasSubstr("icon-bag"), Not(HasSubstr("icon-honey")),
                                             Not(HasSubstr("icon-clay"))));
}

struct MapTouches : testing::Test, TestVillage {
  MapTouches() { scene.advance(world, 0, {.viewport = {1760, 1272}}); }

  /// Does whatever the touches ask for, and lists it.
  void touch(Phase phase, Tile tile, int finger = 1) {
    const Vec at = scene.camera().to_screen(draw::centre_of(tile));
    for (const Action& action :
         input.handle(ui::Pointer{phase, finger, at.x, at.y}, world, role, scene).actions) {
      done.push_back(action.type() + " " + act(role, action));
    }
  }
  void drag(const std::vector<Tile>& tiles) {
    touch(Phase::down, tiles.front());
    for (const Tile tile : tiles) {
      touch(Phase::move, tile);
    }
    touch(Phase::up, tiles.back());
  }

  Role role = Role::keeper;
  MapScene scene;
  MapInput input;
  std::vector<std::string> done;
};

TEST_F(MapTouches, ASweepDoesOneThingToEveryPlotThatIsReadyForIt) {
  drag({{28, 6}, {29, 6}, {30, 6}, {32, 6}, {32, 8}, {28, 6}});
  EXPECT_THAT(done, testing::ElementsAre("field.reap ok", "field.reap ok"));
}

TEST_F(MapTouches, TheBuilderCannotSweep) {
  role = Role::builder;
  drag({{28, 6}, {30, 6}});
  EXPECT_THAT(done, testing::IsEmpty());
}

TEST_F(MapTouches, DraggingASheepLeadsHerThere) {
  drag({world.sheep[0].walker.at, {31, 12}, {33, 11}});
  EXPECT_THAT(done, testing::ElementsAre("sheep.lead ok"));
  EXPECT_EQ(world.sheep[0].pasture, (Tile{33, 11}));
}

TEST_F(MapTouches, ASheepInTheWheatIsDraggedOutAndTheWheatIsLeftAlone) {
  world.sheep[0].pasture = world.sheep[0].walker.at = {29, 7};
  scene.advance(world, 0, {.viewport = {1760, 1272}});
  drag({{29, 7}, {30, 9}, {32, 16}});
  EXPECT_THAT(done, testing::ElementsAre("sheep.lead ok"));
}

TEST_F(MapTouches, ARoadGoesRoundWhatIsInItsWay) {
  input.take_up(make_road_tool(world, {}, {31, 3}));
  // A haystack stands at 31,4.
  drag({{31, 3}, {31, 5}});
  const auto road = decode<LayRoad>(input.tool()->proposal().value().arguments());
  for (const Tile tile : road.tiles) {
    EXPECT_TRUE(any_in(road.tiles, [&](Tile other) { return steps_between(tile, other) == 1; }));
  }
}

TEST_F(MapTouches, ARoadIsOnlyProposedAndHasNoGapsHoweverQuickTheFinger) {
  input.take_up(make_road_tool(world, {}, {16, 19}));
  drag({{16, 19}, {20, 19}});
  EXPECT_THAT(done, testing::IsEmpty());
  EXPECT_EQ(decode<LayRoad>(input.tool()->proposal().value().arguments()).tiles.size(), 5);
}

TEST_F(MapTouches, ASecondFingerOrACancelTakesBackTheStroke) {
  input.take_up(make_road_tool(world, {}, {16, 19}));
  touch(Phase::down, {16, 19});
  touch(Phase::move, {18, 19});
  touch(Phase::cancel, {18, 19});
  touch(Phase::down, {16, 19});
  touch(Phase::down, {19, 19}, 2);
  touch(Phase::up, {16, 19});
  touch(Phase::up, {19, 19}, 2);
  EXPECT_FALSE(input.tool()->proposal());
}

void look_at_every_panel(const Sight& sight, const MapScene& scene) {
  std::string html = list_card(sight, scene.figures(), {}).render().html;
  std::set<std::string> sprites_seen;
  for (const Figure& figure : scene.figures()) {
    if (figure.thing.kind != ThingKind::ornament && sprites_seen.insert(figure.sprite).second) {
      html += thing_card(sight, figure).render().html;
    }
  }
  for (const std::string& good : rules().goods) {
    html += good_card(sight, good).render().html;
  }
  for (const auto panel :
       {sky_dial, goods_strip, bag_card, map_buttons, evening_card, welcome_card}) {
    html += panel(sight).render().html;
  }
  for (const std::string& animal : animals_of(sight.world)) {
    html += names_card(sight, animal).render().html;
  }
  html += home_panels(sight, Home(sight.world, newest_house(sight.world).at, "bed")).render().html;
  expect_art_for(html, all_art());
}

/// Any other sheet may be late, and until it has come its sprites are simply not there.
TEST(Map, NeedsOnlyTheFirstArtOnTheFirstDay) {
  const ui::Words words("en");
  MapScene scene;
  GuidedBot bot(TestVillage().world, true);
  bot.observer = [&](const World& world, Role role, const Guidance& guidance) {
    const Sight sight{world, role, guidance, words, nowhere};
    for (const auto panel : {guide_sign, sky_dial, goods_strip, map_buttons}) {
      expect_art_for(panel(sight).render().html);
    }
    draw::Canvas canvas;
    scene.advance(world, 0, {.viewport = {2000, 1400}, .seconds = 3});
    scene.draw(canvas, world, {});
    expect_art_for(canvas);
  };
  bot.sit({Role::builder, Role::keeper}, 5);
}

void expect_art_and_words_while(const std::string& scenario, int moves_between_looks,
                                const std::function<void(GuidedBot&)>& play) {
  const ui::Words words("de");
  const ui::Frame frame{.viewport = {2000, 1400}, .seconds = 3};
  MapScene scene;
  int moves = 0;
  GuidedBot bot(TestVillage(1, scenario).world, true, GuidedBot::Goal::everything);
  bot.observer = [&](const World& world, Role role, const Guidance& guidance) {
    const Sight sight{world, role, guidance, words, nowhere};
    expect_art_for(guide_sign(sight).render().html, all_art());
    const Guidance as_side_job{guidance.mission, {}, guidance.next, guidance.next.has_value()};
    guide_sign({world, role, as_side_job, words, nowhere});
    if (++moves % moves_between_looks == 0) {
      draw::Canvas canvas;
      scene.advance(world, 0, frame);
      scene.draw(canvas, world, {});
      Home(world, newest_house(world).at, "").draw(canvas, world, frame);
      expect_art_for(canvas, all_art());
      look_at_every_panel(sight, scene);
    }
  };
  play(bot);
  const World& world = bot.world();
  BookView book(world, 0);
  book.print();
  const Sight sight{world, Role::builder, guide(world, Role::builder), words, nowhere};
  expect_art_for(book.view(sight).render().html, all_art());
  EXPECT_THAT(words.missing(), testing::IsEmpty());
}

TEST(Map, HasArtAndWordsForWhateverPlayBringsAbout) {
  expect_art_and_words_while("village", 7, [](GuidedBot& bot) {
    const Roles both{Role::builder, Role::keeper};
    for (const Roles& present :
         {both, {Role::keeper}, {Role::builder}, both, {Role::builder}, {Role::keeper}}) {
      bot.sit(present, 10);
      bot.stay_away(100);
    }
  });
}

TEST(GuidedPlay, HasArtAndWordsForEveryScenarioToItsEnd) {
  for (const std::string& scenario : village::scenario_ids()) {
    SCOPED_TRACE(scenario);
    expect_art_and_words_while(scenario, 23, [](GuidedBot& bot) {
      bot.sit(all_values<Role>(), 400);
      EXPECT_TRUE(bot.finish());
    });
  }
}

}  // namespace
}  // namespace lw::test
