#include "wilds/party.hpp"

namespace lw::wilds {
namespace {

constexpr int tenths = 10;

}  // namespace

bool is_present(const World& world, Role role) {
  return contains(world.present, role);
}

void add_to_bag(World& world, const Goods& goods) {
  constexpr int most_coins = 1'000'000;
  for (const auto& [item, count] : goods) {
    const int most = item == coin ? most_coins : rules().goods.most_of_a_kind;
    world.bag[item] = std::min(world.held(item) + count, most);
  }
}

void take_from_bag(World& world, const std::string& item, int count) {
  if ((world.bag.at(item) -= count) == 0) {
    world.bag.erase(item);
  }
}

void gain(World& world, Role role, const Goods& goods) {
  if (!goods.empty()) {
    add_to_bag(world, goods);
    world.log.note({.what = Happening::gained, .who = role, .goods = goods});
  }
}

bool burn_a_tenth(World& world, int& tenths_left, const std::string& item) {
  if (tenths_left == 0) {
    if (world.held(item) == 0) {
      return false;
    }
    take_from_bag(world, item, 1);
    tenths_left = tenths;
  }
  --tenths_left;
  return true;
}

void maybe_keep_key(World& world, Role role, Lock lock) {
  if (Decimal(strength_of(world, Effect::lockpicking)).comes_up(world.random)) {
    gain(world, role, {{key_for(lock), 1}});
  }
}

int strength_of(const World& world, Effect effect) {
  return is_under(world, effect) ? rules().work.potions.strengths.at(effect) : 0;
}

bool is_under(const World& world, Effect effect) {
  return world.effects.contains(effect);
}

}  // namespace lw::wilds
