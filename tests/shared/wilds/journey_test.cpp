// Whole journeys, played by a bot that knows only what a player would.
#include <iostream>

#include "tests/support/test_wilds.hpp"
#include "wilds/landmarks.hpp"
#include "wilds/prices.hpp"

namespace lw::wilds {
namespace {

class Wanderer {
 public:
  explicit Wanderer(std::uint32_t seed) {
    wilds_.world = new_world(seed);
    wilds_.world.present = {Role::builder};
  }

  /// Returns what it has not done after so many rooms out of doors.
  std::set<std::string> wander(int most_rooms) {
    constexpr int rooms_between_fires = 6;
    for (; rooms < most_rooms && !to_do_.empty(); ++rooms) {
      clear_room();
      visit_a_site();
      if (rooms % rooms_between_fires == 0 && world().held("wood") >= 6 && tries(LightFire{})) {
        work_at_the_fire();
      }
      eat_if_hurt();
      trade_and_travel();
      tries(Walk{0});
    }
    return to_do_;
  }

  int rooms = 0;

 private:
  World& world() { return wilds_.world; }

  template <class Arguments>
  bool tries(const Arguments& arguments) {
    const bool is_allowed = wilds_.begin(arguments) == "ok";
    wilds_.wait_for(Role::builder);
    return is_allowed;
  }

  template <class Form>
  std::vector<std::string> in_bag() {
    std::vector<std::string> ids;
    for (const auto& [item, count] : world().bag) {
      if (as<Form>(item)) {
        ids.push_back(item);
      }
    }
    return ids;
  }

  void clear_room() {
    for (int at = 0; at < length(world().room().features); ++at) {
      for (const ToolKind tool : {ToolKind::axe, ToolKind::pickaxe, ToolKind::scythe}) {
        tries(Harvest{at, tool});
      }
      tries(Catch{at});
      tries(Loot{at});
    }
    for (const Supply& junk : rules().goods.supplies) {
      tries(Scrap{{junk.id}});
    }
  }

  void visit_a_site() {
    const Site* site = first_in(
        world().sites, [&](const Site& each) { return to_do_.contains(name_of(each.kind)); });
    if (site == nullptr || !tries(EnterSite{site->id})) {
      return;
    }
    to_do_.erase(name_of(world().visit->site.kind));
    for (int round = 0; round < 5 && world().visit; ++round) {
      clear_room();
      tries(Fish{Quarry::junk, "bait"});
      tries(Strike{});
      tries(Evade{});
      tries(Walk{0});
    }
    tries(LeaveSite{});
  }

  /// A spent tool is so slow that the fire would burn down.
  bool has_ready(ToolKind kind) {
    if (wilds_.tool(kind).durability == 0) {
      const std::vector<std::string> ores = in_bag<Ore>();
      if (world().held("metal") == 0 && !ores.empty()) {
        tries(Smelt{{{ores.back(), 1}}, false});
      }
      tries(Patch{kind});
    }
    return wilds_.tool(kind).durability > 0;
  }

  void extract_ores() {
    for (const std::string& item : in_bag<Raw>()) {
      for (const auto& [extract, count] : extracts_of(world(), *as<Raw>(item))) {
        while (as<Ore>(extract) && (has_ready(ToolKind::knife) || in_bag<Ore>().empty()) &&
               tries(Extract{item, extract})) {
        }
      }
    }
  }

  void extract_ingredients() {
    for (const std::string& item : in_bag<Raw>()) {
      if (to_do_.contains("ten potions") && has_ready(ToolKind::knife)) {
        tries(Extract{item, id_of(Ingredient{as<Raw>(item)->specimen})});
      }
    }
  }

  void work_at_the_fire() {
    cook_a_stew();
    extract_ores();
    make_an_alloy_tool();
    extract_ingredients();
    brew_new_pairs();
    tries(PutOutFire{});
  }

  void cook_a_stew() {
    for (const auto& [item, count] : Goods(world().bag)) {
      while (tries(AddToPot{{item}})) {
      }
    }
    if (tries(CookStew{})) {
      to_do_.erase("stew");
    }
  }

  void make_an_alloy_tool() {
    std::vector<std::string> ores = in_bag<Ore>();
    std::erase_if(ores, [&](const std::string& ore) { return world().held(ore) < 5; });
    if (ores.size() >= 2) {
      tries(Smelt{{{ores.front(), 5}, {ores.back(), 4}}});
    }
    for (const std::string& ingot : in_bag<Ingot>()) {
      if (tries(Forge{ToolKind::knife, ingot})) {
        to_do_.erase("alloy tool");
      }
    }
  }

  void brew_new_pairs() {
    constexpr int different_potions = 10;
    const std::vector<std::string> ingredients = in_bag<Ingredient>();
    for (int first = 0; first + 1 < length(ingredients) && has_ready(ToolKind::cauldron);
         first += 2) {
      tries(Brew{{nth(ingredients, first), nth(ingredients, first + 1)}});
    }
    std::set<Effect> effects;
    for (const std::string& potion : in_bag<Potion>()) {
      effects.insert(as<Potion>(potion)->effect);
    }
    if (length(effects) >= different_potions) {
      to_do_.erase("ten potions");
    }
  }

  void eat_if_hurt() {
    for (const auto& [item, count] : Goods(world().bag)) {
      if (wilds_.me().health < 50 && wilds_.me().hunger > 15) {
        tries(Eat{{item}});
      }
    }
  }

  void trade_and_travel() {
    for (const auto& [item, count] : Goods(world().bag)) {
      if (item != "wood" && count > 8 && tries(Sell{{item}})) {
        to_do_.erase("town");
      }
    }
    const std::vector<int> routes = routes_from_here(world());
    const int home = world().area;
    if (to_do_.contains("route") && !routes.empty() &&
        world().held("coin") >= 2 * fare_of(world()) && tries(TakeRoute{routes.front()}) &&
        tries(TakeRoute{home})) {
      to_do_.erase("route");
    }
  }

  test::TestWilds wilds_;
  std::set<std::string> to_do_{"lake",  "cave",       "nest", "mansion",    "town",
                               "route", "alloy tool", "stew", "ten potions"};
};

TEST(GuidedPlay, AWandererSeesAllOfTheWildsOnTwentySeeds) {
  constexpr int most_rooms = 400;
  std::multiset<int> rooms;
  for (std::uint32_t seed = 1; seed <= 20; ++seed) {
    Wanderer wanderer(seed);
    EXPECT_THAT(wanderer.wander(most_rooms), testing::IsEmpty()) << "Seed " << seed;
    rooms.insert(wanderer.rooms);
  }
  std::cout << "It took " << *rooms.begin() << " to " << *rooms.rbegin() << " rooms.\n";
}

}  // namespace
}  // namespace lw::wilds
