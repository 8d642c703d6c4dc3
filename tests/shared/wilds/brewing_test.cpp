// The cauldron, the notebook, and how long potions last.
#include "tests/support/test_wilds.hpp"

namespace lw::wilds {
namespace {

using test::every_specimen;
using test::TestWilds;
using test::wilds_by_the_fire;
using test::wilds_for_two;
using testing::ElementsAre;
using testing::IsEmpty;

/// The first ingredients that have this effect and share no other.
std::vector<Specimen> sharing_only(const World& world, Effect shared, int count) {
  std::vector<Specimen> chosen;
  std::vector<Effect> taken;
  for (const Specimen& specimen : every_specimen()) {
    const std::vector<Effect> effects = effects_of(world, specimen);
    const bool clashes =
        any_in(effects, [&](Effect effect) { return effect != shared && contains(taken, effect); });
    if (length(chosen) < count && contains(effects, shared) && !clashes) {
      chosen.push_back(specimen);
      taken = joined(std::move(taken), effects);
    }
  }
  return chosen;
}

void brew_of(TestWilds& wilds, const std::vector<Specimen>& specimens) {
  Brew brew;
  for (const Specimen& specimen : specimens) {
    brew.ingredients.push_back(id_of(Ingredient{specimen}));
    wilds.give({{brew.ingredients.back(), 1}});
  }
  wilds.finish(brew);
}

TEST(WildsPotions, TwoThatShareAnEffectMakeOneAndEachFurtherDoublesIt) {
  Brew brew;
  for (const Specimen& specimen : test::every_specimen()) {
    const std::vector<Effect> effects = effects_of(TestWilds().world, specimen);
    ASSERT_THAT(effects.size(), testing::AnyOf(3, 4));
    if (contains(effects, Effect::might) && brew.ingredients.size() < 4) {
      brew.ingredients.push_back(id_of(Ingredient{specimen}));
    }
  }
  for (const auto& [count, ticks] : {std::pair{4U, 4800}, {3U, 2400}, {2U, 1200}}) {
    brew.ingredients.resize(count);
    TestWilds wilds = wilds_by_the_fire({});
    for (const std::string& item : brew.ingredients) {
      wilds.give({{item, 1}});
    }
    EXPECT_EQ(wilds.finish(brew), 0);
    wilds.finish(Drink{{"potion:might." + std::to_string(count - 2)}});
    EXPECT_EQ(wilds.world.effects.at(Effect::might), ticks);
    EXPECT_EQ(wilds.world.notebook.effects.size(), count);
    EXPECT_EQ(wilds.world.notebook.trials.size(), 1);
  }
}

TEST(WildsPotions, AMixtureIsTwoToFiveDifferentIngredients) {
  TestWilds wilds = wilds_by_the_fire({{"ingredient:oak.red.small", 2}, {"wood", 1}});
  const std::string oak = "ingredient:oak.red.small";
  EXPECT_EQ(wilds.begin(Brew{{oak}}), "no_room");
  EXPECT_EQ(wilds.begin(Brew{std::vector(6, oak)}), "no_room");
  EXPECT_EQ(wilds.begin(Brew{{oak, oak}}), "nothing_there");
  EXPECT_EQ(wilds.begin(Brew{{oak, "wood"}}), "nothing_there");
  wilds.world.bag.clear();
  brew_of(wilds, sharing_only(wilds.world, Effect::haste, 5));
  EXPECT_EQ(wilds.world.bag, (Goods{{"potion:haste.3", 1}}));
  EXPECT_EQ(wilds.tool(ToolKind::cauldron).durability, 19);
}

TEST(WildsPotions, ASuccessTellsOnlyTheSharedEffect) {
  TestWilds wilds = wilds_by_the_fire({});
  const std::vector<Specimen> pair = sharing_only(wilds.world, Effect::haste, 2);
  EXPECT_THAT(wilds.world.notebook.effects, IsEmpty());
  brew_of(wilds, pair);
  for (const Specimen& specimen : pair) {
    EXPECT_THAT(wilds.world.notebook.effects.at(id_of(specimen)), ElementsAre(Effect::haste));
  }
}

TEST(WildsPotions, AFailureUsesUpItsIngredientsAndIsOnlyNotedAsTried) {
  TestWilds wilds = wilds_by_the_fire({});
  const std::vector<Specimen> all = every_specimen();
  const std::vector<Effect> firsts = effects_of(wilds.world, all.front());
  const Specimen* stranger = first_in(all, [&](const Specimen& each) {
    return !any_in(effects_of(wilds.world, each),
                   [&](Effect one) { return contains(firsts, one); });
  });
  brew_of(wilds, {all.front(), *stranger});
  brew_of(wilds, {*stranger, all.front()});
  EXPECT_THAT(wilds.world.bag, IsEmpty());
  EXPECT_THAT(wilds.world.notebook.effects, IsEmpty());
  EXPECT_THAT(wilds.world.notebook.brewed, IsEmpty());
  EXPECT_EQ(wilds.world.notebook.trials.size(), 1);
}

TEST(WildsPotions, EveryEffectCanBeBrewedAndIsNotedOnceThoughItsPotionIsGone) {
  TestWilds wilds = wilds_by_the_fire({});
  for (const Effect effect : all_values<Effect>()) {
    for (int time = 0; time < 2; ++time) {
      wilds.tool(ToolKind::cauldron).durability = 20;
      brew_of(wilds, sharing_only(wilds.world, effect, 2));
      wilds.finish(Discard{{"potion:" + name_of(effect) + ".0"}});
    }
  }
  EXPECT_EQ(wilds.world.notebook.brewed, all_values<Effect>());
}

TEST(WildsPotions, OneLastsTwoMinutesForTheWholeParty) {
  TestWilds wilds = wilds_for_two();
  wilds.give({{"potion:swiftness.0", 1}});
  wilds.finish(Drink{{"potion:swiftness.0"}});
  EXPECT_THAT(wilds.world.notebook.brewed, IsEmpty());
  EXPECT_EQ(wilds.finish(Walk{0}, Role::keeper), 10);
  wilds.run_ticks(1189);
  EXPECT_TRUE(is_under(wilds.world, Effect::swiftness));
  wilds.run_ticks(1);
  EXPECT_EQ(wilds.finish(Walk{0}), 20);
}

TEST(WildsPotions, SeveralAddUpToTwoHoursAtMost) {
  TestWilds wilds;
  wilds.give({{"potion:might.4", 4}});
  for (const int ticks : {19'200, 38'400, 57'600, 72'000}) {
    wilds.finish(Drink{{"potion:might.4"}});
    EXPECT_EQ(wilds.world.effects.at(Effect::might), ticks);
  }
}

TEST(WildsPotions, DoublingMakesThoseThatWorkAtOnceStronger) {
  TestWilds wilds;
  wilds.me().health = 10;
  wilds.tool(ToolKind::axe) = {"ingot:iron", 0, 3};
  wilds.give({{"ingredient:oak.red.small", 1}, {"ingredient:reed.red.small", 1}});
  for (const char* potion : {"potion:healing.1", "potion:mending.2", "potion:insight.1"}) {
    wilds.give({{potion, 1}});
    wilds.finish(Drink{{potion}});
  }
  EXPECT_EQ(wilds.me().health, 60);
  EXPECT_EQ(wilds.tool(ToolKind::axe).durability, 40);
  auto& known = wilds.world.notebook.effects;
  EXPECT_EQ(known["oak.red.small"].size() + known["reed.red.small"].size(), 4);
  EXPECT_THAT(wilds.world.effects, IsEmpty());
}

}  // namespace
}  // namespace lw::wilds
