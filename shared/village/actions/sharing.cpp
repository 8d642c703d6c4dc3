// Players give each other goods, whether or not the other one is there, and take what the
// villagers have gathered.
#include "village/actions.hpp"
#include "village/content.hpp"
#include "village/ground.hpp"
#include "village/news.hpp"
#include "village/place.hpp"
#include "village/walking.hpp"

namespace lw::village {
namespace {

/// One of each good held, and all of it.
std::vector<GiveGoods> one_or_all(const World& world, Role role) {
  std::vector<GiveGoods> gifts;
  for (const Role partner : world.roles) {
    for (const std::string& good : rules().goods) {
      const int held = Place::holding(world, role, good);
      if (held > 0) {
        gifts.push_back({partner, good, 1});
      }
      if (held > 1) {
        gifts.push_back({partner, good, held});
      }
    }
  }
  return gifts;
}

Verdict partner_can_take_it(const World& world, const By<GiveGoods>& give) {
  const bool is_partner = give.to != give.role && contains(world.roles, give.to);
  if (!is_partner || !contains(rules().goods, give.good) || give.count < 1) {
    return refuse(reason::no_such_choice);
  }
  const int room = rules().stock_limit - Place::holding(world, give.to, give.good);
  return refuse_unless(give.count <= room, reason::partner_full);
}

Terms the_gift(const World& /*world*/, const By<GiveGoods>& give) {
  return {.costs = {{give.good, give.count}}};
}

void hand_over(World& world, const By<GiveGoods>& give) {
  Place::adjust(world, give.to, give.good, give.count);
  if (!contains(world.present, give.to)) {
    add_up(world.players.at(give.to).missed[source::gifts], {{give.good, give.count}});
  }
}

std::vector<TakeFromPile> each_good(const World& world, Role /*role*/) {
  std::vector<TakeFromPile> takings;
  for (const std::string& good : rules().goods) {
    takings.push_back({find_building(world, BuildingKind::pile)->at, good});
  }
  return takings;
}

Verdict lies_on_pile(const World& world, const By<TakeFromPile>& take) {
  return refuse_unless(
      is_building(world, take.at, BuildingKind::pile) && value_or_zero(world.pile, take.good) > 0,
      reason::nothing_there);
}

Terms all_of_that_good(const World& world, const By<TakeFromPile>& take) {
  return {.gives = {{take.good, world.pile.at(take.good)}}};
}

void clear_from_pile(World& world, const By<TakeFromPile>& take) {
  world.pile.erase(take.good);
  go_to_work(world, take.role, take.at);
}

Verdict carries_something(const World& world, const By<TakeFromArms>& take) {
  const Villager* villager = find_by(world.villagers, &Villager::id, take.id);
  return refuse_unless(villager != nullptr && total_of(villager->arms) > 0, reason::nothing_there);
}

Terms the_armful(const World& world, const By<TakeFromArms>& take) {
  return {.gives = find_by(world.villagers, &Villager::id, take.id)->arms};
}

void empty_arms(World& world, const By<TakeFromArms>& take) {
  Villager& villager = *find_by(world.villagers, &Villager::id, take.id);
  villager.arms.clear();
  go_to_work(world, take.role, villager.walker.at);
}

}  // namespace

void add_sharing_actions(Actions& actions) {
  actions.add<GiveGoods>({.who = Skill::anyone,
                          .candidates = one_or_all,
                          .check = partner_can_take_it,
                          .terms = the_gift,
                          .apply = hand_over});
  actions.add<TakeFromPile>({.who = Skill::anyone,
                             .candidates = each_good,
                             .check = lies_on_pile,
                             .terms = all_of_that_good,
                             .apply = clear_from_pile});
  actions.add<TakeFromArms>({.who = Skill::anyone,
                             .candidates = every_villager,
                             .check = carries_something,
                             .terms = the_armful,
                             .apply = empty_arms});
}

}  // namespace lw::village
