// Wheat is milled to the share asked for and baked. The bread goes in the basket for everybody.
#include "village/actions.hpp"
#include "village/content.hpp"
#include "village/ground.hpp"
#include "village/news.hpp"
#include "village/place.hpp"
#include "village/walking.hpp"

namespace lw::village {
namespace {

std::vector<BakeBread> the_next_share(const World& world, Role role) {
  const std::vector<int>& shares = rules().bakery.shares;
  const int baked = world.times_done(role, std::string(BakeBread::action_type));
  const int share = nth(shares, baked % length(shares));
  return {{.at = find_building(world, BuildingKind::mill)->at, .share = share, .ground = share}};
}

Verdict is_ground_as_asked(const World& world, const By<BakeBread>& bake) {
  const BakeryRules& bakery = rules().bakery;
  if (!contains(bakery.shares, bake.share)) {
    return refuse(reason::no_such_choice);
  }
  if (bake.ground < bake.share - bakery.leeway_percent ||
      bake.ground > bake.share + bakery.leeway_percent) {
    return refuse(reason::impossible_result);
  }
  return refuse_unless(is_building(world, bake.at, BuildingKind::mill), reason::nothing_there);
}

Terms wheat_for_bread(const World& /*world*/, const By<BakeBread>& /*bake*/) {
  return {.costs = rules().bakery.costs, .gives = rules().bakery.gives};
}

void stand_at_the_mill(World& world, const By<BakeBread>& bake) {
  report(world, bake.role, rules().bakery.gives);
  go_to_work(world, bake.role, bake.at);
}

int room_in_basket(const World& world, const std::string& food) {
  return rules().basket_limit - value_or_zero(world.basket, food);
}

/// Everything that the player holds and that fits. With nothing held, bread shows what is wanted.
std::vector<FillBasket> all_food_held(const World& world, Role role) {
  const Tile basket = find_building(world, BuildingKind::basket)->at;
  std::vector<FillBasket> fillings;
  for (const std::string& food : rules().foods) {
    const int count = std::min(Place::holding(world, role, food), room_in_basket(world, food));
    if (count > 0) {
      fillings.push_back({basket, food, count});
    }
  }
  if (fillings.empty()) {
    fillings.push_back({basket, rules().foods.front(), 1});
  }
  return fillings;
}

Verdict fits_in_basket(const World& world, const By<FillBasket>& fill) {
  if (!contains(rules().foods, fill.good) || fill.count < 1) {
    return refuse(reason::no_such_choice);
  }
  if (!is_building(world, fill.at, BuildingKind::basket)) {
    return refuse(reason::nothing_there);
  }
  return refuse_unless(fill.count <= room_in_basket(world, fill.good), reason::basket_full);
}

Terms the_food(const World& /*world*/, const By<FillBasket>& fill) {
  return {.costs = {{fill.good, fill.count}}};
}

void put_in_basket(World& world, const By<FillBasket>& fill) {
  world.basket[fill.good] += fill.count;
  report(world, fill.role, {{"basket", fill.count}});
  go_to_work(world, fill.role, fill.at);
}

}  // namespace

void add_bakery_actions(Actions& actions) {
  actions.add<BakeBread>({.who = Skill::baking,
                          .minigame = "mill",
                          .candidates = the_next_share,
                          .check = is_ground_as_asked,
                          .terms = wheat_for_bread,
                          .apply = stand_at_the_mill});
  actions.add<FillBasket>({.who = Skill::anyone,
                           .candidates = all_food_held,
                           .check = fits_in_basket,
                           .terms = the_food,
                           .apply = put_in_basket});
}

}  // namespace lw::village
