#include "client/island/deeds.hpp"

#include "client/island/looks.hpp"
#include "island/company.hpp"
#include "island/needs.hpp"

namespace lw::island {
namespace {

/// Its words are `do.KEY` and `about.KEY`.
Deed plain(const Sight& sight, const std::string& key, const std::string& pictured,
           const ui::Words::Values& values = {}) {
  return {{picture_of(pictured), sight.say("do." + key, values)}, sight.say("about." + key)};
}

Deed with_item(const Sight& sight, const std::string& key, const std::string& pictured,
               const Pick& pick) {
  return plain(sight, key, pictured, {{"what", some(sight, pick.item, pick.count)}});
}

Deed deed_for(const Sight& sight, const Travel& travel) {
  const std::string goal = shown_as(sight.world, travel.to);
  return {{picture_of(goal), sight.say("to." + goal)}, sight.say("about." + goal)};
}

Deed deed_for(const Sight& sight, const Gather& gather) {
  return plain(sight, gather.id, gather.id);
}

Deed deed_for(const Sight& sight, const TakeComfort& comfort) {
  return plain(sight, comfort.id, comfort.id);
}

Deed deed_for(const Sight& sight, const Eat& eat) {
  const std::string verb = find_item(eat.item)->meal->group ? "eat" : "drink";
  return with_item(sight, verb, verb, {eat.item});
}

Deed deed_for(const Sight& sight, const Cook& cook) {
  return with_item(sight, "cook", *find_item(cook.item)->cooks_into, {cook.item});
}

Deed deed_for(const Sight& sight, const Rest& /*rest*/) {
  return plain(sight, "rest", "rest");
}

Deed deed_for(const Sight& sight, const Sleep& sleep) {
  const bool is_until_morning = sleep.wake == Waking::in_the_morning;
  return plain(sight, "sleep." + name_of(sleep.wake), is_until_morning ? "sunrise" : "sleep");
}

template <class Treatment>
Deed treating(const Sight& sight, const std::string& key, const char* pictured,
              const Treatment& act) {
  Deed deed = plain(sight, key, pictured, {{"part", sight.say("the." + name_of(act.part))}});
  if (act.whom != sight.role) {
    deed.text = sight.words("role." + name_of(act.whom)) + ": " + deed.text;
  }
  return deed;
}

Deed deed_for(const Sight& sight, const Bandage& act) {
  return treating(sight, "bandage", "bandage", act);
}

Deed deed_for(const Sight& sight, const Splint& act) {
  return treating(sight, "splint", "splinted", act);
}

Deed deed_for(const Sight& sight, const Craft& make) {
  return {{picture_of(make.recipe), sight.name(make.recipe)}, sight.say("use." + make.recipe)};
}

Deed deed_for(const Sight& sight, const PickUp& act) {
  return with_item(sight, "take", "take", act);
}

Deed deed_for(const Sight& sight, const Drop& act) {
  return with_item(sight, "drop", "drop", act);
}

Deed deed_for(const Sight& sight, const Store& act) {
  return with_item(sight, "store", "store", act);
}

Deed deed_for(const Sight& sight, const Give& act) {
  return with_item(sight, "give", name_of(partner_of(sight.role)), act);
}

Deed deed_for(const Sight& sight, const Equip& act) {
  const bool is_bow = find_item(act.item)->is_bow;
  return plain(sight, "equip." + (is_bow ? "bow" : name_of(act.slot)), "equip");
}

Deed deed_for(const Sight& sight, const Unequip& /*act*/) {
  return plain(sight, "put_away", "put-away");
}

Deed deed_for(const Sight& sight, const Build& build) {
  const bool is_begun = sight.site().unfinished.contains(find_building(build.id)->plot);
  const std::string name = sight.name(build.id);
  return {{picture_of(build.id), is_begun ? sight.say("do.build_on", {{"name", name}}) : name},
          sight.say("use." + build.id)};
}

Deed deed_for(const Sight& sight, const Repair& /*repair*/) {
  return plain(sight, "repair", "repair");
}

Deed deed_for(const Sight& sight, const CheckSnare& /*check*/) {
  return plain(sight, "check_snare", "snare");
}

Deed deed_for(const Sight& sight, const Sow& sow) {
  return with_item(sight, "sow", "sow", {sow.crop, find_crop(sow.crop)->sown});
}

Deed deed_for(const Sight& sight, const Harvest& harvest) {
  return plain(sight, "harvest", "harvest", {{"name", sight.name(harvest.crop)}});
}

Deed deed_for(const Sight& sight, const AddFuel& add) {
  return with_item(sight, "feed", add.item, {add.item});
}

Deed deed_for(const Sight& sight, const LightFire& light) {
  return plain(sight, "light." + light.way, light.way);
}

Deed deed_for(const Sight& sight, const PutOutFire& /*act*/) {
  return plain(sight, "put_out", "put-out");
}

Deed deed_for(const Sight& sight, const SetTorch& act) {
  return act.is_lit ? plain(sight, "light_torch", "fire") : plain(sight, "douse_torch", "put-out");
}

Deed deed_for(const Sight& sight, const TakeTurn& turn) {
  return plain(sight, name_of(turn.move), name_of(turn.move));
}

Deed deed_for(const Sight& sight, const JoinFight& /*join*/) {
  return plain(sight, "join", "together");
}

Deed deed_for(const Sight& sight, const Teach& lesson) {
  const std::string skill = name_of(lesson.skill);
  return plain(sight, "teach", skill, {{"name", sight.name(skill)}});
}

Deed deed_for(const Sight& sight, const BreakOff& /*act*/) {
  return plain(sight, "break_off", "break-off");
}

Deed deed_for(const Sight& sight, const GoOn& /*act*/) {
  return plain(sight, "go_on", "go-on");
}

template <class Arguments, class... Others>
Deed deed_among(const Sight& sight, const Action& action) {
  if (const std::optional<Arguments> arguments = arguments_of<Arguments>(action)) {
    return deed_for(sight, *arguments);
  }
  if constexpr (sizeof...(Others) > 0) {
    return deed_among<Others...>(sight, action);
  }
  return {};
}

/// The terms name the items that are at hand, where the rules name a type.
Goods costs_by_rule(const Offer& offer) {
  const Action& action = offer.action;
  if (offer.terms.costs.empty()) {
    return {};
  }
  if (const auto make = arguments_of<Craft>(action)) {
    return find_recipe(make->recipe)->costs;
  }
  if (const auto build = arguments_of<Build>(action)) {
    return find_building(build->id)->costs;
  }
  if (action.type() == Splint::action_type || action.type() == Repair::action_type) {
    return rules_of(action.type() == Splint::action_type ? Chore::splint : Chore::repair).costs;
  }
  return offer.terms.costs;
}

}  // namespace

Deed deed_of(const Sight& sight, const Action& action) {
  return deed_among<Travel, Gather, TakeComfort, Eat, Cook, Rest, Sleep, Bandage, Splint, Craft,
                    PickUp, Drop, Store, Give, Equip, Unequip, Build, Repair, CheckSnare, Sow,
                    Harvest, AddFuel, LightFire, PutOutFire, SetTorch, TakeTurn, JoinFight, Teach,
                    BreakOff, GoOn>(sight, action);
}

std::vector<Requirement> requirements_of(const Sight& sight, const Offer& offer) {
  const Goods costs = costs_by_rule(offer);
  Goods all = offer.terms.needs;
  for (const auto& [name, count] : costs) {
    all[name] += count;
  }
  std::vector<Requirement> requirements;
  for (const auto& [name, need] : all) {
    requirements.push_back({{picture_of(name), name_of_need(sight, name, need)},
                            amount_of(sight.world, sight.role, name),
                            need,
                            costs.contains(name)});
  }
  return requirements;
}

}  // namespace lw::island
