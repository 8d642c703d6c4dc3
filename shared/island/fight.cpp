#include "island/fight.hpp"

#include "island/bag.hpp"
#include "island/clock.hpp"
#include "island/company.hpp"
#include "island/prowess.hpp"
#include "island/threat.hpp"
#include "island/wounds.hpp"

namespace lw::island {
namespace {

int right_edge() {
  return rules().danger.fights.field - 1;
}

/// The playing fighters who stand closest to the animal.
Roles front_line(const World& world, const Fight& fight) {
  Roles front;
  int foremost = 0;
  for (const auto& [role, fighter] : fight.fighters) {
    if (is_playing(world, role) && fighter.at >= foremost) {
      front.resize(fighter.at > foremost ? 0 : front.size());
      front.push_back(role);
      foremost = fighter.at;
    }
  }
  return front;
}

Part draw_part_hit(Random& random, const Body& body) {
  return draw_weighted(random, all_values<Part>(), [&](Part part) {
    return has_wound(body, part, Wound::missing) ? 0 : rules().body.parts.at(part).hit_percent;
  });
}

void bite(World& world, const Animal& animal, Role role, const Fighter& fighter) {
  Castaway& castaway = world.castaways.at(role);
  if (!world.random.percent(animal.attack.accuracy)) {
    castaway.log.note({Happening::dodged, animal.id});
    return;
  }
  const int rolled = damage_range(animal.attack.damage).draw(world.random);
  const int damage = std::max(0, rolled - armor_of(castaway, fighter.is_protecting));
  const Part part = draw_part_hit(world.random, castaway.body);
  castaway.log.note({Happening::was_hit, name_of(part), damage});

  const Decimal health = castaway.body.parts.at(part).health;
  const bool is_spared = health >= rules().danger.fights.spared_from_health;
  hurt(castaway, part, is_spared ? std::min<Decimal>(damage, health - 1) : damage);
  if (damage > 0 && world.random.percent(animal.bleed_chance)) {
    cause_bleeding(castaway, part, Severity::light);
  }
  wear_down_clothes(castaway, 1);
}

/// A fighter who is not playing gives way, so that nobody ends up behind the animal.
void move_animal(Fight& fight, int to) {
  fight.at = to;
  for (auto& [role, fighter] : fight.fighters) {
    fighter.at = std::min(fighter.at, to - 1);
  }
}

void wander(Random& random, Fight& fight, int distance) {
  if (!random.percent(rules().danger.fights.wander_chance)) {
    return;
  }
  const int step = random.one_in(2) ? 1 : -1;
  if (fight.at + step <= right_edge() && distance + step > 0) {
    move_animal(fight, fight.at + step);
  }
}

void take_animals_turn(World& world, const std::string& location, const Roles& front) {
  std::optional<Fight>& fight = world.sites.at(location).fight;
  const Animal& animal = *find_animal(fight->animal);
  const int distance = fight->at - fight->fighters.at(front.front()).at;
  fight->has_seen |= distance <= animal.vision;

  if (!fight->has_seen) {
    if (animal.pattern == Pattern::flee || animal.pattern == Pattern::fight) {
      wander(world.random, *fight, distance);
    }
  } else if (is_running(animal, *fight)) {
    if (++fight->at > right_edge()) {
      tell_those_at(world, location, {Happening::lost_it, animal.id});
      fight.reset();
    }
  } else if (distance == 1 && animal.pattern != Pattern::passive) {
    const Role target = world.random.pick(front);
    bite(world, animal, target, fight->fighters.at(target));
  } else if (animal.pattern == Pattern::fight) {
    move_animal(*fight, fight->at - 1);
  }
}

}  // namespace

bool is_running(const Animal& animal, const Fight& fight) {
  const Decimal low = Decimal(animal.health).percent(rules().danger.fights.runs_at_health_percent);
  return animal.pattern == Pattern::flee ||
         (animal.pattern == Pattern::fight && fight.health <= low);
}

bool is_under_way(const World& world, const std::optional<Fight>& fight) {
  return fight && !front_line(world, *fight).empty();
}

void confront(World& world, Role role, const Animal& animal) {
  const int margin = rules().danger.fights.start_from_edge;
  std::optional<Fight>& fight = world.site_of(role).fight;
  if (!fight) {
    fight = Fight{.animal = animal.id, .health = animal.health, .at = right_edge() - margin};
  }
  fight->fighters[role] = {.at = std::min(margin, fight->at - 1)};
  world.castaways.at(role).log.note({Happening::met, fight->animal});
}

void raid(World& world, const std::string& location, const Animal& prowler, int appetite) {
  Roles there = world.roles;
  std::erase_if(there, [&](Role role) { return !is_at(world, role, location); });
  for (const Role role : there) {
    end_task(world, role);
  }
  // The field may be taken, by broken-off tracking or by the fight of somebody who is away.
  std::optional<Fight>& fight = world.sites.at(location).fight;
  if (there.empty() || fight) {
    rob(world, location, prowler.id, appetite);
    return;
  }
  for (const Role role : there) {
    confront(world, role, prowler);
  }
  fight->appetite = appetite;
}

void leave_fight(World& world, Role role) {
  if (fight_of(world, role) == nullptr) {
    return;
  }
  std::optional<Fight>& fight = world.site_of(role).fight;
  fight->fighters.erase(role);
  if (fight->fighters.empty()) {
    if (fight->appetite > 0) {
      rob(world, world.castaways.at(role).location, fight->animal, fight->appetite);
    }
    fight.reset();
  }
}

void let_animals_act(World& world) {
  const auto has_yet_to_act = [&](const auto& fighter) {
    return is_playing(world, fighter.first) && !fighter.second.has_acted;
  };
  for (auto& [location, site] : world.sites) {
    const Roles front = site.fight ? front_line(world, *site.fight) : Roles{};
    if (front.empty() || any_in(site.fight->fighters, has_yet_to_act)) {
      continue;
    }
    take_animals_turn(world, location, front);
    if (site.fight) {
      for (auto& [role, fighter] : site.fight->fighters) {
        fighter = {.at = fighter.at};
      }
    }
  }
}

void take_quarry(World& world, Role role, const Animal& animal) {
  Goods reward;
  for (const auto& [item, amount] : animal.reward) {
    reward[item] = amount.draw(world.random);
  }
  if (animal.trail_chance > 0) {
    int& population = world.stocks.at(rules().danger.population).left;
    population = std::max(0, population - 1);
  }
  world.castaways.at(role).log.note(
      {.what = Happening::killed, .about = animal.id, .goods = reward});
  add_to_bag(world, role, reward);
}

}  // namespace lw::island
