#include "tests/support/island_bot.hpp"

#include "island/attributes.hpp"
#include "island/bag.hpp"
#include "island/camp.hpp"
#include "island/company.hpp"
#include "island/prowess.hpp"
#include "island/threat.hpp"
#include "island/wounds.hpp"

namespace lw::test {
namespace {

bool is_recipe(const std::string& id) {
  return find_by(island::rules().work.recipes, &island::Recipe::id, id) != nullptr;
}

/// Its concerns, from the most pressing down.
class CarefulCastaway : IslandErrands {
 public:
  CarefulCastaway(const island::World& world, Role role, const IslandPlan& plan)
      : IslandErrands(world, role), plan_(plan) {}

  Action choose() const {
    using Self = CarefulCastaway;
    for (const auto concern : {&Self::fight, &Self::treat_wounds, &Self::tidy_bag, &Self::drink,
                               &Self::eat, &Self::keep_watch, &Self::sleep, &Self::find_food,
                               &Self::keep_camp, &Self::improve_camp}) {
      if (const Choice choice = (this->*concern)()) {
        return *choice;
      }
    }
    return make_action(island::Rest{});
  }

 private:
  Choice fight() const {
    using island::Move;
    const island::Fight* fight = fight_of(world(), role());
    if (fight == nullptr) {
      return if_allowed(island::JoinFight{});
    }
    const island::Animal& animal = *island::find_animal(fight->animal);
    const bool is_too_much = animal.pattern == island::Pattern::fight && animal.health > 30;
    const bool is_hurt = any_in(me().body.parts, [](const auto& part) {
      return part.second.health > 0 && part.second.health < 6;
    });
    if (is_too_much || is_hurt) {
      return make_action(island::TakeTurn{Move::flee});
    }
    if (Choice arm = hold("spear")) {
      return arm;
    }
    const Choice attack = if_allowed(island::TakeTurn{Move::attack});
    const Choice chase = if_allowed(island::TakeTurn{Move::chase});
    return attack ? attack : chase.value_or(make_action(island::TakeTurn{Move::wait}));
  }

  Choice treat_wounds() const {
    for (const island::Part part : all_values<island::Part>()) {
      if (has_wound(me().body, part, island::Wound::fractured)) {
        const island::Splint splint{role(), part};
        const Choice set = if_allowed(splint);
        if (Choice step = set ? set : fetch_for(make_action(splint))) {
          return step;
        }
      }
      if (carried("bandage") > 0 && needs_bandage(me().body, part)) {
        return if_allowed(island::Bandage{role(), part});
      }
    }
    return {};
  }

  /// Keeps no more than a building takes, and one of each thing that wears out.
  Choice tidy_bag() const {
    static const Goods most{{"stick", 20}, {"leaves", 15},  {"moss", 10},         {"vine", 8},
                            {"pebble", 1}, {"flint", 3},    {"coconut-shell", 2}, {"feather", 2},
                            {"resin", 3},  {"mushroom", 3}, {"bitter-berries", 0}};
    static const std::vector<std::string> tools{"axe", "hammer", "spear", "knife",
                                                "pair-of-flints"};
    for (const craft::Lot& lot : me().bag) {
      // Food that lies about outside the camp draws prowlers.
      const bool may_drop = me().location == "camp" || !island::item_of(lot).meal;
      if (may_drop && most.contains(lot.item) && lot.count > most.at(lot.item)) {
        return if_allowed(island::Drop{{lot.item, lot.count - most.at(lot.item)}});
      }
      if (lot.piece == 0) {
        continue;
      }
      const island::Item& item = island::item_of(lot);
      if (item.clothing && !me().worn.contains(item.slots.front())) {
        return hold(lot.item);
      }
      if (!contains(tools, lot.item) || carried(lot.item) > 1) {
        return if_allowed(island::Drop{{lot.item, 1, lot.piece}});
      }
    }
    return {};
  }

  Choice drink() const {
    const craft::Decimal thirst = me().body.thirst;
    if (me().location == "spring" && thirst > 5) {
      return if_allowed(island::TakeComfort{"drink-at-spring"});
    }
    for (const char* comfort : {"fill-shell-at-spring", "fill-bottle"}) {
      if (Choice fill = if_allowed(island::TakeComfort{comfort})) {
        return fill;
      }
    }
    if (thirst < (is_bedtime() ? 45 : 58)) {
      return {};
    }
    for (const Choice& sip :
         {if_allowed(island::TakeComfort{"drink-rainwater"}),
          if_allowed(island::Eat{"shell-of-water"}), if_allowed(island::Eat{"bottle-of-water"})}) {
      if (sip) {
        return sip;
      }
    }
    return go_to("spring");
  }

  /// What the food in the bag would take off its hunger, as it is.
  int provisions() const {
    int hunger = 0;
    for (const craft::Lot& lot : me().bag) {
      hunger -= island::item_of(lot).meal.value_or(island::Meal{}).hunger * lot.count;
    }
    return hunger;
  }

  Choice cook() const {
    const craft::Lot* raw = first_in(me().bag, [](const craft::Lot& lot) {
      return island::item_of(lot).cooks_into.has_value();
    });
    if (raw == nullptr || me().location != "camp") {
      return {};
    }
    const Choice cooking = if_allowed(island::Cook{raw->item});
    return cooking ? cooking : light_fire();
  }

  /// It takes a risk only when it is very hungry.
  Choice eat() const {
    if (Choice cooking = cook()) {
      return cooking;
    }
    if (me().body.hunger < 30) {
      return {};
    }
    for (const craft::Lot& lot : me().bag) {
      const std::optional<island::Meal>& meal = island::item_of(lot).meal;
      if (meal && meal->group && (meal->risks.empty() || me().body.hunger > 60)) {
        return if_allowed(island::Eat{lot.item});
      }
    }
    return carried("coconut") > 0 ? if_allowed(island::Craft{"opened-coconut"}) : Choice{};
  }

  bool is_bedtime() const {
    return me().body.energy < 28 || conditions_of(me().body).contains(island::Condition::sleepy);
  }

  Choice sleep() const {
    if (!is_bedtime()) {
      return {};
    }
    const bool has_bed = working_on(camp(), island::Plot::house) != nullptr;
    const Choice home = has_bed ? go_to("camp") : Choice{};
    return home ? home : if_allowed(island::Sleep{});
  }

  /// It takes what lies near while it has little, and walks for food only when it must.
  Choice find_food() const {
    const bool is_in_need = me().body.hunger - provisions() > 40;
    if (!is_in_need && me().body.hunger + 10 < provisions()) {
      return {};
    }
    const std::vector<std::tuple<std::string, std::string, int>> larders{
        {"pick-berries", "berries", 3},
        {"comb-tideline", "tideline", 2},
        {"look-for-coconuts", "fallen-coconuts", 1},
        {"look-for-nests", "nests", 1},
        {"spear-fish", "fish", 1},
        {"climb-palm", "palm-coconuts", 1}};
    for (const bool may_walk : {false, is_in_need}) {
      for (const auto& [gathering, stock, least] : larders) {
        Choice step = world().stocks.at(stock).left >= least ? gather(gathering) : Choice{};
        const bool is_hard_work = gathering == "spear-fish" || gathering == "climb-palm";
        const bool is_here =
            find_by(island::rules().land.gatherings, &island::Gathering::id, gathering)->location ==
            me().location;
        if (step && (is_here || may_walk) && (is_in_need || !is_hard_work)) {
          return step;
        }
      }
    }
    return {};
  }

  Choice keep_camp() const {
    if (Choice snare = if_allowed(island::CheckSnare{})) {
      return snare;
    }
    if (me().location != "camp") {
      return {};
    }
    for (const auto& [plot, standing] : camp().built) {
      if (Choice repair = if_allowed(island::Repair{plot})) {
        return repair;
      }
    }
    for (const island::Crop& crop : island::rules().work.crops) {
      const Choice harvest = if_allowed(island::Harvest{crop.id});
      if (Choice step = harvest ? harvest : if_allowed(island::Sow{crop.id})) {
        return step;
      }
    }
    return {};
  }

  /// Once there are prowlers, it spends their hour at the camp, by a fire if there is no fence.
  Choice keep_watch() const {
    if (tier_of(world()) == 0 || world().hour() < 21 || world().hour() >= 23) {
      return {};
    }
    if (Choice home = go_to("camp")) {
      return home;
    }
    const Choice fire = camp().built.contains(island::Plot::fence) ? Choice{} : light_fire();
    return fire ? fire : make_action(island::Rest{});
  }

  bool is_reached(const std::string& goal) const {
    if (const island::Building* building = island::find_building(goal)) {
      return level_on(camp(), building->plot) >= building->level;
    }
    const bool is_tool = goal == "axe" || goal == "hammer" || goal == "spear" || goal == "knife";
    return is_tool ? carried(goal) > 0
                   : contains(is_recipe(goal) ? me().knows.made : me().knows.had, goal);
  }

  /// A goal that cannot be worked on now makes way for the next.
  Choice improve_camp() const {
    for (const std::string& goal : plan_.goals) {
      if (world().day() >= plan_.stops_on_day || is_reached(goal)) {
        continue;
      }
      const island::Building* building = island::find_building(goal);
      if (building != nullptr && level_on(camp(), building->plot) + 1 != building->level) {
        continue;
      }
      if (Choice step = building != nullptr ? build(goal)
                        : is_recipe(goal)   ? craft(goal)
                                            : fetch(goal)) {
        return step;
      }
    }
    return {};
  }

  const IslandPlan& plan_;
};

}  // namespace

IslandPlan careful_plan() {
  return {{"sleeping-mat", "knife", "axe", "shelter", "campfire", "spear", "pair-of-flints",
           "basic-workbench", "hammer", "garden", "hut", "workbench", "fence", "palisade"}};
}

IslandPlan complete_plan() {
  IslandPlan plan{joined(careful_plan().goals, {"cooked-fish", "cooked-mussels"})};
  for (const island::Recipe& recipe : island::rules().work.recipes) {
    plan.goals = joined(plan.goals, {recipe.id});
  }
  for (const island::Building& building : island::rules().work.buildings) {
    // The snare is set again and again, for its leather.
    if (building.plot != island::Plot::snare) {
      plan.goals = joined(plan.goals, {building.id});
    }
  }
  return plan;
}

Action careful_choice(const island::World& world, Role role, const IslandPlan& plan) {
  return CarefulCastaway(world, role, plan).choose();
}

}  // namespace lw::test
