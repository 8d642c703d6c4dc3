// Tools of the trade: every kind of gathering needs one, and there is always a way to get it.
#include <nlohmann/json.hpp>

#include "coast/gathering.hpp"
#include "coast/ground.hpp"
#include "coast/skills.hpp"
#include "craft/tools.hpp"
#include "places/places.hpp"
#include "tests/support/test_coast.hpp"

namespace lw::coast {
namespace {

using namespace test;

TEST(Tools, ATreeWithoutAHatchetNamesWhoHasOneOnEachShore) {
  TestCoast shore;
  Refusal refusal = shore.act(Gather{shore.go_to("casuarina").at}).value();
  EXPECT_EQ(refusal.reason, reason::needs_tool);
  EXPECT_EQ(refusal.missing.at(0).good, "old-hatchet");
  EXPECT_EQ(refusal.missing.at(0).from, "pak-mat");

  shore.go_to("kak-yah");
  refusal = shore.act(Gather{shore.go_to("casuarina").at}).value();
  EXPECT_EQ(shore.player().zone, "kuala-besut");
  EXPECT_EQ(refusal.missing.at(0).from, "kak-yah");

  shore.give({{"old-hatchet", 1}});
  EXPECT_EQ(shore.gather("casuarina"), "ok");
  EXPECT_EQ(shore.held("timber"), 1);
}

TEST(Tools, EachNodeRefusesWithoutItsToolAndWithEveryOtherKindAndWorksWithIt) {
  for (const NodeRules& node : rules().nodes) {
    SCOPED_TRACE(node.id);
    TestCoast shore;
    shore.set_level(skill_of(node), 20);
    shore.give({{"mackerel", 1}});
    for (const Zone& zone : zones()) {
      if (node.id != "monkey") {
        shore.world.patches.push_back({zone.id, zone.find("monkey")->at, {1, 1000}});
      }
    }
    EXPECT_EQ(shore.gather(node.id), reason::needs_tool);
    for (const auto& [kind, skill] : rules().skill_of_tool) {
      shore.give({{craft::plainest_tool(rules().pack, kind, 1)->id, kind == node.tool ? 0 : 1}});
    }
    EXPECT_EQ(shore.gather(node.id), reason::needs_tool);

    const std::string& tool = craft::plainest_tool(rules().pack, node.tool, node.hardness)->id;
    shore.give({{tool, 1}});
    shore.act(MoveItem{tool, craft::Pocket::hand});
    EXPECT_EQ(shore.gather(node.id), "ok");
  }
}

TEST(Tools, TheIronHatchetIsUsedFromWoodworkFiveAndTheOldOneBefore) {
  TestCoast shore;
  shore.give({{"old-hatchet", 1}, {"iron-hatchet", 1}});
  const NodeRules& tree = *shore.go_to("casuarina").node;
  shore.set_level("woodwork", 4);
  EXPECT_EQ(usable_tool(shore.player(), "hatchet")->id, "old-hatchet");
  EXPECT_EQ(gather_percent(shore.player(), tree), 35 + 3 * 3);
  shore.set_level("woodwork", 5);
  EXPECT_EQ(usable_tool(shore.player(), "hatchet")->id, "iron-hatchet");
  EXPECT_EQ(gather_percent(shore.player(), tree), 35 + 3 * 4 + 8);
  shore.set_level("woodwork", 20);
  EXPECT_EQ(gather_percent(shore.player(), tree), 92);
}

TEST(Tools, TheBestIsFoundOnTheBeltInTheHandAndInThePack) {
  for (const craft::Pocket pocket : all_values<craft::Pocket>()) {
    TestCoast shore;
    shore.set_level("woodwork", 4);
    shore.player().kit.in(pocket)["parang"] = 1;
    EXPECT_EQ(shore.gather("pandan-bush"), "ok") << name_of(pocket);
  }
}

TEST(Tools, TeachersGiveStartersToTheBeltThenToThePackAndReplaceThem) {
  for (const auto& [teacher, starter] :
       {std::pair("pak-mat", "old-hatchet"), {"esah", "old-net"}}) {
    TestCoast shore;
    EXPECT_EQ(outcome(shore.act(Talk{teacher})), reason::too_far);
    shore.go_to(teacher);
    shore.act(Talk{teacher});
    shore.act(Talk{teacher});
    EXPECT_EQ(shore.player().kit.belt, (Goods{{starter, 1}}));
    EXPECT_EQ(shore.held(starter), 1);

    ASSERT_EQ(outcome(shore.act(GiveItem{starter})), "ok");
    shore.give({{"squid-jig", 4}});
    shore.act(Talk{teacher});
    EXPECT_EQ(shore.player().kit.pack, (Goods{{starter, 1}}));
  }
}

TEST(Tools, ALessonTakesABeatOffAndEsahsBringsASquidJig) {
  TestCoast shore;
  shore.give({{"old-net", 1}, {"sardine", 4}});
  const NodeRules& shoal = *shore.go_to("sardine-shoal").node;
  const int before = gather_ticks(shore.player(), shoal);
  shore.go_to("esah");
  EXPECT_EQ(outcome(shore.act(ShowLesson{"esah"})), reason::not_enough);
  shore.give({{"sardine", 1}});
  EXPECT_EQ(outcome(shore.act(ShowLesson{"esah"})), "ok");
  EXPECT_EQ(outcome(shore.act(ShowLesson{"esah"})), reason::done_already);
  EXPECT_EQ(shore.held("squid-jig"), 1);
  EXPECT_EQ(shore.held("sardine"), 5);
  EXPECT_EQ(gather_ticks(shore.player(), shoal), before - 6);
}

TEST(Tools, ASaveWithoutABeltGainsBothStartersOnce) {
  auto save = nlohmann::json::parse(lw::create_game("coast", 1)->save());
  save["players"]["keeper"]["kit"].erase("belt");
  const std::unique_ptr<Game> game = lw::load_game(save.dump());
  const Goods starters{{"old-hatchet", 1}, {"old-net", 1}};
  EXPECT_EQ(world_of(*game).players.at(Role::keeper).kit.belt, starters);
  EXPECT_EQ(world_of(*game).players.at(Role::builder).kit.everything(), Goods{});
  EXPECT_EQ(lw::load_game(game->save())->hash(), game->hash());
}

TEST(Tools, KakYahRefusesTheStartersAndBuysTheRestAtTheirValue) {
  TestCoast shore;
  shore.go_to("kak-yah");
  for (const char* starter : {"old-hatchet", "old-net"}) {
    shore.give({{starter, 1}});
    EXPECT_EQ(outcome(shore.act(Sell{"kak-yah", starter})), reason::not_wanted);
    EXPECT_EQ(shore.held(starter), 1);
  }
  const Goods values{{"iron-hatchet", 16}, {"squid-jig", 3}, {"prawn-trap", 6}, {"hand-line", 8}};
  for (const auto& [tool, value] : values) {
    const int coins = shore.held(coin);
    shore.give({{tool, 1}});
    EXPECT_EQ(outcome(shore.act(Sell{"kak-yah", tool})), "ok");
    EXPECT_EQ(shore.held(coin), coins + value) << tool;
    EXPECT_EQ(shore.held(tool), 0);
  }
}

/// The ring shows `task.ticks` out of `gather_ticks`, and an attempt is a roll of the player's
/// luck.
TEST(Tools, TheRingClosesExactlyWhenAnAttemptIsMadeWithEveryTool) {
  for (const craft::Item& item : rules().pack.items) {
    const NodeRules* node =
        item.tool ? find_by(rules().nodes, &NodeRules::tool, item.tool->kind) : nullptr;
    if (node == nullptr) {
      continue;
    }
    SCOPED_TRACE(item.id);
    TestCoast shore;
    shore.set_level(skill_of(*node), 15);
    shore.give({{item.id, 1}});
    ASSERT_EQ(outcome(shore.act(Gather{shore.go_to(node->id).at})), "ok");
    while (shore.player().walker.is_walking()) {
      shore.run(1);
    }
    const int ring = gather_ticks(shore.player(), *node);
    EXPECT_EQ(ring, 6 * std::max(2, node->beats - item.tool->haste));
    const std::uint32_t draws = shore.player().luck.draws;
    shore.run(ring - 1);
    EXPECT_EQ(shore.player().task.value().ticks, ring - 1);
    EXPECT_EQ(shore.player().luck.draws, draws);
    shore.run(1);
    EXPECT_GT(shore.player().luck.draws, draws);
  }
}

TEST(Tools, ASecondTapDoesNotStartTheAttemptAgain) {
  TestCoast shore;
  shore.give({{"old-hatchet", 1}});
  const Gather chop{shore.go_to("casuarina").at};
  shore.act(chop);
  shore.run(20);
  const int ticks = shore.player().task.value().ticks;
  ASSERT_GT(ticks, 0);
  shore.act(chop);
  EXPECT_EQ(shore.player().task.value().ticks, ticks);
}

TEST(Tools, MoveBetweenPocketsWithinTheirRoom) {
  using craft::Pocket;
  TestCoast shore;
  shore.give({{"squid-jig", 4}});
  shore.give({{"parang", 2}, {"timber", 1}});
  EXPECT_EQ(outcome(shore.act(MoveItem{"parang", Pocket::belt})), reason::no_room_there);
  EXPECT_EQ(outcome(shore.act(MoveItem{"timber", Pocket::belt})), reason::does_not_go_there);
  EXPECT_EQ(outcome(shore.act(MoveItem{"squid-jig", Pocket::hand})), reason::does_not_go_there);
  EXPECT_EQ(outcome(shore.act(MoveItem{"gold", Pocket::pack})), reason::nothing_there);
  EXPECT_EQ(outcome(shore.act(MoveItem{"squid-jig", Pocket::pack})), "ok");
  EXPECT_EQ(outcome(shore.act(MoveItem{"parang", Pocket::belt})), "ok");
  EXPECT_EQ(outcome(shore.act(MoveItem{"parang", Pocket::hand})), "ok");
  EXPECT_EQ(outcome(shore.act(MoveItem{"parang", Pocket::hand})), "ok");
  const craft::Kit& kit = shore.player().kit;
  EXPECT_EQ(kit.belt, (Goods{{"parang", 1}, {"squid-jig", 3}}));
  EXPECT_EQ(kit.hand, (Goods{{"parang", 1}}));
  EXPECT_EQ(kit.pack, (Goods{{"squid-jig", 1}, {"timber", 1}}));
}

}  // namespace
}  // namespace lw::coast
