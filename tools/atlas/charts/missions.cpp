// The village's missions are code, not data, so the guide is asked for them.
#include "charts/atlas.hpp"
#include "core/notices.hpp"
#include "village/actions.hpp"
#include "village/content.hpp"
#include "village/day.hpp"
#include "village/guide/concerns.hpp"
#include "village/offers.hpp"
#include "village/village.hpp"

namespace lw::charts {
namespace {

/// One that leads to each box of this type of action, as to every project.
void add_box_for_all(Chart& chart, const std::string& type) {
  const std::vector<Box> boxes = chart.boxes;
  Pen pen = Pen(chart, Kind::action, type).is_done_by(type);
  for (const Box& box : boxes) {
    if (box.action == type) {
      pen.to(box.id, "", Link::leads);
    }
  }
}

void note_mission(Chart& chart, const village::Mission& mission) {
  const std::string& type = mission.goal.action.type();
  // Each project and each region has a mission of its own name.
  const bool is_own = find_by(chart.boxes, &Box::id, building(mission.id)) != nullptr;
  const std::string goal = id_for(Kind::action, type);
  if (find_by(chart.boxes, &Box::id, goal) == nullptr) {
    add_box_for_all(chart, type);
  }
  Pen(chart, Kind::mission, is_own ? "project" : mission.id).to(goal, "", Link::leads);
}

/// The guide names only the most pressing mission, so each concern is asked by itself.
void note_concerns(Chart& chart, const village::World& world) {
  for (const village::Concern concern : village::concerns()) {
    for (const village::Mission& mission : concern(world)) {
      note_mission(chart, mission);
    }
  }
}

/// Good play keeps these troubles away.
village::World in_trouble(village::World world) {
  world.bridge.state = village::BridgeState::shaken;
  world.is_food_short = true;
  for (village::Villager& villager : world.villagers) {
    villager.has_tummy_ache = true;
    villager.ticks_until_hungry = 0;
    villager.home.reset();
  }
  for (village::Sheep& sheep : world.sheep) {
    sheep.pasture = world.plots.front().at;
  }
  return world;
}

/// What runs short depends on who is there to help.
void note_all_that_could_come_up(Chart& chart, const village::World& world) {
  village::World troubled = in_trouble(world);
  for (const Role role : world.roles) {
    troubled.present = {role};
    note_concerns(chart, troubled);
  }
  note_concerns(chart, world);
}

}  // namespace

void add_missions(Chart& chart) {
  constexpr int last_day = 40;
  constexpr Tick ticks_per_move = 8 * ticks_per_second;
  const std::unique_ptr<Game> game = village::create_game(chart.scenario, 1);
  const village::World& world = village::world_of(*game);
  game->perform(std::nullopt, as_action(Presence{village::offered_roles()}));
  while (world.day <= last_day) {
    if (is_day_over(world)) {
      note_all_that_could_come_up(chart, world);
      game->perform(Role::builder, make_action(village::BeginDay{world.day + 1}));
    }
    for (const Role role : world.roles) {
      const village::Guidance guidance = guide(world, role);
      note_mission(chart, guidance.mission);
      if (guidance.next) {
        game->perform(role, guidance.next->action);
      }
    }
    game->run_to(game->tick() + ticks_per_move);
  }
}

}  // namespace lw::charts
