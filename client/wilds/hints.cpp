// What to try next. Each concern gives a hint or nothing, and the first that has one is heard.
#include <array>

#include "client/wilds/guide.hpp"
#include "client/wilds/looks.hpp"
#include "wilds/body.hpp"
#include "wilds/campfire.hpp"
#include "wilds/landmarks.hpp"
#include "wilds/lore.hpp"

namespace lw::wilds {
namespace {

struct Situation {
  const World& world;
  Role role;
  const Model& model;

  template <class Arguments>
  bool is_new() const {
    return world.times_done_by_all(Arguments::action_type) == 0;
  }
  template <class Test>
  bool holds(Test test) const {
    return any_in(world.bag, [&](const auto& held) { return test(held.first); });
  }
  bool is_at(Bench bench) const { return model.tab == Tab::fire && model.bench == bench; }
};

using Advice = std::optional<Hint>;

Hint plain_hint(const std::string& key, const std::string& icon_id, Tab tab) {
  return {key, icon(icon_id), tab};
}

/// An ingredient in the bag, or a fixture from which one can be cut.
struct Source {
  Specimen specimen;
  std::optional<int> feature;
};

std::vector<Source> sources_in(const World& world) {
  std::vector<Source> sources;
  for (const std::string& item : held_of<Ingredient>(world)) {
    sources.push_back({as<Ingredient>(item)->specimen});
  }
  for (int at = 0; at < length(world.room().features); ++at) {
    const Feature& feature = nth(world.room().features, at);
    if (!feature.is_gone && feature.specimen && !family_of(*feature.specimen).tools.empty()) {
      sources.push_back({*feature.specimen, at});
    }
  }
  return sources;
}

/// The guide knows what the players do not. A pair that is in the bag comes first.
std::vector<Source> promising_pair(const World& world) {
  const std::vector<Source> sources = sources_in(world);
  for (int second = 1; second < length(sources); ++second) {
    for (int first = 0; first < second; ++first) {
      if (make_a_good_potion(world, nth(sources, first).specimen, nth(sources, second).specimen)) {
        return {nth(sources, first), nth(sources, second)};
      }
    }
  }
  return {};
}

Advice chop_wood(const World& world) {
  for (const Source& source : sources_in(world)) {
    if (source.feature && family_of(source.specimen).sure_wood > 0) {
      return Hint{"chop", sprite_of(source.specimen), Tab::here, source.feature,
                  make_action(Harvest{*source.feature, ToolKind::axe})};
    }
  }
  return std::nullopt;
}

Hint brew_pair(const Situation& now, const std::vector<Source>& pair) {
  const World& world = now.world;
  if (!world.room().has_fire) {
    if (world.held(wood) < rules().work.fire.wood_to_light) {
      return chop_wood(world).value_or(plain_hint("find_wood", "walk", Tab::here));
    }
    return {"light_fire", icon("fire"), Tab::fire, {}, make_action(LightFire{})};
  }
  Hint hint{"fill_cauldron", sprite_of(world, ToolKind::cauldron), Tab::fire};
  for (const Source& source : pair) {
    if (const std::string item = id_of(Ingredient{source.specimen});
        !contains(now.model.mixture, item)) {
      hint.items.push_back(item);
    }
  }
  return hint.items.empty() ? plain_hint("stir", "stir", Tab::fire) : hint;
}

Advice first_potion(const Situation& now) {
  const World& world = now.world;
  if (!world.notebook.brewed.empty()) {
    return std::nullopt;
  }
  const std::vector<Source> pair = promising_pair(world);
  std::vector<Hint> chores;
  if (const Advice chop = chop_wood(world); chop && world.rooms_entered == 0) {
    chores.push_back(*chop);
  }
  for (const Source& source : pair) {
    if (source.feature) {
      chores.push_back({"cut", sprite_of(source.specimen), Tab::here, source.feature,
                        make_action(Sample{*source.feature})});
    }
  }
  if (!chores.empty()) {
    // Two begin at different ends, so that they do not reach for the same thing.
    return now.role == Role::keeper && length(world.present) > 1 ? chores.back() : chores.front();
  }
  return pair.empty() ? plain_hint("find_ingredients", "walk", Tab::here) : brew_pair(now, pair);
}

Advice failing_health(const Situation& now) {
  constexpr int low_health = 25;
  const int health = now.world.travellers.at(now.role).health;
  if (health == 0) {
    return plain_hint("no_health", "health", Tab::bag);
  }
  const bool is_in_danger = now.world.is_in(Landmark::mansion) || now.world.is_in(Landmark::nest);
  return health < low_health && is_in_danger ? Advice(plain_hint("low_health", "health", Tab::here))
                                             : std::nullopt;
}

Advice in_a_site(const Situation& now) {
  const World& world = now.world;
  if (!world.visit) {
    return std::nullopt;
  }
  const std::string kind = name_of(world.visit->site.kind);
  if (world.is_in(Landmark::nest)) {
    return plain_hint(is_attacked(world) ? "dodge" : "strike", kind, Tab::here);
  }
  const bool is_dark =
      world.torch_tenths == 0 && world.held("torch") == 0 && !is_under(world, Effect::night_sight);
  if (world.is_in(Landmark::cave) && is_dark) {
    return plain_hint("no_torch", "leave", Tab::here);
  }
  const bool lacks_bait = world.is_in(Landmark::lake) && world.held("bait") == 0;
  return plain_hint(lacks_bait ? "no_bait" : kind, kind, Tab::here);
}

Advice needs_food(const Situation& now) {
  const Traveller& me = now.world.travellers.at(now.role);
  if (me.health >= most_health(now.world, now.role) || me.hunger < healing_threshold(me)) {
    return std::nullopt;
  }
  const bool has_food = now.holds([](const std::string& item) { return meal_of(item); });
  return has_food ? plain_hint("eat", "eat", Tab::bag) : plain_hint("find_food", "eat", Tab::here);
}

Advice first_drink(const Situation& now) {
  const std::vector<std::string> potions = held_of<Potion>(now.world);
  if (!now.is_new<Drink>() || potions.empty()) {
    return std::nullopt;
  }
  const std::string& potion = potions.front();
  return Hint{"drink", sprite_of_item(potion),       Tab::bag,
              {},      make_action(Drink{{potion}}), {potion}};
}

Advice first_walk(const Situation& now) {
  return now.is_new<Walk>() ? Advice(plain_hint("walk", "walk", Tab::here)) : std::nullopt;
}

Advice frying(const Situation& now) {
  const World& world = now.world;
  if (!now.is_at(Bench::pan) || !world.pan.food) {
    return std::nullopt;
  }
  if (!world.room().has_fire) {
    return plain_hint("pan_waits", "fire", Tab::fire);
  }
  const bool is_done =
      world.pan.has_released_juice || doneness_of(dish_in_pan(world)) == Doneness::perfect;
  return plain_hint(is_done ? "serve" : "move_pan", "heat", Tab::fire);
}

Advice first_time_at_a_bench(const Situation& now) {
  const World& world = now.world;
  const auto at = [&](Bench bench, bool is_ready, ToolKind tool) {
    const bool is_due = is_ready && is_revealed(world, bench);
    return is_due ? Advice({name_of(tool), sprite_of(world, tool), Tab::fire}) : std::nullopt;
  };
  const auto is_enough_for_a_tool = [&](const std::string& item) {
    return as<Ingot>(item) && world.held(item) >= rules().work.tools.ingots;
  };
  const bool has_food = now.holds(find_food);
  for (const Advice& advice :
       {at(Bench::knife, now.is_new<Extract>() && now.holds(as<Raw>), ToolKind::knife),
        at(Bench::pan, now.is_new<ServePan>() && has_food, ToolKind::pan),
        at(Bench::pot, now.is_new<CookStew>() && has_food, ToolKind::pot),
        at(Bench::crucible, now.is_new<Smelt>() && now.holds(as<Ore>), ToolKind::crucible),
        at(Bench::craft, now.is_new<Forge>() && now.holds(is_enough_for_a_tool), ToolKind::axe)}) {
    if (advice) {
      return advice;
    }
  }
  return std::nullopt;
}

Advice worn_tool(const Situation& now) {
  for (const auto& [kind, tools] : now.world.tools) {
    if (tools.front().overuse > 0) {
      return Hint{"repair", sprite_of(now.world, kind), Tab::bag};
    }
  }
  return std::nullopt;
}

Advice new_landmark(const Situation& now) {
  if (!now.model.unseen.contains(name_of(Tab::places))) {
    return std::nullopt;
  }
  for (const Site& site : now.world.sites) {
    if (!contains(now.world.visited, site.kind)) {
      return plain_hint("visit", name_of(site.kind), Tab::places);
    }
  }
  return std::nullopt;
}

Hint keep_brewing(const Situation& now) {
  constexpr int worth_a_fire = 4;
  if (length(held_of<Ingredient>(now.world)) < worth_a_fire) {
    return plain_hint("wander", "walk", Tab::here);
  }
  return Hint{"experiment", sprite_of(now.world, ToolKind::cauldron), Tab::fire};
}

}  // namespace

Hint hint_for(const World& world, Role role, const Model& model) {
  constexpr std::array concerns{failing_health,        in_a_site,   needs_food, frying,
                                first_potion,          first_drink, first_walk, new_landmark,
                                first_time_at_a_bench, worn_tool};
  const Situation now{world, role, model};
  for (const auto concern : concerns) {
    if (Advice advice = concern(now)) {
      advice->is_urging = now.is_new<Walk>() || world.notebook.brewed.empty();
      return *advice;
    }
  }
  return keep_brewing(now);
}

}  // namespace lw::wilds
