// Buying and selling. A shop never runs out.
#include "coast/ground.hpp"
#include "coast/place.hpp"

namespace lw::coast {
namespace {

std::vector<Buy> everything_on_sale(const World& /*world*/, Role /*role*/) {
  std::vector<Buy> purchases;
  for (const Person& person : rules().people) {
    for (const auto& [item, price] : person.sells) {
      purchases.push_back({person.id, item});
    }
  }
  return purchases;
}

Verdict is_on_sale(const World& world, const By<Buy>& buy) {
  const Person* seller = find_person(buy.id);
  if (seller == nullptr || !seller->sells.contains(buy.item)) {
    return refuse(reason::nothing_there);
  }
  return is_near(world.players.at(buy.role), buy.id);
}

Terms at_its_price(const World& /*world*/, const By<Buy>& buy) {
  return {.costs = {{coin, find_person(buy.id)->sells.at(buy.item)}}, .gives = {{buy.item, 1}}};
}

std::vector<Sell> everything_to_sell(const World& world, Role role) {
  std::vector<Sell> sales;
  const Person& buyer = *find_by(rules().people, &Person::buys, true);
  for (const auto& [item, count] : world.players.at(role).kit.everything()) {
    sales.push_back({buyer.id, item, count});
  }
  return sales;
}

Verdict is_wanted(const World& world, const By<Sell>& sell) {
  const Person* buyer = find_person(sell.id);
  if (Verdict bad = is_amount(sell.item, sell.count)) {
    return bad;
  }
  if (buyer == nullptr || !buyer->buys || !find_item(sell.item)->value) {
    return refuse(reason::not_wanted);
  }
  return is_near(world.players.at(sell.role), sell.id);
}

Terms at_its_value(const World& /*world*/, const By<Sell>& sell) {
  return {.costs = {{sell.item, sell.count}},
          .gives = {{coin, *find_item(sell.item)->value * sell.count}}};
}

}  // namespace

void add_shop_actions(Actions& actions) {
  actions.add<Buy>({.candidates = everything_on_sale,
                    .check = is_on_sale,
                    .terms = at_its_price,
                    .apply = nothing_more<Buy>});
  actions.add<Sell>({.candidates = everything_to_sell,
                     .check = is_wanted,
                     .terms = at_its_value,
                     .apply = nothing_more<Sell>});
}

}  // namespace lw::coast
