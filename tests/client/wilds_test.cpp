// The Wilds' panels and scenes, on worlds that a test sets up.
#include "client/wilds/panels.hpp"
#include "client/wilds/scene/cauldron_scene.hpp"
#include "client/wilds/scene/pan_scene.hpp"
#include "client/wilds/scene/room_plan.hpp"
#include "client/wilds/scene/room_scene.hpp"
#include "client/wilds/screen.hpp"
#include "tests/client/drawn.hpp"
#include "tests/support/random_player.hpp"
#include "tests/support/test_wilds.hpp"
#include "wilds/jobs.hpp"
#include "wilds/prices.hpp"

namespace lw::wilds {
namespace {

using test::TestWilds;
using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using WildsPanel = std::function<ui::Node(const Sight&)>;

/// Fails the test if a picture or a sentence is missing.
std::string words_on(const World& world, const WildsPanel& panel, const Model& model = {},
                     const std::string& language = "en") {
  if (!ui::string_tables().at(language).contains("wilds.log")) {
    ui::add_strings(string_files());
  }
  const ui::Words words(language);
  const ui::Sender<Message> send([](const Message& /*message*/) {});
  const World free = with_free_hands(world);
  const std::string html = panel({free, world, Role::builder, model, words, send}).render().html;
  test::expect_art_for(html, test::all_art());
  EXPECT_THAT(words.missing(), testing::IsEmpty());
  return test::without_tags(html);
}

std::string name_in(const std::string& language, const std::string& item) {
  const auto name = [&](const Sight& sight) { return ui::Node::text(name_of_item(sight, item)); };
  return words_on(new_world(1), name, {}, language);
}

ui::Node whole_board(const Sight& sight) {
  const Hint hint = hint_for(sight.world, sight.role, sight.model);
  return ui::box(
      "", {here_panel(sight), bag_panel(sight, hint), fire_panel(sight, hint),
           notebook_panel(sight), places_panel(sight), supplies_pill(sight), bars_view(sight),
           tab_bar(sight, hint), company_strip(sight), log_sheet(sight, hint), body_sheet(sight),
           sight.model.is_in_town() ? counter_panel(sight) : ui::Node{}});
}

std::vector<std::string> room_sprites(const World& world) {
  RoomScene scene(world);
  scene.advance(world, {.seconds = 1});
  draw::Canvas canvas;
  scene.draw(canvas, world, {}, {});
  return test::checked_sprites_on(canvas);
}

Model random_model(const World& world, Random& random) {
  Model model{.picked = random.between(0, 6),
              .bench = random.pick(all_values<Bench>()),
              .shelf = random.pick(all_values<Shelf>()),
              .page = random.pick(all_values<Page>()),
              .counter = random.one_in(2) ? Counter{random.pick(all_values<Shop>())}
                                          : Counter{random.pick(all_values<Service>())},
              .mixture = held_of<Ingredient>(world),
              .melt = {{"ore:tin", random.between(0, 25)}, {"ore:iron", 1}}};
  model.counter = random.one_in(2) ? model.counter : Counter{};
  model.mixture.resize(std::min<std::size_t>(model.mixture.size(), random.one_in(2) ? 1 : 3));
  forget_what_is_gone(model, world);
  return model;
}

TEST(GuidedPlay, HasArtAndWordsForAllThatHappensInTheWilds) {
  std::set<Happening> told;
  for (std::uint32_t seed = 1; seed <= 3; ++seed) {
    const std::unique_ptr<Game> game = test::well_stocked_wilds(seed);
    Random random = Random::seeded(seed);
    for (int move = 0; move < 700; ++move) {
      const Role role = random.pick(game->base().roles);
      game->perform(role, test::random_offer(*game, role, random).value().action);
      const World& world = world_of(*game);
      words_on(world, whole_board, random_model(world, random), move % 2 == 0 ? "en" : "de");
      room_sprites(world);
      for (const Event& event : world.log.events) {
        told.insert(event.what);
      }
      game->run_to(game->tick() + random.between(0, 40));
    }
  }
  EXPECT_THAT(told, testing::IsSupersetOf({Happening::discovered, Happening::hit, Happening::forged,
                                           Happening::learnt}));
}

TEST(WildsScreens, HaveArtAndWordsForEverySpecimen) {
  for (const Specimen& specimen : test::every_specimen()) {
    TestWilds wilds;
    wilds.world.rooms_entered = 20;
    wilds.world.outdoors.exits.front().promise =
        family_of(specimen).tools.empty() ? "oak" : specimen.kind;
    const Model picked{.picked = wilds.put(specimen)};
    const auto panels = [&](const Sight& sight) {
      return ui::box("", {here_panel(sight), item_sheet(sight, {id_of(Raw{specimen})}),
                          item_sheet(sight, {id_of(Ingredient{specimen})})});
    };
    words_on(wilds.world, panels, picked, "de");
    EXPECT_THAT(room_sprites(wilds.world), Contains(sprite_of(specimen)));
    if (kind_of(specimen).monster) {
      EXPECT_TRUE(test::all_art().contains(attacking_sprite_of(specimen)));
    }
  }
}

TEST(WildsScreens, HaveArtAndWordsForEveryOtherItemToolAndEffect) {
  std::vector<std::string> items{"ingot:cobalt+copper+iron"};
  for (const Supply& supply : rules().goods.supplies) {
    items.push_back(supply.id);
  }
  for (const Food& food : rules().goods.foods) {
    items.push_back(food.id);
    for (int percent = 25; percent <= 200; percent += 25) {
      items.push_back(id_of(Dish{food.id, percent, all_values<Medium>(), Effect::might}));
    }
  }
  for (const Metal& metal : rules().goods.metals) {
    items.insert(items.end(), {id_of(Ore{metal.id}), id_of(Ingot{{metal.id}})});
  }
  for (const Effect effect : all_values<Effect>()) {
    items.push_back(id_of(Potion{effect, 1}));
  }
  words_on(new_world(1), [&](const Sight& sight) {
    ui::Node all = ui::box("");
    for (const std::string& item : items) {
      all.add(item_sheet(sight, {item})).add(discard_sheet(sight, item));
    }
    for (const ToolKind kind : all_values<ToolKind>()) {
      all.add(tool_sheet(sight, kind));
    }
    for (const Effect effect : all_values<Effect>()) {
      all.add(effect_sheet(sight, effect));
    }
    return all;
  });
}

TEST(WildsScreens, HaveArtAndWordsForEveryWayBiomeTrapShopAndJob) {
  TestWilds wilds;
  wilds.world.rooms_entered = 1;
  std::vector<std::string> ways =
      joined(rules().landmarks.caves.ways, rules().landmarks.mansions.ways);
  for (const Biome& biome : rules().nature.biomes) {
    ways = joined(std::move(ways), biome.ways);
  }
  wilds.world.outdoors.exits = {{.way = "hole", .is_hole = true}};
  for (const std::string& way : ways) {
    wilds.world.outdoors.exits.push_back({way});
  }
  for (const std::string& trap : rules().landmarks.mansions.traps) {
    wilds.world.log.note({.what = Happening::trapped, .about = trap});
  }
  for (int room = 0; room < 12; ++room) {
    wilds.world.area = room;
    wilds.world.outdoors.exits.push_back({.door = static_cast<Lock>(room % 3)});
    ++wilds.world.rooms_entered;
    words_on(wilds.world, whole_board);
    room_sprites(wilds.world);
  }
  draw::Canvas canvas;
  for (const Shop shop : all_values<Shop>()) {
    draw_stall(canvas, name_of(shop), Colour::red, stock_of(wilds.world, shop));
  }
  test::checked_sprites_on(canvas);
  for (const std::string_view type : Place::actions().types()) {
    const bool is_job = rule_for(Action(type, "{}"))->manner != Manner::in_passing;
    EXPECT_EQ(ui::string_tables().at("en").contains("wilds.doing." + std::string(type)), is_job)
        << type;
  }
}

TEST(WildsScreens, TellOfEveryKindOfEventAndPassOverOneAboutSomethingUnknown) {
  for (const Happening what : all_values<Happening>()) {
    TestWilds wilds;
    for (const char* about : {"axe", "cave", "oak.red.small", "lake.fish", "<no such thing>"}) {
      wilds.world.log.note({what, Role::builder, about, 1});
      wilds.world.log.note({what, Role::keeper, about, 1, {{"rope", 2}}});
    }
    const auto log = [](const Sight& sight) { return log_sheet(sight, {"wander", icon("walk")}); };
    EXPECT_THAT(words_on(wilds.world, log), Not(HasSubstr("no such thing")));
  }
}

TEST(WildsNames, AgreeWithTheirNounsInBothLanguages) {
  const std::map<std::string, std::pair<std::string, std::string>> names{
      {"raw:oak.red.large", {"Large red oak", "Große rote Eiche"}},
      {"raw:sapling.golden.small", {"Small golden sapling", "Kleines goldenes Bäumchen"}},
      {"drilled:slate.pale.large",
       {"Jagged pale slate (drilled)", "Zackiger bleicher Schiefer (gebohrt)"}},
      {"ingredient:granite.purple.small",
       {"Round purple granite (ingredient)", "Runder violetter Granit (Zutat)"}},
      {"ore:iron", {"Iron ore", "Eisenerz"}},
      {"ingot:copper+iron", {"Copperon ingot", "Kupfesenbarren"}},
      {"dish:meat.200.meat_juice+oil.might",
       {"Crispy meat in meat juice and oil, spiced",
        "Knuspriges Fleisch in Bratensaft und Öl, gewürzt"}},
      {"dish:nut.175.dry", {"Browned nut", "Gebräunte Nuss"}},
      {"dish:nut.175-late.dry", {"Dry nut", "Trockene Nuss"}},
      {"dish:nut.25.dry", {"Burnt nut", "Verkohlte Nuss"}},
      {"potion:fortune.2", {"Potion of fortune (4× strength)", "Trank des Glücks (4-fach)"}}};
  for (const auto& [item, expected] : names) {
    EXPECT_EQ(name_in("en", item), expected.first);
    EXPECT_EQ(name_in("de", item), expected.second);
  }
}

TEST(WildsNames, TellEveryAlloyFromEveryOther) {
  for (const char* language : {"en", "de"}) {
    std::set<std::string> alloys;
    for (const Metal& one : rules().goods.metals) {
      for (const Metal& two : rules().goods.metals) {
        for (const Metal& three : rules().goods.metals) {
          const std::set<std::string> metals{one.id, two.id, three.id};
          alloys.insert(id_of(Ingot{{metals.begin(), metals.end()}}));
        }
      }
    }
    std::set<std::string> names;
    for (const std::string& alloy : alloys) {
      names.insert(name_in(language, alloy));
    }
    EXPECT_EQ(names.size(), 8 + 28 + 56) << language;
  }
}

TEST(WildsBag, FiltersAndSorts) {
  TestWilds wilds;
  wilds.give({{"wood", 5}, {"ore:tin", 9}, {"arrow", 1}, {"berry", 2}});
  const auto shown = [&](Shelf shelf, Order order) {
    const auto bag = [](const Sight& sight) { return bag_panel(sight, {}); };
    return words_on(wilds.world, bag, {.shelf = shelf, .order = order});
  };
  EXPECT_THAT(shown(Shelf::materials, Order::name), HasSubstr("|Arrow|1|Tin ore|9|Wood|5|"));
  EXPECT_THAT(shown(Shelf::materials, Order::amount), HasSubstr("|Tin ore|9|Wood|5|Arrow|1|"));
  EXPECT_THAT(shown(Shelf::foods, Order::kind), AllOf(HasSubstr("Berry"), Not(HasSubstr("Wood"))));
  EXPECT_THAT(shown(Shelf::all, Order::kind), HasSubstr("|2|1|9|5|"));
}

TEST(WildsScreens, KeepAYieldHiddenUntilItWasHadOnce) {
  TestWilds wilds;
  const Specimen oak{"oak"};
  const Model second{.picked = 1};
  wilds.put(oak);
  wilds.put(oak);
  EXPECT_THAT(words_on(wilds.world, here_panel, second), Not(HasSubstr("+1")));
  wilds.finish(Harvest{0, ToolKind::axe});
  EXPECT_THAT(words_on(wilds.world, here_panel, second), HasSubstr("|+1|"));
}

TEST(WildsScreens, ForetellOnlyWhatTheNotebookKnowsOfAMixture) {
  TestWilds wilds;
  wilds.light_fire();
  const Model model{.mixture = {"ingredient:oak.red.small", "ingredient:reed.red.small"}};
  wilds.give({{model.mixture.front(), 1}, {model.mixture.back(), 1}});
  const auto forecast = [&] {
    return words_on(
        wilds.world, [](const Sight& sight) { return fire_panel(sight, {}); }, model);
  };
  Notebook& notebook = wilds.world.notebook;
  EXPECT_THAT(forecast(), HasSubstr("Nobody knows what it makes"));
  notebook.trials = {{"oak.red.small", "pine.red.small", "reed.red.small"}};
  EXPECT_THAT(forecast(), HasSubstr("Tried before: no potion"));
  notebook.effects = {{"oak.red.small", {Effect::haste}}, {"reed.red.small", {Effect::haste}}};
  EXPECT_THAT(forecast(), HasSubstr("|Stir|Haste|"));
}

/// Does what the guide points at, until it has had the first potion drunk.
std::vector<std::string> follow_guide(TestWilds& wilds) {
  std::vector<std::string> steps;
  Model model;
  for (Hint hint; hint.key != "drink" && length(steps) < 200;) {
    hint = hint_for(wilds.world, Role::builder, model);
    steps.push_back(hint.key);
    EXPECT_TRUE(is_revealed(wilds.world, hint.tab.value())) << hint.key;
    if (hint.key == "fill_cauldron") {
      model.mixture = hint.items;
      continue;
    }
    const Action action = hint.key == "stir" ? make_action(Brew{model.mixture})
                                             : hint.action.value_or(make_action(Walk{0}));
    EXPECT_FALSE(is_kept_back(wilds.world, action));
    EXPECT_FALSE(Place::actions().perform(wilds.world, Role::builder, action)) << hint.key;
    wilds.wait_for(Role::builder);
  }
  return steps;
}

TEST(WildsGuide, LeadsToAFirstPotionInTheFirstRoomAndRevealsOneTabAtATime) {
  for (std::uint32_t seed = 1; seed <= 20; ++seed) {
    TestWilds wilds;
    wilds.world = new_world(seed);
    EXPECT_THAT(revealed_in(wilds.world), ElementsAre("cauldron", "here"));
    EXPECT_FALSE(are_exits_revealed(wilds.world));
    EXPECT_THAT(follow_guide(wilds),
                ElementsAre("chop", "cut", "cut", "light_fire", "fill_cauldron", "stir", "drink"));
    EXPECT_THAT(revealed_in(wilds.world),
                ElementsAre("bag", "cauldron", "fire", "here", "knife", "notebook"));
    EXPECT_TRUE(are_exits_revealed(wilds.world));
  }
}

TEST(WildsGuide, PointsTwoTravellersAtDifferentThings) {
  for (std::uint32_t seed = 1; seed <= 20; ++seed) {
    World world = new_world(seed);
    world.present = world.roles;
    EXPECT_EQ(hint_for(world, Role::builder, {}).key, "chop");
    EXPECT_EQ(hint_for(world, Role::keeper, {}).key, "cut");
  }
}

int benches_in(const World& world) {
  return static_cast<int>(std::ranges::count_if(
      all_values<Bench>(), [&](Bench bench) { return is_revealed(world, bench); }));
}

TEST(WildsGuide, RevealsOneBenchForEachThatIsUsedOrElseOneWithEachFire) {
  const std::vector<std::string> uses{"potion.drink", "knife.extract", "pan.serve", "pot.cook",
                                      "item.craft"};
  for (const std::vector<std::string>& deeds : {uses, std::vector<std::string>(5, "fire.light")}) {
    TestWilds wilds;
    wilds.world.rooms_entered = 19;
    wilds.world.count_deed(Role::keeper, "site.enter");
    wilds.world.count_deed(Role::keeper, "fire.light");
    int expected = 1;
    for (const std::string& deed : deeds) {
      EXPECT_EQ(benches_in(wilds.world), expected++) << "before " << deed;
      wilds.world.count_deed(Role::builder, deed);
    }
    EXPECT_EQ(benches_in(wilds.world), 6);
  }
  TestWilds seasoned;
  seasoned.world.rooms_entered = 20;
  EXPECT_EQ(benches_in(seasoned.world), 6);
}

TEST(WildsGuide, RevealsABenchOutOfTurnOnceThereIsNeedOfIt) {
  TestWilds wilds;
  wilds.world.sites = {{Landmark::cave}};
  EXPECT_TRUE(is_revealed(wilds.world, Bench::craft));
  EXPECT_EQ(benches_in(wilds.world), 2);
  wilds.world.visited = {Landmark::lake};
  EXPECT_TRUE(is_revealed(wilds.world, Bench::knife));
  EXPECT_EQ(benches_in(wilds.world), 3);
  wilds.give({{"ore:tin", 1}});
  EXPECT_TRUE(is_revealed(wilds.world, Bench::crucible));
  EXPECT_EQ(benches_in(wilds.world), 4);
}

TEST(WildsScreens, OfferToServeWhatIsLeftInThePanWithoutAFire) {
  TestWilds wilds;
  const auto fire = [](const Sight& sight) { return fire_panel(sight, {}); };
  EXPECT_THAT(words_on(wilds.world, fire), Not(HasSubstr("Serve")));
  wilds.world.pan = {.food = "nut", .heat = 100};
  EXPECT_THAT(words_on(wilds.world, fire), HasSubstr("|Serve|Crispy nut|"));
}

TEST(WildsScreens, ListWhatTheLookoutHasFoundOut) {
  TestWilds wilds;
  wilds.put({"oak"});
  wilds.give({{"coin", 99}});
  wilds.world.services = {Service::scanning};
  wilds.world.sites = {{Landmark::nest}};
  const Model model{.counter = Service::scanning};
  EXPECT_THAT(words_on(wilds.world, counter_panel, model), Not(HasSubstr("oak")));
  wilds.finish(Scan{});
  EXPECT_THAT(
      words_on(wilds.world, counter_panel, model),
      AllOf(HasSubstr("Small red oak|+2|+1|"), testing::ContainsRegex("Duck|Jump|Sidestep")));
}

TEST(WildsScreens, SayThatThePartnerIsFrying) {
  TestWilds wilds = test::wilds_for_two();
  wilds.light_fire();
  wilds.give({{"nut", 1}});
  wilds.finish(AddToPan{{"nut"}}, Role::keeper);
  EXPECT_THAT(words_on(wilds.world, company_strip), HasSubstr("Frying"));
}

TEST(WildsGuide, LeadsThereTooFromAnEmptyRoomWithAnEmptyBag) {
  for (std::uint32_t seed = 1; seed <= 20; ++seed) {
    TestWilds wilds(seed);
    EXPECT_TRUE(are_exits_revealed(wilds.world));
    EXPECT_EQ(follow_guide(wilds).back(), "drink") << seed;
  }
}

TEST(WildsScene, FindsEachFeatureUnderAFingerAndKeepsTheRestInPlaceWhenOneGoes) {
  TestWilds wilds;
  for (int room = 0; room < 200; ++room) {
    wilds.finish(Walk{0});
    const std::vector<Placement> before = placements_in(wilds.world);
    for (int at = 0; at < length(before); ++at) {
      EXPECT_EQ(feature_near(wilds.world, nth(before, at).middle()), at);
    }
    wilds.world.outdoors.features.front().is_gone = true;
    EXPECT_EQ(placements_in(wilds.world).back().foot, before.back().foot);
    EXPECT_NE(feature_near(wilds.world, before.front().middle()), 0);
  }
}

TEST(WildsScene, BrewsAfterEnoughStirringButNotWithOneIngredient) {
  const auto strokes_until_brewed = [](const std::vector<std::string>& mixture) {
    CauldronScene cauldron;
    cauldron.stir(ui::Phase::down, {0, -300}, mixture);
    int strokes = 1;
    while (strokes < 100 &&
           !cauldron.stir(ui::Phase::move, {strokes % 2 == 0 ? 0.0F : 200.0F, -300}, mixture)) {
      ++strokes;
    }
    return strokes;
  };
  EXPECT_EQ(strokes_until_brewed({"ingredient:oak.red.small", "ingredient:reed.red.small"}), 7);
  EXPECT_EQ(strokes_until_brewed({"ingredient:oak.red.small"}), 100);
}

TEST(WildsScene, MovesThePanWithAFingerAndShowsEveryFoodInIt) {
  TestWilds wilds;
  PanScene pan;
  pan.advance(wilds.world, {.seconds = 1});
  pan.drag(ui::Phase::down, {200, -100});
  EXPECT_EQ(pan.held_at(), 1);
  pan.drag(ui::Phase::move, {200, 400});
  EXPECT_EQ(pan.held_at(), 3);
  pan.drag(ui::Phase::up, {200, 400});
  EXPECT_FALSE(pan.held_at());
  for (const Food& food : rules().goods.foods) {
    wilds.world.pan = {.food = food.id, .heat = 300, .holds = all_values<Medium>()};
    draw::Canvas canvas;
    pan.draw(canvas, wilds.world);
    EXPECT_THAT(test::checked_sprites_on(canvas), Contains("wilds-smoke"));
  }
}

}  // namespace
}  // namespace lw::wilds
