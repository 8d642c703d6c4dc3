#include "client/village/things.hpp"

#include "client/draw/motion.hpp"
#include "client/draw/terrain.hpp"
#include "client/village/sprites.hpp"
#include "core/fields.hpp"
#include "village/goods.hpp"
#include "village/ground.hpp"
#include "village/villagers.hpp"
#include "village/walking.hpp"

namespace lw::village {
namespace {

using namespace draw;

constexpr Vec person_size{44, 60};
constexpr Vec sheep_size{60, 46};
constexpr Vec critter_size{40, 36};
constexpr Vec tree_size{76, 108};
constexpr Vec small_size{52, 46};
constexpr Vec station_size{68, 56};
constexpr Vec placed_size{44, 50};
constexpr Vec site_size{112, 76};
constexpr Vec sign_size{64, 76};
constexpr float plot_side = Plot::side * tile_size;
constexpr float tree_jitter = 28;
constexpr float walker_jitter = 20;

Vec jitter(std::uint32_t seed, int x, int y, float range) {
  return Vec{scatter(seed, x, y) - 0.5F, scatter(seed + 1, x, y) - 0.5F} * range;
}

Figure tree_figure(const Tree& tree, std::uint32_t seed) {
  const bool is_grown = tree.stage == TreeStage::grown;
  return {.thing = {ThingKind::tree, tree.at},
          .sprite = is_grown ? "tree-" + tree.kind : name_of(tree.stage),
          .foot = foot_of(tree.at) + jitter(seed, tree.at.x, tree.at.y, tree_jitter),
          .size = is_grown ? tree_size : small_size};
}

Figure rock_figure(const Rock& rock) {
  const bool is_whole = rock.stones >= rules().rocks.stones;
  const char* depleted = rock.stones > 0 ? "rocks-few" : "rocks-gone";
  return {{ThingKind::rock, rock.at}, is_whole ? "rocks" : depleted, foot_of(rock.at), small_size};
}

std::string sprite_of(const Plot& plot) {
  switch (plot.stage) {
    case PlotStage::bare:
      return "plot-dry";
    case PlotStage::sown:
      return "plot-seeds";
    case PlotStage::growing:
      return ripeness(plot) < 0.5F ? "wheat-1-sprout" : "wheat-2-green";
    case PlotStage::ripe:
      break;
  }
  return "wheat-3-ripe";
}

Figure plot_figure(const Plot& plot) {
  const Vec top_left = centre_of(plot.at) - Vec{tile_size, tile_size} / 2;
  return {.thing = {ThingKind::plot, plot.at},
          .sprite = sprite_of(plot),
          .foot = top_left + Vec{plot_side / 2, plot_side},
          .size = {plot_side, plot_side},
          .is_flat = true};
}

Figure building_figure(const Building& building) {
  static const std::map<BuildingKind, Vec> sizes{
      {BuildingKind::house, {104, 116}},   {BuildingKind::workshop, {160, 108}},
      {BuildingKind::mill, {96, 150}},     {BuildingKind::basket, {72, 96}},
      {BuildingKind::pile, {72, 46}},      {BuildingKind::jetty, {90, 60}},
      {BuildingKind::kitchen, {116, 110}}, {BuildingKind::larder, {56, 70}},
      {BuildingKind::table, {160, 60}}};
  constexpr Vec out_over_the_water{44, 12};
  const bool is_jetty = building.kind == BuildingKind::jetty;
  return {.thing = {ThingKind::building, building.at},
          .sprite = sprite_of(building),
          .foot = foot_of(building.at) + (is_jetty ? out_over_the_water : Vec{}),
          .size = sizes.at(building.kind),
          .is_flat = is_jetty};
}

/// The boat goes once round the pond with whoever is aboard.
Vec boat_at(const World& world, float into_tick) {
  constexpr Vec lap{-55, 42};
  const Vec middle = centre_of(scenario_of(world).river.pond) + Vec{14, 22};
  const Villager* sailor = first_in(world.villagers, is_aboard);
  const float left = sailor == nullptr
                         ? 0
                         : progress(real(sailor->busy_ticks) - into_tick, 0,
                                    real(rules().life.stay_ticks.at(sailor->errand).most));
  const Vec heading = Vec::at_bearing(full_turn * ease(left) + 125, 1);
  return middle + Vec{heading.x * lap.x, heading.y * lap.y};
}

void add_fence(const World& world, std::vector<Figure>& figures) {
  const Area ring = scenario_of(world).meadow.grown(1);
  for (const Tile tile : fence_tiles(world)) {
    const bool is_side = tile.x == ring.first.x || tile.x == ring.last.x;
    const bool is_along = tile.y == ring.first.y || tile.y == ring.last.y;
    if (is_side && tile.y > ring.first.y) {
      figures.push_back({{ThingKind::ornament, tile}, "fence-side", foot_of(tile)});
    }
    if (is_along && tile.x < ring.last.x) {
      figures.push_back(
          {{ThingKind::ornament, tile}, "fence", foot_of(tile) + Vec{tile_size / 2, 0}});
    }
  }
}

bool is_afloat(const Project& project) {
  return project.is_built && rules_of(project).effect == Effect::sailing;
}

void add_project(const World& world, const Project& project, std::vector<Figure>& figures) {
  Figure figure{{ThingKind::project, project.at}, "project-site", foot_of(project.at), sign_size};
  const ProjectRules& plan = rules_of(project);
  if (project.is_built && plan.effect == Effect::pen) {
    add_fence(world, figures);
    figure.sprite = "hay-rack";
    figure.foot.y += tile_size / 3;
  } else if (project.is_built) {
    const Station* station = find_by(world.stations, &Station::at, project.at);
    const Tile extent{plan.footprint.last.x, plan.footprint.last.y - plan.footprint.first.y};
    figure.sprite = station == nullptr ? project.id : sprite_of(*station);
    figure.size = {std::max(sign_size.x, tile_size * real(2 * extent.x + 1)),
                   sign_size.y + tile_size * real(extent.y)};
  } else if (plan.is_hidden) {
    figure.sprite = "hidden-find";
    figure.size = critter_size;
  }
  figures.push_back(figure);
}

void add_boat(const World& world, float into_tick, std::vector<Figure>& figures) {
  if (const Project* boat = find_effect(world, Effect::sailing)) {
    figures.push_back(
        {{ThingKind::project, boat->at}, "sail-boat", boat_at(world, into_tick), sign_size});
  }
}

void add_regions(const World& world, std::vector<Figure>& figures) {
  for (const RegionPlan& region : scenario_of(world).regions) {
    if (contains(world.regions, region.id)) {
      figures.push_back({.thing = {ThingKind::ornament, region.at},
                         .sprite = region.entrance,
                         .foot = foot_of(region.at),
                         .size = sign_size,
                         .is_flat = true});
    } else if (can_be_had(world, region.costs)) {
      figures.push_back(
          {{ThingKind::region, region.at}, "project-site", foot_of(region.at), sign_size});
    }
  }
}

void add_bridge(const World& world, std::vector<Figure>& figures) {
  constexpr Vec west_bank{-2.4F * tile_size, -12};
  constexpr Vec deck_to_foot{0, 34};
  const Thing bridge{ThingKind::bridge, world.bridge.at};
  const Vec middle = centre_of(world.bridge.at);
  if (world.bridge.state == BridgeState::planned) {
    figures.push_back({bridge, "project-sign", middle + west_bank, sign_size});
  } else {
    // Its deck is scenery, under whoever crosses. This is the rail in front of them.
    figures.push_back({bridge, "bridge-wooden", middle + deck_to_foot, {170, 84}});
  }
}

/// Each walker keeps a little to one side, so that two on one tile are both seen.
Figure walker_figure(const World& world, Thing thing, std::string sprite, const Walker& walker,
                     float effort_into_tick) {
  const Vec side = jitter(0, length(thing.id), thing.id.front() + thing.id.back(), walker_jitter);
  Figure figure{.thing = std::move(thing),
                .sprite = std::move(sprite),
                .foot = centre_of(walker.at) + side,
                .size = person_size,
                .is_walking = walker.is_walking()};
  if (walker.is_walking()) {
    const Vec step = centre_of(walker.path.front()) - centre_of(walker.at);
    const float effort = real(walker.effort) + effort_into_tick;
    figure.foot =
        figure.foot + step * progress(effort, 0, real(effort_of_next_step(world.map, walker)));
    figure.faces_right = walker.path.back().x > walker.at.x;
  }
  return figure;
}

bool is_out_of_sight(const World& world, const Villager& villager) {
  const bool has_privacy = find_effect(world, Effect::privacy) != nullptr;
  return (villager.is_doing(Errand::sleep) && villager.home) || is_aboard(villager) ||
         (villager.is_doing(Errand::toilet) && has_privacy) || &villager == on_the_swing(world);
}

void add_people(const World& world, float into_tick, std::vector<Figure>& figures) {
  const WalkingRules& walking = rules().walking;
  for (const Villager& villager : world.villagers) {
    figures.push_back(walker_figure(world, {.kind = ThingKind::villager, .id = villager.id},
                                    plan_of(world, villager).look, villager.walker,
                                    into_tick * real(walking.effort_per_tick)));
    figures.back().is_hidden = is_out_of_sight(world, villager);
  }
  for (const auto& [role, player] : world.players) {
    figures.push_back(walker_figure(world, {.kind = ThingKind::player, .id = name_of(role)},
                                    name_of(role), player.walker,
                                    into_tick * real(walking.player_effort_per_tick)));
  }
}

/// A small animal scurries, stops to look around, and scurries on. No rule knows where it is.
Figure pottering(const World& world, Figure figure, Tile home, float range, float into_tick) {
  constexpr int ticks_per_stop = 70;
  const Tick clock = world.tick + 13 * home.x;
  const auto stop = static_cast<int>(clock / ticks_per_stop % 1000);
  const Vec from = jitter(world.seed, stop, home.x, range);
  const Vec to = jitter(world.seed, (stop + 1) % 1000, home.x, range);
  const float way =
      progress(static_cast<float>(clock % ticks_per_stop) + into_tick, 0, ticks_per_stop / 4.0F);
  figure.foot = foot_of(home) + mix(from, to, way);
  figure.is_walking = way < 1;
  figure.faces_right = from.x < to.x;
  return figure;
}

/// One that was built as a project has that project's figure.
void add_stations(const World& world, float into_tick, std::vector<Figure>& figures) {
  constexpr float grazing_range = 44;
  for (const Station& station : world.stations) {
    const Figure figure{{ThingKind::station, station.at},
                        sprite_of(station),
                        foot_of(station.at),
                        station.kind.ends_with("tree") ? tree_size : station_size};
    if (rules_of(station).is_animal) {
      figures.push_back(pottering(world, figure, station.at, grazing_range, into_tick));
    } else if (find_by(world.projects, &Project::at, station.at) == nullptr) {
      figures.push_back(figure);
    }
  }
}

void add_animals(const World& world, float into_tick, std::vector<Figure>& figures) {
  const float effort = into_tick * real(rules().walking.effort_per_tick);
  for (const Sheep& sheep : world.sheep) {
    const bool is_shorn = 3 * sheep.ticks_until_fleece > 2 * rules().sheep.fleece_ticks;
    figures.push_back(walker_figure(world, {.kind = ThingKind::sheep, .id = sheep.id},
                                    is_shorn ? "sheep-shorn" : "sheep-woolly", sheep.walker,
                                    effort));
    figures.back().size = sheep_size;
  }
  if (world.deer) {
    const bool grazes = world.deer->is_fed && !world.deer->walker.is_walking();
    figures.push_back(walker_figure(world, {.kind = ThingKind::deer, .id = std::string(Deer::id)},
                                    grazes ? "deer-grazing" : "deer", world.deer->walker, effort));
  }
  for (const Ornament& critter : scenario_of(world).wildlife) {
    constexpr float range = 80;
    const Figure figure{.thing = {.kind = ThingKind::critter, .id = critter.kind},
                        .sprite = critter.kind,
                        .size = critter_size};
    figures.push_back(pottering(world, figure, critter.at, range, into_tick));
  }
}

void let_small_things_show(const World& world, std::vector<Figure>& trees) {
  std::vector<Vec> small_things;
  for (const Rock& rock : world.rocks) {
    small_things.push_back(foot_of(rock.at));
  }
  for (const Figure& tree : trees) {
    if (tree.is_small()) {
      small_things.push_back(tree.foot);
    }
  }
  for (Figure& tree : trees) {
    tree.is_see_through = any_in(small_things, [&](Vec foot) { return tree.crown_covers(foot); });
  }
}

}  // namespace

RawJson Thing::subject() const {
  return {walks() ? encode(id) : encode(at)};
}

bool Figure::is_small() const {
  return size == small_size;
}

bool Figure::crown_covers(Vec other_foot) const {
  return thing.kind == ThingKind::tree && other_foot.y < foot.y && !is_small() &&
         body().contains(other_foot);
}

std::vector<Figure> rooted_figures(const World& world) {
  std::vector<Figure> figures;
  for (const Tree& tree : world.trees) {
    figures.push_back(tree_figure(tree, world.seed));
  }
  let_small_things_show(world, figures);
  for (const Ornament& ornament : world.ornaments) {
    const ThingKind kind = ornament.is_placed ? ThingKind::placed : ThingKind::ornament;
    figures.push_back({{kind, ornament.at}, ornament.kind, foot_of(ornament.at), placed_size});
  }
  for (const Building& building : world.buildings) {
    figures.push_back(building_figure(building));
  }
  for (const Project& project : world.projects) {
    if (!is_afloat(project)) {
      add_project(world, project, figures);
    }
  }
  add_regions(world, figures);
  return figures;
}

std::vector<Figure> lively_figures(const World& world, float into_tick,
                                   std::optional<Tile> house_site) {
  constexpr std::size_t in_a_full_village = 96;
  std::vector<Figure> figures;
  figures.reserve(in_a_full_village);
  for (const Rock& rock : world.rocks) {
    figures.push_back(rock_figure(rock));
  }
  for (const Plot& plot : world.plots) {
    figures.push_back(plot_figure(plot));
  }
  if (house_site) {
    figures.push_back(
        {{ThingKind::site, *house_site}, "house-site", foot_of(*house_site), site_size});
  }
  add_bridge(world, figures);
  add_boat(world, into_tick, figures);
  add_stations(world, into_tick, figures);
  add_people(world, into_tick, figures);
  add_animals(world, into_tick, figures);
  return figures;
}

Vec foot_of(Tile tile) {
  constexpr Vec below_centre{0, 14};
  return centre_of(tile) + below_centre;
}

const Villager* on_the_swing(const World& world) {
  return first_in(world.villagers,
                  [](const Villager& child) { return child.is_doing(Errand::play); });
}

const std::vector<std::string>& dishes_on_show(const World& world) {
  return is_supper_on(world) ? world.served : world.dishes;
}

float ripeness(const Plot& plot) {
  return 1 - progress(real(plot.ticks_left), 0, real(rules().field.wheat_ticks));
}

float readiness(const Station& station) {
  return 1 - progress(real(station.ticks_left), 0, real(rules_of(station).rest_ticks));
}

float growth(const Tree& tree) {
  return 1 - progress(real(tree.ticks_left), 0, real(rules().forest.sapling_ticks));
}

}  // namespace lw::village
