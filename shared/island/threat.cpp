#include "island/threat.hpp"

#include "island/camp.hpp"
#include "island/company.hpp"
#include "island/fight.hpp"

namespace lw::island {
namespace {

bool is_food(const Lot& lot) {
  const std::optional<Meal>& meal = item_of(lot).meal;
  return meal && meal->group;
}

std::vector<Pile*> piles_within_reach(World& world, const std::string& location) {
  Site& site = world.sites.at(location);
  std::vector<Pile*> piles{&site.piles.at(Spot::ground), &site.piles.at(Spot::storage)};
  for (auto& [role, castaway] : world.castaways) {
    if (is_at(world, role, location)) {
      piles.push_back(&castaway.bag);
    }
  }
  return piles;
}

int food_at(World& world, const std::string& location) {
  int food = 0;
  for (const Pile* pile : piles_within_reach(world, location)) {
    for (const Lot& lot : *pile) {
      food += is_food(lot) ? lot.count : 0;
    }
  }
  return food;
}

void announce_tiers(World& world) {
  int number = 0;
  for (const Tier& tier : rules().danger.tiers) {
    ++number;
    if (world.day() == tier.from_day - 1) {
      tell_everyone(world, {Happening::threat_nears, tier.prowler, number});
    } else if (world.day() == tier.from_day) {
      tell_everyone(world, {Happening::threat_rose, tier.prowler, number});
    }
  }
}

/// It goes where there is most to eat, of the locations that do not keep it off.
void send_prowler(World& world, const Tier& tier) {
  const std::string* goal = nullptr;
  int most_food = 0;
  for (const auto& [location, site] : world.sites) {
    const int food = is_under_way(world, site.fight) ? 0 : food_at(world, location);
    if (food > 0 && defence_of(site) >= tier_of(world)) {
      tell_those_at(world, location, {Happening::kept_off, tier.prowler});
    } else if (food > most_food) {
      most_food = food;
      goal = &location;
    }
  }
  if (goal != nullptr) {
    raid(world, *goal, *find_animal(tier.prowler), tier.appetite);
  }
}

}  // namespace

int tier_of(const World& world) {
  return count_in(rules().danger.tiers,
                  [&](const Tier& tier) { return world.day() >= tier.from_day; });
}

void raise_threats(World& world) {
  const DangerRules& danger = rules().danger;
  if (world.minute % minutes_per_hour != 0) {
    return;
  }
  if (world.hour() == danger.warning_hour) {
    announce_tiers(world);
  }
  if (world.hour() == danger.prowl_hour && tier_of(world) > 0) {
    const Tier& tier = nth(danger.tiers, tier_of(world) - 1);
    if (world.random.percent(tier.prowl_chance)) {
      send_prowler(world, tier);
    }
  }
}

void rob(World& world, const std::string& location, const std::string& prowler, int appetite) {
  Goods taken;
  for (Pile* pile : piles_within_reach(world, location)) {
    while (total_of(taken) < appetite && any_in(*pile, is_food)) {
      ++taken[take(*pile, {first_in(*pile, is_food)->item}).item];
    }
  }
  tell_everyone(world, {.what = Happening::robbed, .about = prowler, .goods = taken});
}

void batter_buildings(World& world) {
  const int tier = tier_of(world);
  for (auto& [location, site] : world.sites) {
    if (figure_on(site, Plot::fence, &Building::defence) >= tier) {
      continue;
    }
    for (auto& [plot, standing] : site.built) {
      const bool is_too_weak = find_building(standing.building)->withstands.value_or(tier) < tier;
      if (is_too_weak && !standing.is_damaged &&
          world.random.percent(nth(rules().danger.tiers, tier - 1).damage_chance)) {
        standing.is_damaged = true;
        tell_everyone(world, {Happening::storm_damage, standing.building});
      }
    }
  }
}

}  // namespace lw::island
