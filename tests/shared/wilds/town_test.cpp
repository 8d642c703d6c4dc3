// Shops and services, and that no loop makes coins.
#include "tests/support/test_wilds.hpp"
#include "wilds/prices.hpp"

namespace lw::wilds {
namespace {

using test::TestWilds;
using test::wilds_by_the_fire;
using testing::ElementsAre;

TestWilds wilds_with_every_town(const Goods& goods) {
  TestWilds wilds = wilds_by_the_fire(goods);
  wilds.world.shops = all_values<Shop>();
  wilds.world.services = all_values<Service>();
  return wilds;
}

TEST(WildsTown, EachShopDealsInItsOwnGoodsWithAMarkupOfHalfBothWays) {
  for (const auto& [own, item, asked, paid] : {std::tuple{Shop::general, "oil", 6, 2},
                                               {Shop::grocer, "steak", 15, 5},
                                               {Shop::smith, "ore:iron", 15, 5},
                                               {Shop::locksmith, "silver-key", 60, 20}}) {
    for (const Shop shop : all_values<Shop>()) {
      TestWilds wilds;
      wilds.world.shops = {shop};
      wilds.give({{"coin", 100}, {item, 1}});
      EXPECT_EQ(wilds.begin(Buy{{item}}), shop == own ? "ok" : "nothing_there");
      EXPECT_EQ(wilds.world.held("coin"), shop == own ? 100 - asked : 100);
      EXPECT_EQ(wilds.begin(Sell{{item}}), shop == own ? "ok" : "nothing_there");
      EXPECT_EQ(wilds.world.held("coin"), shop == own ? 100 - asked + paid : 100);
    }
  }
}

TEST(WildsTown, BuysJunkTreasureAndRareThingsAndHasNoneToSell) {
  const Goods prices{{"old-boot", 1},           {"crown", 75},        {"grindstone", 20},
                     {"gold-key", 60},          {"ore:titanium", 15}, {"ingot:iron+tin", 2},
                     {"raw:hare.red.small", 1}, {"potion:might.2", 1}};
  for (const auto& [item, price] : prices) {
    TestWilds wilds = wilds_with_every_town({{item, 1}});
    wilds.finish(Sell{{item}});
    EXPECT_EQ(wilds.world.bag, (Goods{{"coin", price}}));
    EXPECT_EQ(wilds.begin(Buy{{item}}), "nothing_there");
  }
}

TEST(WildsTown, TheApothecaryHasFourIngredientsAndOthersAfterEachLandmark) {
  TestWilds wilds = wilds_with_every_town({{"coin", 24}});
  const std::vector<std::string> stock = stock_of(wilds.world, Shop::apothecary);
  EXPECT_THAT(stock, testing::Each(testing::StartsWith("ingredient:")));
  for (const std::string& item : stock) {
    wilds.finish(Buy{{item}});
  }
  EXPECT_EQ(wilds.world.held("coin"), 0);
  EXPECT_EQ(wilds.world.bag.size(), 4);
  ++wilds.world.landmarks_found;
  EXPECT_NE(stock_of(wilds.world, Shop::apothecary), stock);
}

TEST(WildsTown, CanBeUsedAgainAndAgainFromAnywhereAndDuringAJob) {
  TestWilds wilds = wilds_with_every_town({{"coin", 15}});
  for (const Landmark kind : {Landmark::lake, Landmark::cave, Landmark::mansion, Landmark::nest}) {
    wilds.enter(kind);
    wilds.finish(Buy{{"wood"}});
    wilds.finish(LeaveSite{});
  }
  wilds.world.area = 7;
  wilds.begin(Walk{0});
  EXPECT_EQ(wilds.begin(Buy{{"wood"}}), "ok");
  EXPECT_EQ(wilds.world.bag, (Goods{{"wood", 5}}));
}

TEST(WildsTown, AnAnalysisTellsAllEffectsOfAnIngredientForSixCoinsAndLeavesIt) {
  TestWilds wilds;
  const Analyse analyse{{"ingredient:oak.red.small"}};
  wilds.give({{"coin", 7}, {analyse.item, 1}});
  EXPECT_EQ(wilds.begin(analyse), "nothing_there");
  wilds.world.services = {Service::analysis};
  wilds.finish(analyse);
  EXPECT_EQ(wilds.world.bag, (Goods{{"coin", 1}, {analyse.item, 1}}));
  EXPECT_EQ(wilds.world.notebook.effects.at("oak.red.small"), effects_of(wilds.world, {"oak"}));
  EXPECT_EQ(wilds.begin(analyse), "no_need");
}

TEST(WildsTown, AScanTellsOfTheFixturesHereAndTheMonstersOfKnownNestsForThreeCoins) {
  TestWilds wilds;
  wilds.give({{"coin", 7}});
  wilds.put({"oak"});
  wilds.world.sites = {{Landmark::nest, 0}, {Landmark::cave, 1}};
  EXPECT_EQ(wilds.begin(Scan{}), "nothing_there");
  wilds.world.services = {Service::scanning};
  wilds.finish(Scan{});
  EXPECT_EQ(wilds.begin(Scan{}), "no_need");
  EXPECT_EQ(wilds.world.held("coin"), 4);
  wilds.finish(EnterSite{0});
  EXPECT_THAT(wilds.world.notebook.studied,
              ElementsAre("oak.red.small", id_of(wilds.world.visit->battle->monster)));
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

/// Coins, and what the bag, the pot, the pan and the melted tools would sell for without a markup.
int wealth_of(const World& world) {
  const Traveller& builder = world.travellers.at(Role::builder);
  int wealth = world.held("coin") + value_of(world.bag) + value_of(builder.pot);
  if (world.pan.food) {
    wealth += value_of({{*world.pan.food, 1}});
  }
  for (const auto& [kind, tools] : world.tools) {
    for (const Tool& tool : tools) {
      wealth += value_of({{tool.ingot, 4}});
    }
  }
  return wealth;
}

TEST(WildsTrade, NoStepOfBuyingMakingOrSellingAddsToWealthUnderEveryGoodPotion) {
  TestWilds wilds = wilds_with_every_town({{"coin", 100'000}, {"ingot:iron", 30}});
  wilds.world.outdoors.exits.clear();
  for (const Effect effect : all_values<Effect>()) {
    if (!is_bad(effect) && !works_at_once(effect)) {
      wilds.world.effects[effect] = 1'000'000;
    }
  }
  Random random = Random::seeded(1);
  const std::vector<std::string_view> types = Place::actions().types();
  std::set<std::string> done;
  for (int step = 0; step < 4000; ++step) {
    wilds.light_fire();
    // Half of the steps buy, so that there is something to work with.
    const std::string_view type = random.one_in(2) ? Buy::action_type : random.pick(types);
    const std::vector<Offer> offers = Place::actions().offers(wilds.world, Role::builder, {type});
    const int before = wealth_of(wilds.world);
    if (!offers.empty() &&
        !Place::actions().perform(wilds.world, Role::builder, random.pick(offers).action)) {
      wilds.wait_for(Role::builder);
      ASSERT_LE(wealth_of(wilds.world), before) << type;
      done.emplace(type);
    }
  }
  EXPECT_THAT(done, testing::IsSupersetOf({"shop.sell", "item.craft", "crucible.smelt",
                                           "ingot.break", "tool.forge", "tool.melt",
                                           "cauldron.brew", "pan.serve", "pot.take"}));
}

}  // namespace
}  // namespace lw::wilds
