#include "village/housing.hpp"

#include "village/content.hpp"
#include "village/villagers.hpp"

namespace lw::village {
namespace {

void move_in(World& world, Villager& villager, const Building& house) {
  villager.home = house.at;
  send(world, villager, Errand::move_in, house.door());
}

Villager* find_grown_up_who_shares(World& world) {
  std::vector<Tile> homes_with_a_grown_up;
  for (Villager& villager : world.villagers) {
    if (!villager.home || plan_of(world, villager).is_child) {
      continue;
    }
    if (contains(homes_with_a_grown_up, *villager.home)) {
      return &villager;
    }
    homes_with_a_grown_up.push_back(*villager.home);
  }
  return nullptr;
}

}  // namespace

std::vector<const Villager*> residents_of(const World& world, const Building& house) {
  std::vector<const Villager*> residents;
  for (const Villager& villager : world.villagers) {
    if (villager.home == house.at) {
      residents.push_back(&villager);
    }
  }
  return residents;
}

int beds_in(const Building& house) {
  int beds = house.beds;
  for (const Furnishing& furnishing : house.furniture) {
    beds += find_furniture(furnishing.piece)->beds;
  }
  return beds;
}

bool is_lived_in(const World& world, const Building& house) {
  return find_by(world.villagers, &Villager::home, house.at) != nullptr;
}

bool has_piece(const Building& house, const std::string& piece) {
  return find_by(house.furniture, &Furnishing::piece, piece) != nullptr;
}

bool has_free_bed(const World& world) {
  return any_in(world.buildings, [&](const Building& house) {
    return length(residents_of(world, house)) < beds_in(house);
  });
}

bool is_cold(const World& world, const Building& house) {
  return house.warm_ticks == 0 && scenario_of(world).heating &&
         find_by(world.villagers, &Villager::home, house.at) != nullptr;
}

int free_spot_for(const Building& house, const std::string& piece, int wish) {
  const bool hangs = find_furniture(piece)->hangs;
  for (int offset = 0; offset < Furnishing::spots; ++offset) {
    const int spot = (wish + offset) % Furnishing::spots;
    const bool is_taken = any_in(house.furniture, [&](const Furnishing& other) {
      return other.spot == spot && other.piece != piece &&
             find_furniture(other.piece)->hangs == hangs;
    });
    if (!is_taken) {
      return spot;
    }
  }
  return wish;
}

void fill_free_beds(World& world) {
  for (const Building& house : world.buildings) {
    for (Villager& villager : world.villagers) {
      if (!villager.home && length(residents_of(world, house)) < beds_in(house)) {
        move_in(world, villager, house);
      }
    }
    if (house.beds > 0 && residents_of(world, house).empty()) {
      if (Villager* villager = find_grown_up_who_shares(world)) {
        move_in(world, *villager, house);
      }
    }
  }
}

}  // namespace lw::village
