#include "village/guide/supply.hpp"

#include "village/ground.hpp"
#include "village/place.hpp"

namespace lw::village {
namespace {

/// Before anybody is hungry, the basket is topped up to this, or to a meal for every other
/// villager.
constexpr int comfortable_meals = 6;

/// The ready thing that is nearest to the player, or null.
template <class Thing, class Test>
const Thing* nearest(const World& world, Role role, const std::vector<Thing>& things,
                     Test is_ready) {
  const Tile here = world.players.at(role).walker.goal();
  const Thing* best = nullptr;
  for (const Thing& thing : things) {
    const bool is_nearer =
        best == nullptr || squared_distance(thing.at, here) < squared_distance(best->at, here);
    if (is_nearer && is_ready(thing)) {
      best = &thing;
    }
  }
  return best;
}

template <class Work>
std::optional<Offer> on_plot(const World& world, Role role, PlotStage stage) {
  const Plot* plot = find_by(world.plots, &Plot::stage, stage);
  return plot == nullptr ? std::nullopt
                         : std::optional(offer_for(world, role, make_action(Work{plot->at})));
}

std::optional<Offer> tend_field(const World& world, Role role) {
  const std::optional<Offer> sow = on_plot<SowPlot>(world, role, PlotStage::bare);
  return sow ? sow : on_plot<WaterPlot>(world, role, PlotStage::sown);
}

std::optional<Offer> on_tree(const World& world, Role role, std::string_view type,
                             const Tree* tree) {
  if (tree == nullptr) {
    return std::nullopt;
  }
  return Place::actions().offers(world, role, {type, RawJson{encode(tree->at)}}).front();
}

std::optional<Offer> fell(const World& world, Role role) {
  const auto is_grown = [](const Tree& tree) { return tree.stage == TreeStage::grown; };
  // The trees between the houses are there to be looked at, so they go last.
  const Tree* wild = nearest(world, role, world.trees, [&](const Tree& tree) {
    return is_grown(tree) && world.map.is(tree.at, Terrain::forest);
  });
  const Tree* tree = wild != nullptr ? wild : nearest(world, role, world.trees, is_grown);
  return on_tree(world, role, FellTree::action_type, tree);
}

std::optional<Offer> plant(const World& world, Role role) {
  const auto is_stump = [](const Tree& tree) { return tree.stage == TreeStage::stump; };
  return on_tree(world, role, PlantTree::action_type, nearest(world, role, world.trees, is_stump));
}

std::optional<Offer> take_stone(const World& world, Role role) {
  const Rock* rock =
      nearest(world, role, world.rocks, [](const Rock& each) { return each.stones > 0; });
  return rock == nullptr ? std::nullopt
                         : std::optional(offer_for(world, role, make_action(TakeStone{rock->at})));
}

std::optional<Offer> farm(const World& world, Role role) {
  const std::optional<Offer> reap = on_plot<ReapPlot>(world, role, PlotStage::ripe);
  return reap ? reap : tend_field(world, role);
}

/// With no fleece ready, meeting a wish brings the next one closer.
std::optional<Offer> shear(const World& world, Role role) {
  const std::vector<Offer> cares = offers_of(world, role, CareForSheep::action_type);
  const Offer* shearing =
      first_in(cares, [](const Offer& care) { return !care.terms.gives.empty(); });
  if (shearing != nullptr) {
    return *shearing;
  }
  return cares.empty() ? std::nullopt : std::optional(cares.front());
}

template <class Work>
std::optional<Offer> the_only(const World& world, Role role) {
  return offers_of(world, role, Work::action_type).front();
}

struct Source {
  std::string_view good;
  Skill skill;
  std::optional<Offer> (*work)(const World&, Role);
};

constexpr std::array sources{
    Source{"wood", Skill::felling, fell},
    Source{"planks", Skill::sawing, the_only<SawWood>},
    Source{"stone", Skill::anyone, take_stone},
    Source{"wheat", Skill::farming, farm},
    Source{"bread", Skill::baking, the_only<BakeBread>},
    Source{"fish", Skill::fishing, the_only<CatchFish>},
    Source{"wool", Skill::caring, shear},
};

/// Stations are the source of every good that is not a staple.
const StationRules& station_for(const std::string& good) {
  return *first_in(rules().stations,
                   [&](const StationRules& station) { return station.gives.contains(good); });
}

template <class Test>
std::optional<Offer> at_nearest_station(const World& world, Role role, Test is_wanted) {
  const Station* station = nearest(world, role, world.stations, [&](const Station& each) {
    return each.ticks_left == 0 && is_wanted(rules_of(each));
  });
  if (station == nullptr) {
    return std::nullopt;
  }
  return offer_for(world, role, work_at(*station));
}

/// Not at an animal that only helps out, or the player would first be sent for its food.
std::optional<Offer> at_station(const World& world, Role role, const std::string& good) {
  const bool comes_from_animals = station_for(good).is_animal;
  return at_nearest_station(world, role, [&](const StationRules& station) {
    return station.gives.contains(good) && station.is_animal == comes_from_animals;
  });
}

/// An animal, or the net, is glad to help with a good if the player has what it takes.
std::optional<Offer> with_help(const World& world, Role role, const std::string& good) {
  const std::optional<Offer> offer = at_nearest_station(
      world, role, [&](const StationRules& station) { return station.gives.contains(good); });
  return offer && !offer->refusal ? offer : std::nullopt;
}

std::optional<Offer> if_allowed(const std::optional<Offer>& offer) {
  return offer && !offer->refusal ? offer : std::nullopt;
}

std::optional<Offer> already_gathered(const World& world, Role role, const std::string& good) {
  std::vector<Action> takings;
  if (value_or_zero(world.pile, good) > 0) {
    takings.push_back(
        make_action(TakeFromPile{find_building(world, BuildingKind::pile)->at, good}));
  }
  for (const Villager& villager : world.villagers) {
    if (villager.arms.contains(good)) {
      takings.push_back(make_action(TakeFromArms{villager.id}));
    }
  }
  for (const Action& taking : takings) {
    if (std::optional<Offer> offer = if_allowed(offer_for(world, role, taking))) {
      return offer;
    }
  }
  return std::nullopt;
}

/// The offer itself, or else a step towards a good that it is short of.
std::optional<Offer> or_what_it_lacks(const World& world, Role role,
                                      const std::optional<Offer>& offer) {
  if (!offer || !offer->refusal) {
    return offer;
  }
  for (const Shortfall& missing : offer->refusal->missing) {
    if (std::optional<Offer> step = obtain(world, role, missing.good)) {
      return step;
    }
  }
  return std::nullopt;
}

std::optional<Offer> tend_or_fetch_water(const World& world, Role role) {
  return or_what_it_lacks(world, role, tend_field(world, role));
}

std::optional<Offer> fetch_food(const World& world, Role role) {
  if (total_of(world.basket) < std::max(comfortable_meals, length(world.villagers) / 2)) {
    for (const std::string& food : rules().foods) {
      if (std::optional<Offer> offer = obtain(world, role, food)) {
        return offer;
      }
    }
  }
  return std::nullopt;
}

template <class Work>
std::optional<Offer> any_allowed(const World& world, Role role) {
  return first_allowed(world, role, Work::action_type);
}

constexpr std::array chores{any_allowed<FillBasket>, any_allowed<CareForSheep>, tend_or_fetch_water,
                            fetch_food, plant};

}  // namespace

Action work_at(const Station& station) {
  return rules_of(station).is_craft() ? make_action(CraftGoods{station.at, station.kind})
                                      : make_action(WorkStation{station.at, station.kind});
}

Skill skill_for(const std::string& good) {
  const Source* source = find_by(sources, &Source::good, good);
  return source == nullptr ? station_for(good).who : source->skill;
}

std::optional<Offer> source_of(const World& world, Role role, const std::string& good) {
  const Source* source = find_by(sources, &Source::good, good);
  return source == nullptr ? at_station(world, role, good) : source->work(world, role);
}

std::optional<Offer> obtain(const World& world, Role role, const std::string& good) {
  if (std::optional<Offer> gathered = already_gathered(world, role, good)) {
    return gathered;
  }
  if (std::optional<Offer> helped = with_help(world, role, good)) {
    return helped;
  }
  if (!Place::may(world, role, skill_for(good))) {
    return std::nullopt;
  }
  return or_what_it_lacks(world, role, source_of(world, role, good));
}

std::optional<Offer> chore(const World& world, Role role) {
  for (const auto find : chores) {
    if (std::optional<Offer> offer = if_allowed(find(world, role))) {
      return offer;
    }
  }
  return std::nullopt;
}

std::optional<Offer> stock_up(const World& world, Role role, int enough) {
  const auto held = [&](const std::string& good) { return Place::holding(world, role, good); };
  std::vector<std::string> goods = rules().goods;
  std::stable_sort(
      goods.begin(), goods.end(),
      [&](const std::string& left, const std::string& right) { return held(left) < held(right); });
  for (const std::string& good : goods) {
    if (std::optional<Offer> offer =
            held(good) < enough ? obtain(world, role, good) : std::nullopt) {
      return offer;
    }
  }
  return std::nullopt;
}

}  // namespace lw::village
