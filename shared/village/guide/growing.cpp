#include "village/guide/growing.hpp"

#include "village/day.hpp"
#include "village/guide/supply.hpp"
#include "village/housing.hpp"
#include "village/place.hpp"
#include "village/wishes.hpp"

namespace lw::village {
namespace {

Missions halves_to_do(const World& world, const Project& project) {
  Missions missions;
  for (const auto& [role, costs] : rules_of(project).halves) {
    const Offer half = offer_for(world, role, make_action(ShareProject{project.at, project.id}));
    if (!half.terms.costs.empty()) {
      missions.push_back({project.id, "", half, role});
    }
  }
  return missions;
}

Missions projects_to_do(const World& world, bool hidden) {
  Missions missions;
  for (const ProjectRules& wanted : rules().projects) {
    const Project* project = find_by(world.projects, &Project::id, wanted.id);
    if (project == nullptr || project->is_built || wanted.is_hidden != hidden) {
      continue;
    }
    const Action build = make_action(BuildProject{project->at, project->id});
    const Missions parts =
        wanted.is_for_two()
            ? halves_to_do(world, *project)
            : Missions{mission(world, hidden ? "find" : project->id, build, owner_of(wanted.who))};
    missions.insert(missions.end(), parts.begin(), parts.end());
  }
  return missions;
}

/// Whoever gathers most of what it costs.
Role maker_of(const Recipe& recipe) {
  int builders_lead = 0;
  for (const auto& [good, count] : recipe.costs) {
    const Skill skill = skill_for(good);
    builders_lead += skill == Skill::anyone ? 0 : owner_of(skill) == Role::builder ? count : -count;
  }
  return builders_lead > 0 ? Role::builder : Role::keeper;
}

/// Dishes take turns. One that the cook can make without whoever is away comes first.
const Offer* next_dish(const World& world, std::vector<Offer>& dishes) {
  const int cooked = world.times_done(Role::cook, std::string(CookDish::action_type));
  std::rotate(dishes.begin(), dishes.begin() + cooked % length(dishes), dishes.end());
  const auto is_out_of_reach = [&](const Shortfall& missing) {
    return !any_in(world.present,
                   [&](Role role) { return Place::may(world, role, skill_for(missing.good)); });
  };
  const Offer* within_reach = first_in(dishes, [&](const Offer& dish) {
    return !dish.refusal || !any_in(dish.refusal->missing, is_out_of_reach);
  });
  return within_reach == nullptr ? &dishes.front() : within_reach;
}

}  // namespace

Missions partner_at_work_for_two(const World& world) {
  const bool is_anybody_at_it = any_in(world.present, [&](Role role) {
    return world.players.at(role).task == ShareProject::action_type;
  });
  for (const Project& project : world.projects) {
    if (is_anybody_at_it && !project.is_built && !project.pulls.empty()) {
      return halves_to_do(world, project);
    }
  }
  return {};
}

Missions unbuilt_projects(const World& world) {
  return projects_to_do(world, false);
}

Missions hidden_things(const World& world) {
  return projects_to_do(world, true);
}

Missions untried_stations(const World& world) {
  Missions missions;
  for (const Station& station : world.stations) {
    const bool is_known = any_in(world.stations, [&](const Station& other) {
      return other.kind == station.kind && other.is_tried;
    });
    const Role owner = owner_of(rules_of(station).who);
    if (!is_known && station.ticks_left == 0 && contains(roles_that_count(world), owner)) {
      missions.push_back(mission(world, "station", work_at(station), owner));
    }
  }
  return missions;
}

Missions open_wish(const World& world) {
  for (const Villager& villager : world.villagers) {
    if (const Recipe* wish = wish_of(world, villager)) {
      return first_offered(world, "wish", GrantWish::action_type, maker_of(*wish), villager.id);
    }
  }
  return {};
}

Missions clouded_regions(const World& world) {
  Missions missions;
  for (const Offer& offer : offers_of(world, Role::builder, OpenRegion::action_type)) {
    const RegionPlan& region =
        *find_region(world, decode<OpenRegion>(offer.action.arguments()).region);
    missions.push_back(mission(world, region.id, offer.action, owner_of(region.who)));
  }
  return missions;
}

Missions no_bed_for_newcomers(const World& world) {
  if (has_free_bed(world) || world.villagers.size() == scenario_of(world).villagers.size()) {
    return {};
  }
  return first_offered(world, "newcomer_house", RaiseHouse::action_type, Role::builder);
}

Missions cooking(const World& world) {
  if (!contains(world.present, Role::cook)) {
    return {};
  }
  // After the day's supper the table is filled to the edge before the bell rings again.
  const Range supper = rules().kitchen.supper;
  const int wanted = world.supper_day == world.day ? supper.most : supper.least;
  if (length(world.dishes) >= wanted) {
    return first_offered(world, "supper", ServeSupper::action_type, Role::cook);
  }
  std::vector<Offer> dishes = offers_of(world, Role::cook, CookDish::action_type);
  if (dishes.empty()) {
    return {};
  }
  return {{"dish", "", *next_dish(world, dishes), Role::cook}};
}

Missions supper_time(const World& world) {
  const bool is_afternoon = 2 * world.time_of_day >= bedtime() && !is_night(world);
  return is_afternoon && world.supper_day != world.day ? cooking(world) : Missions{};
}

}  // namespace lw::village
