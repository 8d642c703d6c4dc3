// The Island's panels and scene, on worlds that a test sets up.
#include "island/island.hpp"
#include "client/island/looks.hpp"
#include "client/island/panels.hpp"
#include "client/island/scene/scene.hpp"
#include "client/island/screen.hpp"
#include "island/company.hpp"
#include "island/fight.hpp"
#include "island/wounds.hpp"
#include "tests/client/drawn.hpp"
#include "tests/support/island_bot.hpp"
#include "tests/support/test_island.hpp"

namespace lw::island {
namespace {

using test::TestIsland;
using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;
using IslandPanel = std::function<ui::Node(const Sight&)>;

const Model everything_open{
    .shows_buildings = true, .shows_old_recipes = true, .shows_partners_body = true};

/// Fails the test if a picture or a sentence is missing.
std::string words_on(const World& world, const IslandPanel& panel, const Model& model = {},
                     const std::string& language = "en") {
  if (!ui::string_tables().at(language).contains("island.log")) {
    ui::add_strings(string_files());
  }
  const ui::Words words(language);
  const ui::Sender<Message> send([](const Message& /*message*/) {});
  const World free = with_free_hands(world, Role::builder);
  const std::string html = panel({free, world, Role::builder, model, words, send}).render().html;
  test::expect_art_for(html, test::all_art());
  EXPECT_THAT(words.missing(), testing::IsEmpty());
  return test::without_tags(html);
}

template <class Arguments>
IslandPanel details_on(const Arguments& arguments) {
  return [=](const Sight& sight) { return details_sheet(sight, make_action(arguments)).value(); };
}

IslandPanel sheet_on(const std::string& item) {
  return [=](const Sight& sight) { return lot_sheet(sight, {InBag{}, {item}}).value(); };
}

ui::Node every_panel(const Sight& sight) {
  ui::Node all =
      ui::box("", {explore_panel(sight), bag_panel(sight), craft_panel(sight), body_panel(sight),
                   clock_pill(sight), bars_view(sight), tab_bar(sight), company_strip(sight),
                   log_sheet(sight), bars_sheet(sight)});
  for (const Offer& offer : Place::actions().offers(sight.world, sight.role)) {
    all.add(details_popup(sight, offer.action));
  }
  for (const Pick& pick : picks_in(sight.me().bag)) {
    all.add(lot_sheet(sight, {InBag{}, pick}).value());
  }
  return all;
}

template <class Topic>
ui::Node every_breakdown(const Sight& sight) {
  ui::Node all = ui::box("");
  for (const Topic topic : all_values<Topic>()) {
    all.add(breakdown_sheet(sight, {topic}));
  }
  return all;
}

std::vector<std::string> sprites_on(const World& world, Scene& scene, float seconds) {
  scene.advance(world, {.viewport = {1180, 820}, .seconds = seconds});
  draw::Canvas canvas;
  scene.draw(canvas, world);
  return test::checked_sprites_on(canvas);
}

std::vector<std::string> sprites_on(const World& world) {
  Scene scene(world, Role::builder);
  return sprites_on(world, scene, 0);
}

void expect_all_to_be_there(const World& world) {
  words_on(world, every_panel, everything_open, "de");
  sprites_on(world);
}

TEST(IslandScreens, HaveArtAndWordsForEveryItemAtEveryLocation) {
  TestIsland isle;
  for (const Item& item : rules().things.items) {
    isle.give({{item.id, 2}});
    isle.castaway().knows.tasted.push_back(item.id);
  }
  for (const Location& location : rules().land.locations) {
    isle.go_to(location.id);
    expect_all_to_be_there(isle.world);
  }
}

TEST(IslandScreens, HaveArtAndWordsForEveryBuildingInAnyWeather) {
  TestIsland isle;
  for (const Building& building : rules().work.buildings) {
    isle.go_to(building.plot == Plot::snare ? "forest" : "camp");
    isle.site().unfinished[building.plot] = {building.id};
    isle.world.weather = isle.world.random.pick(all_values<Weather>());
    isle.world.minute += 5 * minutes_per_hour;
    expect_all_to_be_there(isle.world);
    isle.site().unfinished.clear();
    isle.build(building.id);
    isle.site().built.at(building.plot).is_damaged = building.level % 2 == 0;
    expect_all_to_be_there(isle.world);
  }
}

TEST(IslandScreens, HaveArtAndWordsForEveryAnimalWoundAndBreakdown) {
  for (const Animal& animal : rules().danger.animals) {
    TestIsland isle;
    confront(isle.world, Role::builder, animal);
    expect_all_to_be_there(isle.world);
  }
  TestIsland isle;
  isle.wear("bow");
  isle.wear("wooden-arrow");
  isle.wear("leather-hat");
  for (const Wound wound : all_values<Wound>()) {
    inflict(isle.castaway(), Part::left_leg, wound);
    expect_all_to_be_there(isle.world);
  }
  for (const IslandPanel& panel :
       {IslandPanel(every_breakdown<Attribute>), IslandPanel(every_breakdown<Skill>),
        IslandPanel(every_breakdown<Prowess>), IslandPanel(every_breakdown<Condition>)}) {
    words_on(isle.world, panel);
  }
}

/// The careful bot builds the camp, and random moves in between bring the mishaps.
TEST(GuidedPlay, HasArtAndWordsForAllThatHappensOnTheIsland) {
  constexpr int last_day = 32;
  constexpr int moves_between_looks = 40;
  World world = new_world(1);
  Random random = Random::seeded(1);
  std::set<Happening> told;
  const auto tell_all = [&](const Sight& sight) {
    ui::Node lines = ui::box("", {log_view(sight)});
    for (const Event& event : sight.me().log.events) {
      told.insert(event.what);
      lines.add(deserves_notice(event) ? notice_sheet(sight, event) : ui::Node{});
    }
    return lines;
  };
  for (int move = 0; world.day() <= last_day; ++move) {
    const Role role = nth(world.roles, move % 2);
    std::vector<Offer> offers = Place::actions().offers(world, role);
    std::erase_if(offers, [](const Offer& offer) { return offer.refusal.has_value(); });
    const Fight* fight = fight_of(world, role);
    if (fight != nullptr ? fight->fighters.at(role).has_acted
                         : world.castaways.at(role).task.has_value()) {
      continue;
    }
    const Action action = random.one_in(10)
                              ? random.pick(offers).action
                              : test::careful_choice(world, role, test::careful_plan());
    ASSERT_FALSE(Place::actions().perform(world, role, action));
    if (random.one_in(moves_between_looks)) {
      words_on(world, tell_all);
      expect_all_to_be_there(world);
    }
  }
  EXPECT_THAT(told,
              testing::IsSupersetOf({Happening::built, Happening::hurt, Happening::threat_rose}));
}

TEST(IslandScreens, HaveASentenceForEveryKindOfEvent) {
  using enum Happening;
  const std::map<std::string, std::vector<Happening>> kinds_about{
      {"dive",
       {found, failed, gave, too_late, left_on_ground, received, made, saved, lit, rested, slept,
        fire_went_out}},
      {"hut", {worked_on, built, repaired, storm_damage}},
      {"mushroom", {sown, ate, worn_out}},
      {"spring", {arrived}},
      {"sit-by-fire", {comforted}},
      {"head", {treated, hurt, was_hit}},
      {"farming", {taught, learnt}},
      {"agility", {grew}},
      {"keeper", {died, tended}},
      {"search-wreckage", {used_up}},
      {"poisoned", {felt, drained}},
      {"boar",
       {met, hit, missed, dodged, killed, partner_killed, lost_it, got_away, threat_nears,
        threat_rose, kept_off, robbed}}};
  std::size_t kinds = 0;
  for (const auto& [about, happenings] : kinds_about) {
    TestIsland isle;
    for (const Happening what : happenings) {
      isle.castaway().log.note({what, about, 1, {{"stick", 1}}});
      ++kinds;
    }
    words_on(isle.world, log_sheet);
  }
  EXPECT_EQ(kinds, all_values<Happening>().size());
}

TEST(IslandScreens, TellOfEveryWayToFailOrToTakeComfort) {
  TestIsland isle;
  Log& log = isle.castaway().log;
  for (const Gathering& gathering : rules().land.gatherings) {
    if (!gathering.success.empty() || gathering.spends) {
      log.note({Happening::failed, gathering.id});
    }
  }
  for (const Comfort& comfort : rules().land.comforts) {
    if (comfort.gives.empty()) {
      log.note({Happening::comforted, comfort.id});
    }
  }
  for (const Condition condition : all_values<Condition>()) {
    log.note({Happening::felt, name_of(condition)});
  }
  log.note({Happening::failed, "snare"});
  log.note({Happening::died, "builder"});
  log.note({Happening::died, "keeper"});
  log.note({Happening::robbed, "boar"});
  log.note({Happening::was_hit, "head", 0});
  EXPECT_THAT(words_on(isle.world, log_sheet), HasSubstr("You slide back down the trunk."));
}

TEST(IslandScreens, SayWhatACastawayDiedOf) {
  TestIsland isle;
  isle.body().thirst = 100;
  isle.health(Part::torso) = 1;
  ASSERT_EQ(isle.act(Rest{}), "ok");
  EXPECT_THAT(words_on(isle.world, log_sheet),
              HasSubstr("washes up on the beach.|Thirst is costing you health!|"));
}

TEST(IslandScreens, TellOfANewConditionOnceAndOfWorkWithoutEnergy) {
  TestIsland isle;
  isle.body().thirst = 49;
  ASSERT_EQ(isle.act(Rest{}), "ok");
  ASSERT_EQ(isle.act(Rest{}), "ok");
  isle.body().energy = 0;
  ASSERT_EQ(isle.act(Gather{"dive"}), "ok");
  EXPECT_THAT(words_on(isle.world, log_sheet),
              HasSubstr("|Exhaustion is costing you health!|You rest for a while.|"
                        "You are getting thirsty.|You rest for a while.|"));
}

TEST(IslandScreens, NameThingsInPlainWordsInBothLanguages) {
  TestIsland isle;
  isle.castaway().log.note({.goods = {{"axe", 1}, {"flint", 1}, {"stick", 3}}});
  EXPECT_THAT(words_on(isle.world, log_sheet), HasSubstr("You find an axe, a flint and 3 sticks."));
  EXPECT_THAT(words_on(isle.world, log_sheet, {}, "de"),
              HasSubstr("Du findest eine Axt, einen Feuerstein und 3 Stöcke."));
}

TEST(IslandScreens, KeepAFindUnknownUntilItWasHadAndShowItsChanceAsItIsNow) {
  TestIsland isle;
  const IslandPanel details = details_on(Gather{"search-wreckage"});
  EXPECT_THAT(words_on(isle.world, details),
              AllOf(HasSubstr("|Unknown find|45%|"), Not(HasSubstr("Cloth"))));
  isle.give({{"cloth", 1}});
  isle.set_level(Skill::foraging, 2);
  EXPECT_THAT(words_on(isle.world, details), HasSubstr("|Cloth ×1–2|54%|"));
}

TEST(IslandScreens, KeepWhatAFoodDoesUnknownUntilItWasEaten) {
  TestIsland isle;
  isle.give({{"ship-biscuit", 2}});
  isle.body().hunger = 40;
  EXPECT_THAT(words_on(isle.world, sheet_on("ship-biscuit")), Not(HasSubstr("Hunger")));
  ASSERT_EQ(isle.act(Eat{"ship-biscuit"}), "ok");
  EXPECT_THAT(words_on(isle.world, sheet_on("ship-biscuit")),
              HasSubstr("|Hunger|−18|Thirst|+3|Vegetables|"));
}

TEST(IslandScreens, NameARequirementByWhatIsNeededWhetherItIsMetOrNot) {
  TestIsland isle;
  isle.give({{"flint", 1}});
  EXPECT_THAT(words_on(isle.world, details_on(Craft{"knife"})),
              AllOf(HasSubstr("|Something sharp|1 / 1|"), HasSubstr("|Sticks|0 / 1|")));
}

TEST(IslandScreens, ShowOnlyWhatCanBeMadeAndOnRequestWhatWasMadeBefore) {
  TestIsland isle;
  isle.give({{"flint", 1}, {"stick", 1}});
  EXPECT_THAT(words_on(isle.world, craft_panel),
              AllOf(HasSubstr("|Knife|"), HasSubstr("|New|"), Not(HasSubstr("Axe"))));
  ASSERT_EQ(isle.act(Craft{"knife"}), "ok");
  EXPECT_THAT(words_on(isle.world, craft_panel), Not(HasSubstr("Knife")));
  EXPECT_THAT(words_on(isle.world, craft_panel, everything_open),
              AllOf(HasSubstr("|Knife|"), Not(HasSubstr("|New|"))));
}

TEST(IslandScreens, ShowHowAnAttackAddsUp) {
  TestIsland isle;
  isle.wear("spear");
  isle.set_level(Skill::fighting, 4);
  const auto melee = [](const Sight& sight) { return breakdown_sheet(sight, {Prowess::melee}); };
  EXPECT_THAT(words_on(isle.world, melee),
              HasSubstr("|To begin with|50%|Weapon|+5%|Fighting skill|+8%|Agility|×1|Accuracy|63%|"
                        "To begin with|5|Weapon|+15|Fighting skill|+5|Strength|+0|Damage|18–25|"));
}

TEST(IslandScreens, CallTheClearingACampOnceBuildingStarts) {
  TestIsland isle;
  isle.go_to("camp");
  isle.give({{"stick", 5}, {"grass", 3}});
  EXPECT_THAT(words_on(isle.world, explore_panel), HasSubstr("|Clearing|"));
  ASSERT_EQ(isle.act(Build{"campfire"}), "ok");
  EXPECT_THAT(words_on(isle.world, explore_panel),
              AllOf(HasSubstr("|Camp|"), Not(HasSubstr("Clearing"))));
}

TEST(IslandScreens, SayWhoIsWaitedForAndOfferToGoOnAfterTwentySeconds) {
  TestIsland isle;
  isle.bring_partner();
  ASSERT_EQ(isle.act(Rest{}), "ok");
  isle.run_ticks(199);
  EXPECT_THAT(words_on(isle.world, company_strip),
              AllOf(HasSubstr("Waiting for the Keeper"), Not(HasSubstr("Go on alone"))));
  isle.run_ticks(1);
  EXPECT_THAT(words_on(isle.world, company_strip), HasSubstr("Go on alone"));
}

TEST(IslandScreens, ListEveryGatheringAndComfortUnderAnObjectOrABuilding) {
  const auto is_listed = [](const std::string& id) {
    return any_in(objects(), [&](const Object& object) { return contains(object.offers, id); });
  };
  for (const Gathering& gathering : rules().land.gatherings) {
    EXPECT_TRUE(is_listed(gathering.id)) << gathering.id;
  }
  for (const Comfort& comfort : rules().land.comforts) {
    EXPECT_TRUE(comfort.plot || is_listed(comfort.id)) << comfort.id;
  }
}

TEST(IslandScene, HasAPlotForEveryBuildingOfALocation) {
  for (const Location& location : rules().land.locations) {
    for (const std::string& building : location.buildings) {
      EXPECT_TRUE(setting_of(location.id).plots.contains(find_building(building)->plot))
          << building;
    }
  }
}

TEST(IslandScene, LosesTheWreckWithItsLastFindAndShowsAPartnerWhoIsThere) {
  TestIsland isle;
  EXPECT_THAT(sprites_on(isle.world),
              AllOf(Contains("island-wreck"), Not(Contains("island-keeper-standing"))));
  isle.bring_partner();
  for (const Find& find : find_gathering("search-wreckage")->finds) {
    isle.world.stocks.at(*find.stock).left = 0;
  }
  EXPECT_THAT(sprites_on(isle.world),
              AllOf(Not(Contains("island-wreck")), Contains("island-keeper-standing")));
}

TEST(IslandScene, TakesAMomentOverAJourney) {
  TestIsland isle;
  Scene scene(isle.world, Role::builder);
  scene.note_choice(Manner::travelling);
  ASSERT_EQ(isle.act(Travel{"forest"}), "ok");
  EXPECT_THAT(sprites_on(isle.world, scene, 0.1F), Contains("island-backdrop-path"));
  EXPECT_THAT(sprites_on(isle.world, scene, 1), Contains("island-backdrop-forest"));
}

}  // namespace
}  // namespace lw::island
