// All that is made at the campfire, and what it is worth.
#include "tests/support/test_wilds.hpp"
#include "wilds/campfire.hpp"
#include "wilds/prices.hpp"

namespace lw::wilds {
namespace {

using test::TestWilds;

TestWilds by_the_fire(const Goods& goods) {
  TestWilds wilds;
  wilds.light_fire();
  wilds.give(goods);
  return wilds;
}

TEST(WildsFire, TakesTwoWoodAndThenTenthsAndWorkWaitsWhileItIsOut) {
  TestWilds wilds;
  wilds.give({{"wood", 3}, {"ore:iron", 1}});
  wilds.finish(LightFire{});
  EXPECT_EQ(wilds.world.held("wood"), 1);
  wilds.run_ticks(630);
  wilds.begin(Smelt{{{"ore:iron", 1}}});
  wilds.run_ticks(500);
  EXPECT_FALSE(wilds.world.outdoors.has_fire);
  EXPECT_EQ(wilds.me().shelved.value().ticks_left, 102 - 29);

  wilds.give({{"wood", 3}});
  wilds.finish(LightFire{});
  wilds.run_ticks(73);
  EXPECT_EQ(wilds.world.held("ingot:iron"), 1);
}

TEST(WildsKnife, GetsOneExtractAndAlwaysTheIngredient) {
  const TestWilds start = by_the_fire({{"raw:hare.red.small", 1}});
  const auto chance_of = [&](const std::string& extract) {
    return mean_of(start, 300, [&](TestWilds& wilds) {
      EXPECT_EQ(wilds.finish(Extract{"raw:hare.red.small", extract}), 0);
      return total_of(wilds.world.bag);
    });
  };
  EXPECT_EQ(chance_of("ingredient:hare.red.small"), 1);
  EXPECT_NEAR(chance_of("meat"), 0.8, 0.07);
}

TEST(WildsFood, OneReplacesAllBonusesAndAStewThatFillsTalliesThem) {
  TestWilds wilds = by_the_fire({{"meat", 3}, {"berry", 2}});
  wilds.me().hunger = 80;
  wilds.finish(Eat{{"meat"}});
  wilds.finish(Eat{{"berry"}});
  EXPECT_EQ(wilds.me().bonuses, (Bonuses{{Bonus::regeneration, 25}}));

  wilds.finish(AddToPot{{"meat"}});
  wilds.finish(AddToPot{{"meat"}});
  EXPECT_EQ(wilds.begin(CookStew{}), "not_now");
  wilds.finish(AddToPot{{"berry"}});
  EXPECT_EQ(wilds.finish(CookStew{}), 0);
  EXPECT_TRUE(wilds.me().hunger == 0);
  EXPECT_EQ(wilds.me().bonuses, (Bonuses{{Bonus::regeneration, 25}, {Bonus::health, 30}}));
  EXPECT_EQ(wilds.tool(ToolKind::pot).durability, 19);
}

TEST(WildsPan, ImprovesFoodUpToItsCriticalHeatWhereItGivesJuiceAndThenSpoilsIt) {
  TestWilds wilds = by_the_fire({{"meat", 1}, {"tuber", 1}, {"oil", 1}});
  wilds.finish(MovePan{3});
  wilds.finish(AddToPan{{"meat"}});
  wilds.run_ticks(80);
  EXPECT_EQ(id_of(dish_in_pan(wilds.world)), "dish:meat.200.dry");
  wilds.run_ticks(50);
  wilds.finish(ServePan{});
  EXPECT_EQ(wilds.world.held("dish:meat.25.dry"), 1);

  wilds.finish(AddToPan{{"oil"}});
  wilds.finish(AddToPan{{"tuber"}});
  wilds.run_ticks(55);
  wilds.finish(ServePan{});
  EXPECT_EQ(wilds.world.held("dish:tuber.200.meat_juice+oil"), 1);
  EXPECT_EQ(meal_of("dish:tuber.200.meat_juice+oil")->bonuses,
            (Bonuses{{Bonus::thrift, 80}, {Bonus::health, 20}}));
}

TEST(WildsPan, StopsOnceItIsSpent) {
  TestWilds wilds = by_the_fire({{"steak", 2}});
  wilds.tool(ToolKind::pan).durability = 1;
  wilds.finish(AddToPan{{"steak"}});
  wilds.run_ticks(500);
  EXPECT_TRUE(wilds.world.pan.heat == 20);
  wilds.finish(ServePan{});
  EXPECT_EQ(wilds.begin(AddToPan{{"steak"}}), "worn_out");
}

TEST(WildsCrucible, GivesHalfRoundedUpAtTheHighestMeltingPoint) {
  TestWilds wilds = by_the_fire({{"ore:copper", 5}, {"ore:tin", 4}});
  EXPECT_EQ(wilds.finish(Smelt{wilds.world.bag}), 72);
  EXPECT_EQ(wilds.world.bag, (Goods{{"ingot:copper+tin", 5}}));
  EXPECT_EQ(alloy_of({{"copper", "tin"}}).melting_point, 1085);

  EXPECT_EQ(wilds.begin(MeltTool{{ToolKind::axe, "ingot:tin"}}), "nothing_there");
  wilds.finish(Forge{ToolKind::axe, "ingot:copper+tin"});
  EXPECT_EQ(wilds.tool(ToolKind::axe).durability, 28);
  wilds.finish(MeltTool{{ToolKind::axe, "ingot:tin"}});
  EXPECT_EQ(wilds.world.bag, (Goods{{"ingot:tin", 4}}));
}

TEST(WildsCrucible, MeltsTheToolThatWasMeantThoughThePartnerForgesAnother) {
  TestWilds wilds = by_the_fire({{"ingot:iron", 5}});
  wilds.world.present = wilds.world.roles;
  wilds.world.tools.at(ToolKind::axe) = {new_tool("ingot:titanium"), new_tool("ingot:tin")};
  wilds.begin(Forge{ToolKind::axe, "ingot:iron"});
  wilds.run_ticks(60);
  wilds.finish(MeltTool{{ToolKind::axe, "ingot:tin"}}, Role::keeper);
  EXPECT_EQ(wilds.world.bag, (Goods{{"ingot:tin", 4}}));
  EXPECT_EQ(wilds.world.tools.at(ToolKind::axe).back().ingot, "ingot:titanium");
}

TEST(WildsRecipes, MakeATorchARopeAndThreeArrows) {
  TestWilds wilds = by_the_fire({{"wood", 2}, {"oil", 1}, {"fiber", 4}, {"metal", 1}});
  for (const char* item : {"torch", "rope", "arrow"}) {
    wilds.finish(Craft{{item}});
  }
  EXPECT_EQ(wilds.world.bag, (Goods{{"torch", 1}, {"rope", 1}, {"arrow", 3}}));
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
    TestWilds wilds = by_the_fire({});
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

int value_of(const Goods& goods) {
  int value = 0;
  for (const auto& [item, count] : goods) {
    value += worth_of(*item_named(item)).value * count;
  }
  return value;
}

/// Shops sell nothing raw and no junk, so these are all the steps that a loop could have.
TEST(WildsTrade, NothingThatIsMadeFromBoughtGoodsIsWorthMoreThanThey) {
  const GoodsRules& goods = rules().goods;
  for (const Recipe& recipe : rules().work.recipes) {
    EXPECT_LE(value_of({{recipe.id, recipe.makes}}), value_of(recipe.costs)) << recipe.id;
  }
  for (const Metal& metal : goods.metals) {
    EXPECT_LE(value_of({{"metal", 1}}), metal.value);
    EXPECT_LE(find_metal(rules().work.tools.first_metal)->value, metal.value);
  }
  constexpr int most_potions_of_an_ingredient = 2;
  EXPECT_LE(goods.potion_value * most_potions_of_an_ingredient, goods.ingredient_value);

  TestWilds wilds;
  EXPECT_EQ(price_to_buy(wilds.world, Plain{"rope"}), 9);
  EXPECT_EQ(price_to_sell(wilds.world, Plain{"rope"}), 3);
  wilds.world.effects[Effect::haggling] = 1;
  for (const Shop shop : all_values<Shop>()) {
    for (const std::string& id : stock_of(wilds.world, shop)) {
      EXPECT_EQ(price_to_buy(wilds.world, *item_named(id)),
                price_to_sell(wilds.world, *item_named(id)));
      EXPECT_FALSE(as<Raw>(id) || (find_supply(id) != nullptr && !find_supply(id)->scrap.empty()));
    }
  }
}

}  // namespace
}  // namespace lw::wilds
