#include "coast/guide/planner.hpp"

#include "coast/ground.hpp"
#include "coast/place.hpp"
#include "coast/quests.hpp"
#include "coast/skills.hpp"
#include "craft/tools.hpp"

namespace lw::coast {
namespace {

/// Materials are fetched for a batch at a time, so that they fit in the pack.
constexpr int most_materials = 20;

}  // namespace

Planner::Planner(const World& world, Role role)
    : world_(world), role_(role), player_(world.players.at(role)) {}

Planner::Plan Planner::get(const std::string& item, int count) {
  needed_.push_back(item);
  const int lacking = count - player_.kit.count(item);
  if (const int stored = value_or_zero(world_.chest, item); stored > 0) {
    const int taken = std::min(stored, lacking);
    return at(chest, make_action(TakeFromChest{item, taken}), {.gives = {{item, taken}}});
  }
  if (item == coin) {
    return earn(lacking);
  }
  for (const auto& [held, number] : player_.kit.everything()) {
    if (const craft::Recipe* mending = mending_of(held);
        mending != nullptr && mending->gives == item) {
      return make(*mending, 1);
    }
  }
  for (const Person& person : rules().people) {
    if (person.lesson && person.lesson->starter == item) {
      return at(person.id, make_action(Talk{person.id}), {.gives = {{item, 1}}});
    }
    if (person.sells.contains(item) && prefers_to_buy(item, count)) {
      return buy(person, item);
    }
  }
  if (const NodeRules* node = find_by(rules().nodes, &NodeRules::gives, item)) {
    return gather(*node);
  }
  const craft::Recipe* recipe = find_by(rules().recipes, &craft::Recipe::gives, item);
  return recipe == nullptr ? trap_prawns() : make(*recipe, lacking);
}

Planner::Plan Planner::at(const std::string& id, const Action& action, const Terms& terms) {
  if (!Place::has_room(world_, role_, terms)) {
    return make_room();
  }
  return go(nearest(zone_with(id), [&](const Thing& thing) { return thing.id == id; }), action);
}

const Zone& Planner::zone_with(const std::string& id) const {
  const auto has_it = [&](const Zone& zone) { return zone.find(id) != nullptr; };
  return has_it(zone_of(player_)) ? zone_of(player_) : *first_in(zones(), has_it);
}

Planner::Found Planner::nearest(const Zone& zone,
                                const std::function<bool(const Thing&)>& is_wanted) const {
  const Tile start = zone.id == player_.zone ? player_.walker.at : zone.landing;
  const Grid<int> steps = steps_from(walking_costs(world_, zone), start);
  Found found{&zone};
  int fewest = 0;
  for (const Thing& thing : zone.things) {
    const auto spot = is_wanted(thing) ? spot_beside(zone, thing, steps) : std::nullopt;
    if (spot && (found.thing == nullptr || steps[*spot] < fewest)) {
      found.thing = &thing;
      fewest = steps[*spot];
    }
  }
  return found;
}

Planner::Plan Planner::go(Found found, const Action& action) const {
  if (found.zone->id == player_.zone) {
    return Move{action, found.thing};
  }
  if (!has_boat(world_)) {
    return std::nullopt;
  }
  return Move{make_action(Sail{found.zone->id}), zone_of(player_).find(jetty)};
}

Planner::Plan Planner::make(const craft::Recipe& recipe, int times) {
  times = std::clamp(most_materials / total_of(recipe.costs), 1, times);
  const Terms terms = recipe.terms(times);
  for (const auto& [item, count] : terms.costs) {
    needed_.push_back(item);
  }
  if (level_in(player_, recipe.skill) < recipe.level) {
    return practise(recipe.skill);
  }
  // Coins come last, because materials may have to be bought.
  for (const bool coins : {false, true}) {
    for (const auto& [item, count] : terms.costs) {
      if ((item == coin) == coins && player_.kit.count(item) < count) {
        return get(item, count);
      }
    }
  }
  const Action action = make_action(Craft{recipe.id, times});
  if (!recipe.station.empty()) {
    return at(recipe.station, action, terms);
  }
  return Place::has_room(world_, role_, terms) ? Move{action} : make_room();
}

Planner::Plan Planner::buy(const Person& seller, const std::string& item) {
  const int price = seller.sells.at(item);
  if (player_.kit.count(coin) < price) {
    return get(coin, price);
  }
  return at(seller.id, make_action(Buy{seller.id, item}), {.gives = {{item, 1}}});
}

/// The cheapest goods go first, so that a prize catch is kept.
Planner::Plan Planner::earn(int coins) {
  const Person& buyer = *find_by(rules().people, &Person::buys, true);
  std::optional<Sell> sale;
  int worth = 0;
  for (const craft::Item& item : rules().pack.items) {
    const int count = item.value ? surplus_of(item) : 0;
    if (count > 0) {
      worth += *item.value * count;
      if (!sale || item.value < find_item(sale->item)->value) {
        sale = Sell{buyer.id, item.id, count};
      }
    }
  }
  const bool is_full = craft::slots_used(rules().pack, player_.kit.pack) >= rules().pack.slots;
  if (sale && (worth >= coins || is_full)) {
    return at(buyer.id, make_action(*sale));
  }
  return practise(rules().first_skill.at(role_));
}

Planner::Plan Planner::make_room() {
  std::optional<PutInChest> biggest;
  for (const auto& [id, count] : player_.kit.pack) {
    if (is_spare(*find_item(id)) && (!biggest || count > biggest->count)) {
      biggest = PutInChest{id, count};
    }
  }
  if (!biggest) {
    // Everything is needed, so there is far too much of something.
    const auto& [id, count] = *std::max_element(
        player_.kit.pack.begin(), player_.kit.pack.end(), [](const auto& one, const auto& other) {
          return craft::slots_used(rules().pack, {one}) < craft::slots_used(rules().pack, {other});
        });
    biggest = PutInChest{id, (count + 1) / 2};
  }
  return at(chest, make_action(*biggest));
}

bool Planner::is_spare(const craft::Item& item) const {
  const bool is_best_tool =
      item.tool &&
      (usable_tool(player_, item.tool->kind) == &item ||
       craft::best_tool(rules().pack, player_.kit, item.tool->kind, craft::any_level) == &item);
  return item.id != coin && !is_best_tool && !contains(needed_, item.id);
}

/// How many the player holds that neither this plan nor an open quest wants.
int Planner::surplus_of(const craft::Item& item) const {
  const int held = player_.kit.count(item.id);
  if (item.stack == 1) {
    return held > 0 && is_spare(item) && mending_of(item.id) == nullptr ? held : 0;
  }
  int wanted = contains(needed_, item.id) ? most_materials : 0;
  for (const Quest& quest : rules().quests) {
    wanted += is_open(world_, quest) ? value_or_zero(lacking_for(world_, quest), item.id) : 0;
  }
  return std::max(0, held - wanted);
}

/// Tools are bought, and so is the odd piece of the other trade that a mending or a net takes.
bool Planner::prefers_to_buy(const std::string& item, int count) const {
  constexpr int odd_pieces = 4;
  const bool is_own = skill_behind(item) == rules().first_skill.at(role_);
  return has_boat(world_) && (find_item(item)->tool || (!is_own && count <= odd_pieces));
}

}  // namespace lw::coast
