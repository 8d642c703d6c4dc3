#include "wilds/place.hpp"

#include "wilds/body.hpp"
#include "wilds/campfire.hpp"
#include "wilds/jobs.hpp"
#include "wilds/tools.hpp"
#include "wilds/wilds.hpp"

namespace lw::wilds {
namespace {

const Actions& all_actions() {
  static const Actions all = [] {
    Actions actions;
    add_walking_actions(actions);
    add_gathering_actions(actions);
    add_fishing_actions(actions);
    add_fighting_actions(actions);
    add_bag_actions(actions);
    add_fireside_actions(actions);
    add_cooking_actions(actions);
    add_smithing_actions(actions);
    add_repairing_actions(actions);
    add_brewing_actions(actions);
    add_town_actions(actions);
    return actions;
  }();
  return all;
}

}  // namespace

const ActionTable<Place>& Place::actions() {
  return all_actions().table;
}

const JobRule* rule_for(const Action& action) {
  const auto rule = all_actions().jobs.find(action.type());
  return rule == all_actions().jobs.end() ? nullptr : &rule->second;
}

Roles Place::offered_roles() {
  return wilds::offered_roles();
}

int Place::holding(const World& world, Role /*role*/, const std::string& good) {
  return world.held(good);
}

/// Selling is always possible, so that a full bag can be emptied.
bool Place::has_room(const World& world, Role /*role*/, const Terms& terms) {
  return !any_in(terms.gives, [&](const auto& given) {
    const auto& [item, count] = given;
    const bool is_one_kind_too_many =
        world.held(item) == 0 && length(world.bag) >= rules().goods.most_kinds;
    return item != coin &&
           (is_one_kind_too_many || world.held(item) + count > rules().goods.most_of_a_kind);
  });
}

void Place::adjust(World& world, Role /*role*/, const std::string& good, int change) {
  if (change < 0) {
    take_from_bag(world, good, -change);
    world.till.paid[good] -= change;
  } else if (change > 0) {
    world.till.promised[good] += change;
  }
}

/// Time touches nobody who is away, and with nobody there not even the fire.
void Place::tick(World& world) {
  if (world.present.empty()) {
    return;
  }
  wear_off_for_a_tick(world);
  burn_for_a_tick(world);
  fry_for_a_tick(world);
  for (const Role role : world.roles) {
    if (is_present(world, role)) {
      regenerate_for_a_tick(world, role);
      work_for_a_tick(world, role);
    }
  }
}

void Place::add_new_content(World& world) {
  for (const ToolKind kind : all_values<ToolKind>()) {
    if (world.tools[kind].empty()) {
      world.tools[kind].push_back(new_tool(id_of(Ingot{{rules().work.tools.first_metal}})));
    }
  }
}

}  // namespace lw::wilds
