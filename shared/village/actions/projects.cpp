// Each project is built once, on its own spot. Who builds it and what it costs is in the data. Work
// for two has a half for each role, and stands once both are done, in whatever order.
#include "village/actions.hpp"
#include "village/book.hpp"
#include "village/content.hpp"
#include "village/news.hpp"
#include "village/place.hpp"
#include "village/results.hpp"
#include "village/villagers.hpp"
#include "village/walking.hpp"
#include "village/wishes.hpp"

namespace lw::village {
namespace {

template <class Work>
std::vector<Work> every_project(const World& world, Role /*role*/) {
  std::vector<Work> works;
  for (const Project& project : world.projects) {
    works.push_back({project.at, project.id});
  }
  return works;
}

template <class Village>
auto* find_project(Village& world, const std::string& id) {
  return find_by(world.projects, &Project::id, id);
}

Skill its_builder(const BuildProject& build) {
  const ProjectRules* project = find_by(rules().projects, &ProjectRules::id, build.project);
  return project == nullptr ? Skill::anyone : project->who;
}

Verdict is_marked_out(const World& world, const By<BuildProject>& build) {
  const Project* project = find_project(world, build.project);
  if (project == nullptr || project->at != build.at || rules_of(*project).is_for_two()) {
    return refuse(reason::nothing_there);
  }
  return refuse_unless(!project->is_built, reason::already_so);
}

Terms its_materials(const World& world, const By<BuildProject>& build) {
  return {.costs = rules_of(*find_project(world, build.project)).costs};
}

void add_its_plots(World& world, const Project& project) {
  for (const Plot& plot :
       find_by(scenario_of(world).projects, &ProjectPlan::id, project.id)->plots) {
    if (find_by(world.plots, &Plot::at, plot.at) == nullptr) {
      world.plots.push_back(plot);
    }
    for (const Tile tile : plot.area().tiles()) {
      world.map[tile] = Terrain::field;
    }
  }
}

void complete(World& world, Project& project, Role role) {
  project.is_built = true;
  const bool is_station = find_by(rules().stations, &StationRules::id, project.id) != nullptr;
  if (is_station && find_by(world.stations, &Station::at, project.at) == nullptr) {
    world.stations.push_back({project.id, project.at});
  }
  add_its_plots(world, project);
  make_way(world);
  gather_round(world, project.at);
  report(world, role, {{project.id, 1}});
  add_page(world, Milestone::project, project.at, project.id);
  Place::add_new_content(world);
  wake_a_wish(world);
}

void finish_project(World& world, const By<BuildProject>& build) {
  complete(world, *find_project(world, build.project), build.role);
  go_to_work(world, build.role, build.at);
}

Verdict has_half_to_do(const Project* project, Role role) {
  if (project == nullptr || !rules_of(*project).halves.contains(role)) {
    return refuse(reason::nothing_there);
  }
  return refuse_unless(!project->is_built && !is_half_done(*project, role), reason::already_so);
}

Verdict is_half_waiting(const World& world, const By<ShareProject>& share) {
  const Project* project = find_project(world, share.project);
  return has_half_to_do(project != nullptr && project->at == share.at ? project : nullptr,
                        share.role);
}

Terms its_share(const World& world, const By<ShareProject>& share) {
  return {.costs = rules_of(*find_project(world, share.project)).halves.at(share.role)};
}

void finish_half(World& world, const By<ShareProject>& share) {
  Project& project = *find_project(world, share.project);
  project.pulls[share.role] = rules().pulls;
  const bool waits = any_in(rules_of(project).halves,
                            [&](const auto& half) { return !is_half_done(project, half.first); });
  if (waits) {
    report(world, share.role, {{"half", 1}});
  } else {
    complete(world, project, share.role);
  }
  go_to_work(world, share.role, share.at);
}

/// The last pull is the one that pays, so it comes only as a ShareProject.
Verdict is_an_early_pull(const World& world, const By<PullAtProject>& pull) {
  if (pull.pulls < 1 || pull.pulls >= rules().pulls) {
    return refuse(reason::impossible_result);
  }
  return has_half_to_do(find_project(world, pull.project), pull.role);
}

void note_pull(World& world, const By<PullAtProject>& pull) {
  int& pulls = find_project(world, pull.project)->pulls[pull.role];
  pulls = std::max(pulls, pull.pulls);
}

}  // namespace

bool is_half_done(const Project& project, Role role) {
  return value_or_zero(project.pulls, role) >= rules().pulls;
}

void add_project_actions(Actions& actions) {
  actions.add<BuildProject>({.who_for = its_builder,
                             .candidates = every_project,
                             .check = is_marked_out,
                             .terms = its_materials,
                             .apply = finish_project});
  actions.add<ShareProject>({.who = Skill::anyone,
                             .minigame = "together",
                             .candidates = every_project,
                             .check = is_half_waiting,
                             .terms = its_share,
                             .apply = finish_half});
  actions.add<PullAtProject>({.who = Skill::anyone, .check = is_an_early_pull, .apply = note_pull});
}

}  // namespace lw::village
