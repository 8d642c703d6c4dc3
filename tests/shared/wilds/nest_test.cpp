// Fights in a nest.
#include "tests/support/test_wilds.hpp"
#include "wilds/landmarks.hpp"
#include "wilds/tools.hpp"

namespace lw::wilds {
namespace {

using test::every_specimen;
using test::rate_tolerance;
using test::TestWilds;
using test::wilds_for_two;
using testing::DoubleNear;
using testing::ElementsAre;
using testing::IsEmpty;

TEST(WildsNest, HoldsAMonsterOfItsBiomeAndThreeFixturesThatCannotBeHarvested) {
  std::set<std::string> monsters;
  for (int id = 0; id < 30; ++id) {
    TestWilds wilds;
    wilds.world.sites = {{Landmark::nest, id}};
    wilds.finish(EnterSite{id});
    monsters.insert(wilds.world.visit->battle->monster.kind);
    EXPECT_EQ(wilds.world.room().features.size(), 3);
    EXPECT_EQ(wilds.begin(Sample{0}), "nothing_there");
  }
  EXPECT_THAT(monsters, ElementsAre("slime", "spider"));
}

TEST(WildsNest, EachMonsterHasItsOwnHealthSpeedAndDamage) {
  struct Figures {
    const char* kind;
    int health;
    int turns;
    int damage;
  };
  for (const Figures& monster : {Figures{"slime", 18, 4, 6}, Figures{"spider", 24, 2, 9},
                                 Figures{"scorpion", 30, 3, 12}, Figures{"troll", 60, 4, 20}}) {
    TestWilds wilds;
    EXPECT_EQ(wilds.fight({monster.kind}).health, monster.health);
    for (int turn = 0; turn < monster.turns; ++turn) {
      EXPECT_EQ(wilds.begin(Evade{}), "not_now");
      wilds.finish(Strike{});
    }
    EXPECT_EQ(wilds.begin(Strike{}), "not_now") << monster.kind;
    EXPECT_EQ(wilds.tool(ToolKind::sword).durability, 20 - monster.turns);
    wilds.tool(ToolKind::armour) = {"ingot:tin", 0, 40};
    EXPECT_EQ(wilds.take_a_hit(), monster.damage);
    EXPECT_EQ(wilds.begin(Strike{}), "ok");
  }
}

TEST(WildsNest, TravellersTakeTurnsUntilTheMonstersSpeedEndsThem) {
  TestWilds wilds;
  wilds.world.present = wilds.world.roles;
  wilds.enter(Landmark::nest);
  Battle& battle = *wilds.world.visit->battle;
  battle = {.monster = {"spider"}, .health = 100};
  battle.shots_left = shots_in_a_round(wilds.world);
  wilds.give({{"arrow", 1}});
  EXPECT_EQ(wilds.begin(Strike{}), "ok");
  EXPECT_EQ(wilds.begin(Strike{}), "not_now");
  EXPECT_EQ(wilds.begin(Strike{}, Role::keeper), "ok");
  EXPECT_EQ(wilds.begin(Strike{}), "not_now");
  EXPECT_EQ(wilds.begin(Shoot{}, Role::keeper), "ok");
  EXPECT_EQ(battle.health, 100 - 8 - 8 - 5);
  EXPECT_EQ(wilds.begin(Evade{}, Role::keeper), "not_now");
  EXPECT_EQ(wilds.begin(Evade{}), "ok");
}

TEST(WildsNest, TravellersFaceTheAttacksInTurnUnlessOneIsBeaten) {
  TestWilds wilds = wilds_for_two();
  Battle& battle = wilds.fight({"slime"});
  for (const Role role : {Role::builder, Role::keeper, Role::builder}) {
    battle.shots_left = 0;
    EXPECT_EQ(wilds.begin(Evade{}, partner_of(role)), "not_now");
    wilds.finish(Evade{}, role);
  }
  wilds.me(Role::keeper).health = 0;
  wilds.finish(Strike{});
  EXPECT_EQ(wilds.begin(Strike{}, Role::keeper), "no_health");
  EXPECT_EQ(wilds.begin(Strike{}), "ok");
  battle.shots_left = 0;
  EXPECT_EQ(wilds.begin(Evade{}), "ok");
}

TEST(WildsNest, OneDodgeOfThreeIsGoodAndWhichDependsOnTheMonster) {
  TestWilds start;
  start.fight({"troll"}).shots_left = 0;
  std::multiset<double> escapes;
  for (const Dodge way : all_values<Dodge>()) {
    escapes.insert(rate_of(start, [&](TestWilds& wilds) {
      wilds.finish(Evade{way});
      return wilds.me().health == 100;
    }));
  }
  EXPECT_THAT(escapes,
              ElementsAre(DoubleNear(0.15, rate_tolerance), DoubleNear(0.15, rate_tolerance),
                          DoubleNear(0.85, rate_tolerance)));

  std::set<Dodge> good;
  for (const Specimen& troll : every_specimen("troll")) {
    good.insert(good_dodge_against(start.world, troll));
  }
  EXPECT_EQ(good.size(), 3);
}

TEST(WildsNest, CoverHoldsAgainstHalfOfTheMonstersAndIsThenSmashed) {
  int held = 0;
  for (std::uint32_t seed = 1; seed <= 50; ++seed) {
    for (const Specimen& troll : every_specimen("troll")) {
      TestWilds wilds(seed);
      Battle& battle = wilds.fight(troll);
      const int oak = wilds.put({"oak"});
      battle.shots_left = 0;
      wilds.finish(TakeCover{oak});
      const bool has_held = wilds.me().health == 100;
      held += has_held ? 1 : 0;
      battle.shots_left = 0;
      EXPECT_EQ(wilds.begin(TakeCover{oak}), has_held ? "nothing_there" : "ok");
      EXPECT_EQ(wilds.me().health, has_held ? 100 : 76);
    }
  }
  EXPECT_NEAR(held, 300, 40);
}

TEST(WildsNest, ASpentSwordWeakensToOneAndSpentArmourToNothing) {
  TestWilds wilds;
  EXPECT_EQ(soak_of(wilds.world), 40);
  for (int use = 0; use < 40; ++use) {
    wear(wilds.world, ToolKind::sword);
    wear(wilds.world, ToolKind::armour);
  }
  EXPECT_EQ(damage_with(wilds.world, ToolKind::sword), 1);
  EXPECT_EQ(soak_of(wilds.world), 0);
}

TEST(WildsNest, ASpentSwordLosesOneDamageWithEachStrike) {
  TestWilds wilds;
  Battle& battle = wilds.fight({"troll"});
  wilds.tool(ToolKind::sword).durability = 1;
  for (const int damage : {8, 8, 7, 6, 5, 4, 3, 2, 1, 1}) {
    battle = {.monster = {"troll"}, .health = 60, .shots_left = 4};
    wilds.finish(Strike{});
    EXPECT_EQ(60 - battle.health, damage);
  }
}

TEST(WildsNest, ArmourSoaksUpTwoFifthsWearsWithEachHitAndOnceSpentSoaksUpLess) {
  TestWilds wilds;
  wilds.fight({"troll"});
  EXPECT_EQ(wilds.take_a_hit(), 12);
  EXPECT_EQ(wilds.tool(ToolKind::armour).durability, 19);
  wilds.tool(ToolKind::armour).durability = 0;
  for (const int damage : {12, 13, 14, 15, 16, 17, 18, 19, 20, 20}) {
    wilds.me().health = 100;
    EXPECT_EQ(wilds.take_a_hit(), damage);
  }
}

TEST(WildsNest, AKeenerMetalMakesTheSwordTheBowAndTheArmourStronger) {
  TestWilds wilds;
  const Battle& battle = wilds.fight({"troll"});
  for (const ToolKind kind : {ToolKind::sword, ToolKind::bow, ToolKind::armour}) {
    wilds.tool(kind) = new_tool("ingot:titanium");
  }
  wilds.give({{"arrow", 1}});
  wilds.finish(Strike{});
  EXPECT_EQ(battle.health, 60 - 12);
  wilds.finish(Shoot{});
  EXPECT_EQ(battle.health, 60 - 12 - 7);
  EXPECT_EQ(wilds.take_a_hit(), 8);
}

TEST(WildsNest, FourArrowsTakeOneTurnAndMoreCanBeShotDuringTheAttack) {
  TestWilds wilds;
  const Battle& battle = wilds.fight({"troll"});
  wilds.give({{"arrow", 6}});
  for (int arrow = 0; arrow < 4; ++arrow) {
    wilds.finish(Shoot{});
  }
  for (int turn = 0; turn < 3; ++turn) {
    wilds.finish(Strike{});
  }
  EXPECT_EQ(wilds.begin(Strike{}), "not_now");
  wilds.finish(Shoot{});
  wilds.finish(Shoot{});
  EXPECT_EQ(wilds.begin(Shoot{}), "not_enough");
  EXPECT_EQ(battle.health, 60 - 6 * 5 - 3 * 8);
  EXPECT_EQ(wilds.tool(ToolKind::bow).durability, 14);
}

TEST(WildsNest, AKillDoesNotSpareThePartyTheNextAttack) {
  TestWilds wilds;
  wilds.enter(Landmark::nest);
  *wilds.world.visit->battle = {.monster = {"slime"}, .health = 1, .shots_left = 7};
  wilds.finish(Strike{});
  EXPECT_EQ(wilds.world.held("raw:slime.red.small"), 1);
  EXPECT_EQ(wilds.begin(Strike{}), "not_now");
}

TEST(WildsNest, EachKillGivesACorpseAndTheSameKindStepsUp) {
  TestWilds wilds;
  Battle& battle = wilds.fight({"slime", Colour::blue});
  for (int strike = 0; strike < 6; ++strike) {
    battle.shots_left = 4;
    wilds.finish(Strike{});
  }
  EXPECT_EQ(wilds.world.bag, (Goods{{"raw:slime.blue.small", 2}}));
  EXPECT_EQ(battle.health, 18);
}

TEST(WildsNest, OnlyPotionsRestoreOrRaiseHealthThere) {
  TestWilds wilds;
  wilds.fight({"slime"});
  wilds.give({{"potion:healing.0", 1}, {"potion:vigour.0", 1}});
  wilds.me().health = 60;
  wilds.run_ticks(200);
  EXPECT_EQ(wilds.me().health, 60);
  wilds.finish(Drink{{"potion:healing.0"}});
  EXPECT_EQ(wilds.me().health, 85);
  wilds.finish(Drink{{"potion:vigour.0"}});
  EXPECT_EQ(wilds.me().health, 135);
}

TEST(WildsNest, IsGoneOnceThePartyIsBeaten) {
  TestWilds wilds;
  wilds.fight({"troll"});
  wilds.me().health = 5;
  EXPECT_EQ(wilds.take_a_hit(), 5);
  EXPECT_FALSE(wilds.world.visit);
  EXPECT_THAT(wilds.world.sites, IsEmpty());
}

TEST(WildsNest, StaysThoughTheOnlyOneWithHealthDropsOut) {
  TestWilds wilds;
  wilds.enter(Landmark::nest);
  wilds.me().health = 0;
  wilds.run_ticks(10);
  EXPECT_TRUE(wilds.world.is_in(Landmark::nest));
  wilds.finish(LeaveSite{});
  EXPECT_FALSE(wilds.world.visit);
}

}  // namespace
}  // namespace lw::wilds
