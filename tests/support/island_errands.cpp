#include "island/attributes.hpp"
#include "island/bag.hpp"
#include "island/camp.hpp"
#include "island/needs.hpp"
#include "tests/support/island_bot.hpp"

namespace lw::test {
namespace {

using island::Spot;
using Choice = IslandView::Choice;

/// These are brought to the camp trip by trip, and wait there on the ground.
const std::vector<std::string> hauled_items{"log", "stone", "clay"};

/// The item that is easiest to come by, of those that meet a need.
std::string plainest_for(const std::string& name) {
  const island::Need need = island::Need::named(name);
  return first_in(island::rules().things.items,
                  [&](const island::Item& item) { return need.is_met_by(item); })
      ->id;
}

bool names_a_thing(const Shortfall& lack) {
  const island::NeedKind kind = island::Need::named(lack.good).kind;
  return kind == island::NeedKind::item || kind == island::NeedKind::any;
}

}  // namespace

Offer IslandView::offer(const Action& action) const {
  return island::Place::actions().offer_for(world(), role(), action);
}

int IslandView::carried(const std::string& item) const {
  int count = 0;
  for_each_carried(me(), [&](const craft::Lot& lot) { count += lot.item == item ? lot.count : 0; });
  return count;
}

Choice IslandErrands::go_to(const std::string& location) const {
  if (me().location == location) {
    return {};
  }
  const Choice walk = if_allowed(island::Travel{me().location == "forest" ? location : "forest"});
  return walk ? walk : lighten_bag();
}

Choice IslandErrands::lighten_bag() const {
  const auto burden = [](const craft::Lot& lot) {
    return lot.piece == 0 ? island::item_of(lot).kg * lot.count : 0;
  };
  const auto heaviest = std::max_element(
      me().bag.begin(), me().bag.end(),
      [&](const craft::Lot& one, const craft::Lot& other) { return burden(one) < burden(other); });
  return if_allowed(island::Drop{{heaviest->item, 1, heaviest->piece}});
}

Choice IslandErrands::hold(const std::string& item) const {
  const island::Slot slot = island::find_item(item)->slots.front();
  const craft::Lot* held = lot_in(me(), slot);
  const craft::Lot* spare = find_by(me().bag, &craft::Lot::item, item);
  if (spare == nullptr || (held != nullptr && held->item == item)) {
    return {};
  }
  return if_allowed(island::Equip{item, spare->piece, slot});
}

Choice IslandErrands::gather(const std::string& gathering) const {
  const auto& rule = *find_by(island::rules().land.gatherings, &island::Gathering::id, gathering);
  // It is asked for as if it were already there, so as not to walk for nothing.
  for (const auto& [name, count] : rule.needs) {
    const island::Need need = island::Need::named(name);
    if (amount_of(world(), role(), name) < count) {
      return need.kind == island::NeedKind::held ? hold(need.id) : Choice{};
    }
  }
  const Choice walk = go_to(rule.location);
  return walk ? walk : if_allowed(island::Gather{gathering});
}

Choice IslandErrands::pick_up(const std::string& item, int most) const {
  for (const auto& [spot, pile] : world().site_of(role()).piles) {
    for (craft::Pick pick : picks_in(pile)) {
      if (pick.item == item && most > 0) {
        pick.count = std::min(pick.count, most);
        return if_allowed(island::PickUp{pick, spot});
      }
    }
  }
  return {};
}

Choice IslandErrands::fetch(const std::string& need) const {
  static const std::map<std::string, std::vector<std::string>> sources{
      {"stick", {"gather-sticks", "chop-wood"}},
      {"grass", {"gather-grass"}},
      {"vine", {"cut-vines", "tear-vines"}},
      {"leaves", {"chop-wood", "gather-sticks"}},
      {"moss", {"gather-sticks", "pick-berries"}},
      {"resin", {"chop-wood", "gather-sticks"}},
      {"raw-fish", {"spear-fish", "dive"}},
      {"raw-mussels", {"dive"}},
      {"log", {"chop-wood"}},
      {"stone", {"gather-stones"}},
      {"flint", {"gather-stones"}},
      {"clay", {"gather-stones"}},
      {"pebble", {"gather-pebbles"}},
      {"feather", {"comb-tideline"}},
      {"cloth", {"search-wreckage", "comb-tideline"}},
      {"coconut", {"look-for-coconuts", "climb-palm"}}};
  const std::string item = plainest_for(need);
  if (Choice lying = pick_up(item, 1)) {
    return lying;
  }
  if (item == "leather") {
    return hunt();
  }
  if (item == "coconut-shell") {
    const Choice eat = if_allowed(island::Eat{"opened-coconut"});
    return eat ? eat : craft("opened-coconut");
  }
  if (const auto* raw = find_by(island::rules().things.items, &island::Item::cooks_into, item)) {
    // It cooks whatever it brings to the camp.
    return carried(raw->id) == 0  ? fetch(raw->id)
           : carried("stick") < 8 ? fetch("stick")
                                  : go_to("camp");
  }
  if (!sources.contains(item)) {
    return craft(item);
  }
  for (const std::string& gathering : sources.at(item)) {
    // The wreckage may be gone, and nothing but its stock says so from afar.
    const bool is_spent =
        gathering == "search-wreckage" && world().stocks.at("wreck-cloth").left == 0;
    if (Choice step = is_spent ? Choice{} : gather(gathering)) {
      return step;
    }
  }
  return {};
}

Choice IslandErrands::fetch_for(const Action& action) const {
  for (const Shortfall& lack : offer(action).refusal.value_or(Refusal{}).missing) {
    if (Choice step = names_a_thing(lack) ? fetch(lack.good) : Choice{}) {
      return step;
    }
  }
  return {};
}

Choice IslandErrands::craft(const std::string& recipe) const {
  const Action action = make_action(island::Craft{recipe});
  const Verdict refusal = offer(action).refusal;
  if (!refusal) {
    return action;
  }
  return any_in(refusal->missing, names_a_thing) ? fetch_for(action) : go_to("camp");
}

/// One more load of something heavy.
Choice IslandErrands::haul(const std::string& item) const {
  const craft::Decimal room = capacity_kg(me().body) - load_of(me()) - 1;
  const int fits = (room / island::find_item(item)->kg).floor();
  if (carried(item) > 0 && (fits <= 0 || me().location == "camp")) {
    const Choice walk = go_to("camp");
    return walk ? walk : if_allowed(island::Drop{{item, carried(item)}});
  }
  if (fits <= 0) {
    return lighten_bag();
  }
  const std::string source = item == "log" ? "forest" : "rocks";
  if (me().location != source) {
    return go_to(source);
  }
  const Choice lying = pick_up(item, fits);
  return lying ? lying : fetch(item);
}

Choice IslandErrands::haul_for(const island::Building& building) const {
  for (const auto& [name, count] : building.costs) {
    const std::string item = plainest_for(name);
    const int waiting = count_of(camp().piles.at(Spot::ground), item);
    if (contains(hauled_items, item) && waiting + carried(item) < count) {
      return haul(item).value_or(make_action(island::Rest{}));
    }
  }
  return {};
}

Choice IslandErrands::build(const std::string& id) const {
  const island::Building& building = *island::find_building(id);
  const std::string where = building.plot == island::Plot::snare ? "forest" : "camp";
  const bool is_begun = world().sites.at(where).unfinished.contains(building.plot);
  if (Choice step = is_begun ? Choice{} : haul_for(building)) {
    return step;
  }
  Goods wanted = building.needs;
  if (!is_begun) {
    wanted.insert(building.costs.begin(), building.costs.end());
  }
  for (const auto& [name, count] : wanted) {
    const bool is_lacking = names_a_thing({name}) && amount_of(world(), role(), name) < count;
    if (is_lacking && !contains(hauled_items, plainest_for(name))) {
      return fetch(name);
    }
  }
  if (me().location != where) {
    return go_to(where);
  }
  for (const auto& [name, count] : wanted) {
    const int lacking = names_a_thing({name}) ? count - amount_of(world(), role(), name) : 0;
    if (lacking > 0) {
      return pick_up(plainest_for(name), lacking);
    }
  }
  return if_allowed(island::Build{id});
}

Choice IslandErrands::light_fire() const {
  if (camp().fuel < 2 && carried("stick") > 2) {
    return if_allowed(island::AddFuel{"stick"});
  }
  for (const char* way : {"torch", "flints", "bow-drill", "friction"}) {
    if (Choice light = if_allowed(island::LightFire{way})) {
      return light;
    }
  }
  return {};
}

Choice IslandErrands::hunt() const {
  const island::Site& forest = world().sites.at("forest");
  if (Choice set = forest.built.contains(island::Plot::snare) ? Choice{} : build("snare")) {
    return set;
  }
  const bool is_fit = me().body.parts.at(island::Part::torso).health > 22;
  return is_fit ? gather("track-animals") : Choice{};
}

}  // namespace lw::test
