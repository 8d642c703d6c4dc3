// Setting to work at a node. What comes of it is in gathering.cpp.
#include "coast/gathering.hpp"
#include "coast/ground.hpp"
#include "coast/place.hpp"

namespace lw::coast {
namespace {

std::vector<Gather> every_node(const World& world, Role role) {
  std::vector<Gather> tasks;
  for (const Thing& thing : zone_of(world.players.at(role)).things) {
    if (thing.node != nullptr) {
      tasks.push_back({thing.at});
    }
  }
  return tasks;
}

Verdict can_get_to_work(const World& world, const By<Gather>& gather) {
  if (Verdict obstacle = may_gather(world, gather.role, gather.at)) {
    return obstacle;
  }
  return refuse_unless(destination(world, world.players.at(gather.role), gather.at).has_value(),
                       reason::no_way);
}

void take_up_task(World& world, const By<Gather>& gather) {
  std::optional<Task>& task = world.players.at(gather.role).task;
  // An eager second tap must not start the attempt again.
  if (!task || task->at != gather.at) {
    send_to(world, gather.role, gather.at);
    task = Task{gather.at};
  }
}

}  // namespace

void add_gathering_actions(Actions& actions) {
  actions.add<Gather>({.candidates = every_node, .check = can_get_to_work, .apply = take_up_task});
}

}  // namespace lw::coast
