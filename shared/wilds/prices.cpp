#include "wilds/prices.hpp"

#include "wilds/lore.hpp"
#include "wilds/party.hpp"
#include "wilds/tools.hpp"

namespace lw::wilds {
namespace {

struct Appraiser {
  const GoodsRules& goods = rules().goods;

  Worth operator()(const Plain& plain) const {
    const Supply* supply = find_supply(plain.id);
    return supply == nullptr ? Worth{find_food(plain.id)->value, Shop::grocer}
                             : Worth{supply->value, supply->shop};
  }
  Worth operator()(const Raw& /*raw*/) const { return {goods.raw_value, Shop::curios}; }
  Worth operator()(const Ingredient& /*ingredient*/) const {
    return {goods.ingredient_value, Shop::apothecary};
  }
  Worth operator()(const Ore& ore) const { return {find_metal(ore.metal)->value, Shop::smith}; }
  Worth operator()(const Ingot& ingot) const { return {alloy_of(ingot).value, Shop::smith}; }
  Worth operator()(const Dish& dish) const { return {find_food(dish.food)->value, Shop::grocer}; }
  Worth operator()(const Potion& /*potion*/) const {
    return {goods.potion_value, Shop::apothecary};
  }
};

int markup_of(const World& world) {
  return raised(rules().goods.trade.markup_percent, -strength_of(world, Effect::haggling));
}

int with_markup(const World& world, Decimal value) {
  return value.percent(100 + markup_of(world)).ceiling();
}

}  // namespace

Worth worth_of(const Item& item) {
  return std::visit(Appraiser{}, item);
}

std::vector<std::string> stock_of(const World& world, Shop shop) {
  const GoodsRules& goods = rules().goods;
  std::vector<std::string> stock =
      shop == Shop::apothecary ? apothecarys_stock(world) : std::vector<std::string>{};
  for (const Supply& supply : goods.supplies) {
    if (supply.shop == shop && !supply.is_rare) {
      stock.push_back(supply.id);
    }
  }
  for (int index = 0; shop == Shop::grocer && index < length(goods.foods); ++index) {
    stock.push_back(nth(goods.foods, index).id);
  }
  for (int index = 0; shop == Shop::smith && index < goods.trade.ores_in_stock; ++index) {
    stock.push_back(id_of(Ore{nth(goods.metals, index).id}));
  }
  return stock;
}

int price_to_buy(const World& world, const Item& item) {
  return with_markup(world, worth_of(item).value);
}

int price_to_sell(const World& world, const Item& item) {
  return raised(worth_of(item).value, -markup_of(world));
}

int price_to_repair(const World& world, const Tool& tool) {
  const Decimal lost = metal_of(tool).hardness - tool.durability;
  return with_markup(world, lost / rules().goods.trade.durability_per_coin);
}

int fee_for(const World& world, Service service) {
  return raised(rules().goods.trade.fees.at(service), -strength_of(world, Effect::patronage));
}

int fare_of(const World& world) {
  return raised(rules().landmarks.routes.fare, -strength_of(world, Effect::wayfaring));
}

}  // namespace lw::wilds
