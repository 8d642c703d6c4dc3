// Shops and services. Once found, they can be used from anywhere.
#include "wilds/body.hpp"
#include "wilds/jobs.hpp"
#include "wilds/lore.hpp"
#include "wilds/notebook.hpp"
#include "wilds/prices.hpp"

namespace lw::wilds {
namespace {

/// Nothing for what is no item, and for coins.
std::optional<Shop> shop_for(const std::string& id) {
  const std::optional<Item> item = item_named(id);
  return item ? worth_of(*item).shop : std::nullopt;
}

std::vector<Buy> each_ware(const World& world, Role /*role*/) {
  std::vector<Buy> all;
  for (const Shop shop : world.shops) {
    for (const std::string& item : stock_of(world, shop)) {
      all.push_back({{item}});
    }
  }
  return all;
}

Verdict is_for_sale(const World& world, const By<Buy>& act) {
  const std::optional<Shop> shop = shop_for(act.item);
  return can_visit_town(
      world, act.role,
      shop && contains(world.shops, *shop) && contains(stock_of(world, *shop), act.item));
}

Terms buying_terms(const World& world, const By<Buy>& act) {
  return {.costs = {{coin, price_to_buy(world, *item_named(act.item))}}, .gives = {{act.item, 1}}};
}

constexpr Work<Buy> buying{.manner = Manner::in_passing,
                           .candidates = each_ware,
                           .check = is_for_sale,
                           .terms = buying_terms};

Verdict has_buyer(const World& world, const By<Sell>& act) {
  const std::optional<Shop> shop = shop_for(act.item);
  return can_visit_town(world, act.role, shop && contains(world.shops, *shop));
}

Terms selling_terms(const World& world, const By<Sell>& act) {
  return {.costs = {{act.item, 1}}, .gives = {{coin, price_to_sell(world, *item_named(act.item))}}};
}

constexpr Work<Sell> selling{.manner = Manner::in_passing,
                             .candidates = each_item_in_bag<Sell>,
                             .check = has_buyer,
                             .terms = selling_terms};

Verdict has_secrets(const World& world, const By<Analyse>& act) {
  const std::optional<Ingredient> ingredient = as<Ingredient>(act.item);
  if (Verdict refusal = can_visit_town(world, act.role,
                                       ingredient && contains(world.services, Service::analysis))) {
    return refusal;
  }
  const std::size_t known =
      value_or_zero(world.notebook.effects, id_of(ingredient->specimen)).size();
  return refuse_unless(known < effects_of(world, ingredient->specimen).size(), reason::no_need);
}

Terms analysis_terms(const World& world, const By<Analyse>& act) {
  return {.needs = {{act.item, 1}}, .costs = {{coin, fee_for(world, Service::analysis)}}};
}

void analyse(World& world, const By<Analyse>& act) {
  const Specimen specimen = as<Ingredient>(act.item)->specimen;
  for (const Effect effect : effects_of(world, specimen)) {
    learn(world, specimen, effect);
  }
}

constexpr Work<Analyse> analysing{.manner = Manner::in_passing,
                                  .candidates = each_item_in_bag<Analyse>,
                                  .check = has_secrets,
                                  .terms = analysis_terms,
                                  .finish = analyse};

std::vector<Specimen> unstudied(const World& world) {
  std::vector<Specimen> specimens;
  for (const Feature& feature : world.room().features) {
    if (feature.specimen && !feature.is_gone) {
      specimens.push_back(*feature.specimen);
    }
  }
  for (const Site& site : world.sites) {
    if (site.kind == Landmark::nest) {
      specimens.push_back(monster_at(world, site));
    }
  }
  std::erase_if(specimens, [&](const Specimen& each) {
    return contains(world.notebook.studied, id_of(each));
  });
  return specimens;
}

Verdict has_something_to_scan(const World& world, const By<Scan>& act) {
  const Verdict refusal =
      can_visit_town(world, act.role, contains(world.services, Service::scanning));
  return refusal ? refusal : refuse_unless(!unstudied(world).empty(), reason::no_need);
}

Terms scanning_terms(const World& world, const By<Scan>& /*act*/) {
  return {.costs = {{coin, fee_for(world, Service::scanning)}}};
}

void scan(World& world, const By<Scan>& /*act*/) {
  for (const Specimen& specimen : unstudied(world)) {
    study(world, specimen);
  }
}

constexpr Work<Scan> scanning{.manner = Manner::in_passing,
                              .candidates = just_one<Scan>,
                              .check = has_something_to_scan,
                              .terms = scanning_terms,
                              .finish = scan};

}  // namespace

Verdict can_visit_town(const World& world, Role role, bool is_found) {
  if (!is_found) {
    return refuse(reason::nothing_there);
  }
  return refuse_unless(world.travellers.at(role).health > 0, reason::no_health);
}

void add_town_actions(Actions& actions) {
  actions.add<Buy, buying>();
  actions.add<Sell, selling>();
  actions.add<Analyse, analysing>();
  actions.add<Scan, scanning>();
}

}  // namespace lw::wilds
