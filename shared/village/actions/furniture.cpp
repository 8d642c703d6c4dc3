// Anybody can furnish a house with each piece once, and move the pieces about for nothing.
#include "village/actions.hpp"
#include "village/ground.hpp"
#include "village/housing.hpp"
#include "village/news.hpp"
#include "village/place.hpp"
#include "village/walking.hpp"

namespace lw::village {
namespace {

std::vector<FurnishHouse> each_piece_for_each_house(const World& world, Role /*role*/) {
  std::vector<FurnishHouse> furnishings;
  for (const Building& house : world.buildings) {
    for (const FurnitureRules& piece : rules().furniture) {
      furnishings.push_back({house.at, piece.id, free_spot_for(house, piece.id, 0)});
    }
  }
  return furnishings;
}

template <class Placing>
Verdict is_spot_in_house(const World& world, const Placing& placing) {
  if (find_furniture(placing.piece) == nullptr || placing.spot < 0 ||
      placing.spot >= Furnishing::spots) {
    return refuse(reason::no_such_choice);
  }
  return refuse_unless(is_building(world, placing.at, BuildingKind::house), reason::nothing_there);
}

Verdict lacks_piece(const World& world, const By<FurnishHouse>& furnish) {
  if (Verdict refusal = is_spot_in_house(world, furnish)) {
    return refusal;
  }
  const Building& house = *find_by(world.buildings, &Building::at, furnish.at);
  return refuse_unless(!has_piece(house, furnish.piece), reason::already_so);
}

Terms the_materials(const World& /*world*/, const By<FurnishHouse>& furnish) {
  return {.costs = find_furniture(furnish.piece)->costs};
}

void bring_piece_in(World& world, const By<FurnishHouse>& furnish) {
  Building& house = *find_by(world.buildings, &Building::at, furnish.at);
  house.furniture.push_back({furnish.piece, free_spot_for(house, furnish.piece, furnish.spot)});
  fill_free_beds(world);
  report(world, furnish.role, {{"furniture", 1}});
  go_to_work(world, furnish.role, furnish.at);
}

std::vector<MoveFurniture> each_piece_one_spot_on(const World& world, Role /*role*/) {
  std::vector<MoveFurniture> moves;
  for (const Building& house : world.buildings) {
    for (const auto& [piece, spot] : house.furniture) {
      moves.push_back({house.at, piece, (spot + 1) % Furnishing::spots});
    }
  }
  return moves;
}

Verdict holds_piece(const World& world, const By<MoveFurniture>& move) {
  if (Verdict refusal = is_spot_in_house(world, move)) {
    return refusal;
  }
  const Building& house = *find_by(world.buildings, &Building::at, move.at);
  return refuse_unless(has_piece(house, move.piece), reason::nothing_there);
}

/// What was in the way changes places with it.
void move_piece(World& world, const By<MoveFurniture>& move) {
  std::vector<Furnishing>& furniture = find_by(world.buildings, &Building::at, move.at)->furniture;
  Furnishing& moved = *find_by(furniture, &Furnishing::piece, move.piece);
  for (Furnishing& other : furniture) {
    if (other.spot == move.spot &&
        find_furniture(other.piece)->hangs == find_furniture(move.piece)->hangs) {
      other.spot = moved.spot;
    }
  }
  moved.spot = move.spot;
}

}  // namespace

void add_furniture_actions(Actions& actions) {
  actions.add<FurnishHouse>({.who = Skill::anyone,
                             .minigame = "furnish",
                             .candidates = each_piece_for_each_house,
                             .check = lacks_piece,
                             .terms = the_materials,
                             .apply = bring_piece_in});
  actions.add<MoveFurniture>({.who = Skill::anyone,
                              .candidates = each_piece_one_spot_on,
                              .check = holds_piece,
                              .apply = move_piece});
}

}  // namespace lw::village
