// Anybody may place decorations, move whatever was placed, and name the animals. If a spot was
// taken in the meantime, the nearest free one is used.
#include "village/actions.hpp"
#include "village/ground.hpp"
#include "village/news.hpp"
#include "village/place.hpp"
#include "village/sheep.hpp"
#include "village/walking.hpp"

namespace lw::village {
namespace {

const Recipe* find_decoration(const std::string& kind) {
  return find_by(rules().ornaments.decorations, &Recipe::id, kind);
}

const Ornament* find_placed(const World& world, Tile at) {
  const Ornament* ornament = find_by(world.ornaments, &Ornament::at, at);
  return ornament != nullptr && ornament->is_placed ? ornament : nullptr;
}

Verdict has_spot_near(const World& world, Tile wish) {
  if (!world.map.contains(wish)) {
    return refuse(reason::no_such_choice);
  }
  return refuse_unless(ornament_spot_near(world, wish).has_value(), reason::no_room);
}

std::vector<PlaceOrnament> each_decoration(const World& world, Role role) {
  std::vector<PlaceOrnament> placings;
  for (const Recipe& decoration : rules().ornaments.decorations) {
    placings.push_back({world.players.at(role).walker.goal(), decoration.id});
  }
  return placings;
}

Verdict has_room_for_one_more(const World& world, const By<PlaceOrnament>& place) {
  if (find_decoration(place.kind) == nullptr) {
    return refuse(reason::no_such_choice);
  }
  if (length(world.ornaments) >= rules().ornaments.most) {
    return refuse(reason::no_room);
  }
  return has_spot_near(world, place.to);
}

Terms its_materials(const World& /*world*/, const By<PlaceOrnament>& place) {
  return {.costs = find_decoration(place.kind)->costs};
}

void set_down(World& world, const By<PlaceOrnament>& place) {
  const Tile spot = *ornament_spot_near(world, place.to);
  world.ornaments.push_back({place.kind, spot, true});
  report(world, place.role, {{"ornament", 1}});
  go_to_work(world, place.role, spot);
}

template <class Work>
std::vector<Work> everything_placed(const World& world, Role /*role*/) {
  std::vector<Work> works;
  for (const Ornament& ornament : world.ornaments) {
    if (!ornament.is_placed) {
      continue;
    }
    works.push_back({ornament.at});
    if constexpr (std::is_same_v<Work, MoveOrnament>) {
      works.back().to = ornament.at;
    }
  }
  return works;
}

Verdict is_movable(const World& world, const By<MoveOrnament>& move) {
  if (!world.map.contains(move.to)) {
    return refuse(reason::no_such_choice);
  }
  return refuse_unless(find_placed(world, move.at) != nullptr, reason::nothing_there);
}

void carry_over(World& world, const By<MoveOrnament>& move) {
  const Tile spot =
      move.to == move.at ? move.at : ornament_spot_near(world, move.to).value_or(move.at);
  find_by(world.ornaments, &Ornament::at, move.at)->at = spot;
  go_to_work(world, move.role, spot);
}

/// A keepsake is its villager's, and stays.
Verdict is_decoration(const World& world, const By<RemoveOrnament>& remove) {
  const Ornament* ornament = find_placed(world, remove.at);
  return refuse_unless(ornament != nullptr && find_decoration(ornament->kind) != nullptr,
                       reason::nothing_there);
}

Terms its_materials_back(const World& world, const By<RemoveOrnament>& remove) {
  return {.gives = find_decoration(find_placed(world, remove.at)->kind)->costs};
}

void put_away(World& world, const By<RemoveOrnament>& remove) {
  std::erase_if(world.ornaments, [&](const Ornament& each) { return each.at == remove.at; });
  go_to_work(world, remove.role, remove.at);
}

/// One name for each animal: the first that none of them has.
std::vector<NameAnimal> each_animal(const World& world, Role /*role*/) {
  const std::string* unused = first_in(rules().animal_names, [&](const std::string& name) {
    return !any_in(world.animal_names, [&](const auto& given) { return given.second == name; });
  });
  std::vector<NameAnimal> namings;
  for (const std::string& animal : animals_of(world)) {
    namings.push_back({animal, unused == nullptr ? rules().animal_names.front() : *unused});
  }
  return namings;
}

Verdict is_name_on_the_list(const World& world, const By<NameAnimal>& naming) {
  if (naming.name != naming.animal && !contains(rules().animal_names, naming.name)) {
    return refuse(reason::no_such_choice);
  }
  return refuse_unless(contains(animals_of(world), naming.animal), reason::nothing_there);
}

void give_name(World& world, const By<NameAnimal>& naming) {
  if (naming.name == naming.animal) {
    world.animal_names.erase(naming.animal);
  } else {
    world.animal_names[naming.animal] = naming.name;
  }
}

}  // namespace

void add_ornament_actions(Actions& actions) {
  actions.add<PlaceOrnament>({.who = Skill::anyone,
                              .candidates = each_decoration,
                              .check = has_room_for_one_more,
                              .terms = its_materials,
                              .apply = set_down});
  actions.add<MoveOrnament>({.who = Skill::anyone,
                             .candidates = everything_placed,
                             .check = is_movable,
                             .apply = carry_over});
  actions.add<RemoveOrnament>({.who = Skill::anyone,
                               .candidates = everything_placed,
                               .check = is_decoration,
                               .terms = its_materials_back,
                               .apply = put_away});
  actions.add<NameAnimal>({.who = Skill::anyone,
                           .candidates = each_animal,
                           .check = is_name_on_the_list,
                           .apply = give_name});
}

}  // namespace lw::village
