// The pot and the pan.
#include "wilds/body.hpp"
#include "wilds/campfire.hpp"
#include "wilds/jobs.hpp"
#include "wilds/lore.hpp"
#include "wilds/tools.hpp"

namespace lw::wilds {
namespace {

bool is_stew_enough(const World& world, Role role) {
  const Traveller& traveller = world.travellers.at(role);
  return !traveller.pot.empty() && traveller.hunger <= stew_of(traveller.pot).fills;
}

Verdict suits_stew(const World& world, const By<AddToPot>& act) {
  if (!meal_of(act.item)) {
    return refuse(reason::nothing_there);
  }
  return refuse_unless(!is_stew_enough(world, act.role), reason::no_need);
}

void throw_in(World& world, const By<AddToPot>& act) {
  ++world.travellers.at(act.role).pot[act.item];
}

constexpr Work<AddToPot> adding_to_pot{.manner = Manner::at_the_fire,
                                       .candidates = each_item_in_bag<AddToPot>,
                                       .check = suits_stew,
                                       .terms = costs_the_item,
                                       .finish = throw_in};

std::vector<TakeFromPot> each_in_pot(const World& world, Role role) {
  std::vector<TakeFromPot> all;
  for (const auto& [item, count] : world.travellers.at(role).pot) {
    all.push_back({{item}});
  }
  return all;
}

Verdict is_in_pot(const World& world, const By<TakeFromPot>& act) {
  return refuse_unless(world.travellers.at(act.role).pot.contains(act.item), reason::nothing_there);
}

Terms gives_the_item(const World& /*world*/, const By<TakeFromPot>& act) {
  return {.gives = {{act.item, 1}}};
}

void fish_out(World& world, const By<TakeFromPot>& act) {
  Goods& pot = world.travellers.at(act.role).pot;
  if (--pot.at(act.item) == 0) {
    pot.erase(act.item);
  }
}

constexpr Work<TakeFromPot> taking_from_pot{
    .candidates = each_in_pot, .check = is_in_pot, .terms = gives_the_item, .finish = fish_out};

Verdict would_fill(const World& world, const By<CookStew>& act) {
  return refuse_unless(is_stew_enough(world, act.role), reason::not_now);
}

Labour stewing_time(const World& /*world*/, const By<CookStew>& /*act*/) {
  return {.tool = ToolKind::pot, .trade = Trade::cooking};
}

void serve_stew(World& world, const By<CookStew>& act) {
  world.log.note({Happening::ate, act.role, std::string(CookStew::action_type)});
  eat(world, act.role, stew_of(std::exchange(world.travellers.at(act.role).pot, {})));
  // It also makes up for the work of cooking it.
  world.travellers.at(act.role).hunger = 0;
}

constexpr Work<CookStew> stewing{.manner = Manner::at_the_fire,
                                 .candidates = just_one<CookStew>,
                                 .check = would_fill,
                                 .labour = stewing_time,
                                 .finish = serve_stew};

bool is_spice(const std::string& item) {
  const std::optional<Ingredient> ingredient = as<Ingredient>(item);
  return ingredient && kind_of(ingredient->specimen).family == Family::plant;
}

Verdict suits_pan(const World& world, const By<AddToPan>& act) {
  const Pan& pan = world.pan;
  if (!world.room().has_fire) {
    return refuse(reason::no_fire);
  }
  if (find_food(act.item) != nullptr) {
    if (is_partner_moving_on(world, act.role)) {
      return refuse(reason::moving_on);
    }
    return pan.food ? refuse(reason::no_room)
                    : refuse_unless(tool_of(world, ToolKind::pan).durability > 0, reason::worn_out);
  }
  if (act.item == name_of(Medium::oil)) {
    return refuse_unless(!contains(pan.holds, Medium::oil), reason::no_need);
  }
  return is_spice(act.item) ? refuse_unless(pan.food && !pan.spice, reason::not_now)
                            : refuse(reason::nothing_there);
}

/// A spice gives the first of its effects, good or bad.
void put_in_pan(World& world, const By<AddToPan>& act) {
  Pan& pan = world.pan;
  if (const std::optional<Ingredient> spice = as<Ingredient>(act.item)) {
    pan.spice = effects_of(world, spice->specimen).front();
  } else if (find_food(act.item) != nullptr) {
    pan.food = act.item;
    pan.cook = act.role;
  } else {
    add_medium(pan.holds, Medium::oil);
  }
}

constexpr Work<AddToPan> adding_to_pan{.manner = Manner::in_passing,
                                       .candidates = each_item_in_bag<AddToPan>,
                                       .check = suits_pan,
                                       .terms = costs_the_item,
                                       .finish = put_in_pan};

std::vector<MovePan> each_nearness(const World& /*world*/, Role /*role*/) {
  return each_below<MovePan>(length(rules().work.pan.heat_per_second));
}

Verdict can_move_pan(const World& world, const By<MovePan>& act) {
  if (act.nearness < 0 || act.nearness >= length(rules().work.pan.heat_per_second)) {
    return refuse(reason::nothing_there);
  }
  return world.room().has_fire ? refuse_unless(act.nearness != world.pan.nearness, reason::no_need)
                               : refuse(reason::no_fire);
}

void move_pan(World& world, const By<MovePan>& act) {
  world.pan.nearness = act.nearness;
}

constexpr Work<MovePan> moving_pan{.manner = Manner::in_passing,
                                   .candidates = each_nearness,
                                   .check = can_move_pan,
                                   .finish = move_pan};

Verdict is_wet(const World& world, const By<DrainPan>& /*act*/) {
  return refuse_unless(!world.pan.holds.empty(), reason::no_need);
}

void pour_off(World& world, const By<DrainPan>& /*act*/) {
  world.pan.holds.clear();
}

constexpr Work<DrainPan> draining{.manner = Manner::in_passing,
                                  .candidates = just_one<DrainPan>,
                                  .check = is_wet,
                                  .finish = pour_off};

Verdict has_food(const World& world, const By<ServePan>& /*act*/) {
  return refuse_unless(world.pan.food.has_value(), reason::nothing_there);
}

/// The dish has soaked up the oil, and the juices stay for the next.
void dish_up(World& world, const By<ServePan>& act) {
  Pan& pan = world.pan;
  const bool is_untouched = pan.heat == 0 && !pan.spice;
  gain(world, act.role, {{is_untouched ? *pan.food : id_of(dish_in_pan(world)), 1}});
  if (contains(pan.fried_in, Medium::oil)) {
    std::erase(pan.holds, Medium::oil);
  }
  pan = {.nearness = pan.nearness, .holds = pan.holds, .ticks_used = pan.ticks_used};
}

constexpr Work<ServePan> serving{.manner = Manner::in_passing,
                                 .candidates = just_one<ServePan>,
                                 .check = has_food,
                                 .finish = dish_up};

}  // namespace

void add_cooking_actions(Actions& actions) {
  actions.add<AddToPot, adding_to_pot>();
  actions.add<TakeFromPot, taking_from_pot>();
  actions.add<CookStew, stewing>();
  actions.add<AddToPan, adding_to_pan>();
  actions.add<MovePan, moving_pan>();
  actions.add<DrainPan, draining>();
  actions.add<ServePan, serving>();
}

}  // namespace lw::wilds
