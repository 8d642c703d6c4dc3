#include "client/village/descriptions.hpp"

#include "client/village/look.hpp"
#include "client/village/naming.hpp"
#include "client/village/sprites.hpp"
#include "village/day.hpp"
#include "village/ground.hpp"
#include "village/housing.hpp"
#include "village/sheep.hpp"
#include "village/villagers.hpp"
#include "village/wishes.hpp"

namespace lw::village {
namespace {

using ui::Words;

Description describe(const Words& words, const Tree& tree) {
  Description description{.title = words("tree." + name_of(tree.stage))};
  if (tree.stage == TreeStage::sapling) {
    description.state = words("tree.growing");
    description.growth = growth(tree);
  }
  return description;
}

Description describe(const Words& words, const Plot& plot) {
  return {.title = words("plot"),
          .state = words("plot." + name_of(plot.stage)),
          .growth = plot.stage == PlotStage::growing ? std::optional(ripeness(plot)) : std::nullopt,
          .sprite = plot.stage == PlotStage::sown ? "icon-seeds" : ""};
}

std::string who_lives_in(const Sight& sight, const Building& house) {
  std::vector<std::string> names;
  for (const Villager* villager : residents_of(sight.world, house)) {
    names.push_back(sight.words("name." + villager->id));
  }
  if (names.empty()) {
    return sight.words("house.empty");
  }
  if (names.size() == 1) {
    return sight.words("house.one_lives_here", {{"name", names.front()}});
  }
  std::string others = names.front();
  for (std::size_t index = 1; index + 1 < names.size(); ++index) {
    others += ", " + names[index];
  }
  return sight.words("house.many_live_here", {{"names", others}, {"last", names.back()}});
}

std::string table_state(const Sight& sight) {
  if (is_supper_on(sight.world)) {
    return sight.words("table.eating");
  }
  const int lacking = rules().kitchen.supper.least - length(sight.world.dishes);
  if (lacking > 0) {
    return sight.words.count("table.lacks", lacking);
  }
  return sight.words(is_night(sight.world) ? "table.tomorrow" : "table.laid");
}

Description describe(const Sight& sight, const Building& building) {
  Description description{.title = sight.words("building." + name_of(building.kind))};
  if (is_cold(sight.world, building)) {
    description.state = sight.words("house.cold");
  } else if (building.kind == BuildingKind::jetty && look_of(sight.world).is_frozen) {
    description.title = sight.words("building.ice_hole");
  } else if (building.kind == BuildingKind::larder) {
    description.state = sight.words("larder.is_for");
  } else if (building.kind == BuildingKind::table) {
    description.state = table_state(sight);
  } else if (building.kind == BuildingKind::kitchen &&
             length(sight.world.dishes) >= rules().kitchen.supper.most) {
    description.state = sight.words("table.full");
  } else if (building.kind == BuildingKind::house) {
    description.state = who_lives_in(sight, building);
  } else if (building.kind == BuildingKind::basket) {
    const int meals = total_of(sight.world.basket);
    description.state =
        meals == 0 ? sight.words("basket.empty") : sight.words.count("basket.holds", meals);
  } else if (building.kind == BuildingKind::pile && total_of(sight.world.pile) == 0) {
    description.state = sight.words("pile.empty");
  } else if (building.kind == BuildingKind::mill) {
    description.sprite = "icon-mill";
  }
  return description;
}

std::optional<float> rest_of(const Station* station) {
  const bool rests = station != nullptr && station->ticks_left > 0;
  return rests ? std::optional(readiness(*station)) : std::nullopt;
}

Description describe(const Sight& sight, const Project& project) {
  const Words& words = sight.words;
  if (rules_of(project).is_hidden && !project.is_built) {
    return {words("find"), words("find.what")};
  }
  return {.title = words("project." + project.id),
          .state = words((project.is_built ? "built." : "planned.") + project.id),
          .growth = rest_of(find_by(sight.world.stations, &Station::at, project.at)),
          .sprite = sprite_of_topic(project.id)};
}

Description describe(const Sight& sight, const RegionPlan& region) {
  const bool is_due = length(sight.world.villagers) >= region.people;
  return {.title = sight.words("project." + region.id),
          .state = is_due ? sight.words("planned." + region.id)
                          : sight.words("region.waits", {{"n", std::to_string(region.people)}}),
          .sprite = sprite_of_topic(region.id)};
}

Description describe(const Sight& sight, const Station& station) {
  const bool is_animal = rules_of(station).is_animal;
  const std::string resting = is_animal ? "station.animal_rests" : "station.rests";
  return {.title = is_animal ? own_name_of(sight.words, sight.world, station.kind)
                             : sight.words("station." + station.kind),
          .state = sight.words(station.ticks_left > 0 ? resting : "station_says." + station.kind),
          .growth = rest_of(&station)};
}

Description describe(const Sight& sight, const Ornament& ornament) {
  const VillagerPlan* owner =
      first_in(scenario_of(sight.world).villagers,
               [&](const VillagerPlan& plan) { return contains(plan.wishes, ornament.kind); });
  Description description{sight.words("ornament." + ornament.kind)};
  if (owner != nullptr) {
    description.state = sight.words("wished_by", {{"name", sight.words("name." + owner->id)}});
  }
  return description;
}

std::string feeling_of(const Villager& villager) {
  if (villager.is_doing(Errand::sleep)) {
    return "sleep";
  }
  if (villager.has_tummy_ache) {
    return "tummy_ache";
  }
  if (!villager.home) {
    return "no_bed";
  }
  if (villager.is_hungry() && !villager.is_doing(Errand::eat)) {
    return "hungry";
  }
  return villager.errand == Errand::sleep ? "sleepy" : name_of(villager.errand);
}

Description describe(const Sight& sight, const Villager& villager) {
  const Words& words = sight.words;
  const Recipe* wish = wish_of(sight.world, villager);
  const bool speaks_of_it = wish != nullptr && !villager.is_doing(Errand::sleep);
  return {words("name." + villager.id),
          speaks_of_it ? words("villager.wish", {{"thing", words("an_ornament." + wish->id)}})
                       : words("villager." + feeling_of(villager))};
}

Description describe(const Sight& sight, const Sheep& sheep) {
  const std::optional<Care> want = sheep.want();
  const std::string feeling = is_straying(sight.world, sheep) ? "straying"
                              : want                          ? "wanting"
                                                              : "content";
  return {own_name_of(sight.words, sight.world, sheep.id), sight.words("sheep." + feeling)};
}

Description describe(const Sight& sight, Role role) {
  const std::string state = role == sight.role                    ? "you"
                            : contains(sight.world.present, role) ? "partner"
                                                                  : "resting";
  return {sight.words("role." + name_of(role)), sight.words("player." + state)};
}

Description describe(const Sight& sight, const Thing& thing) {
  const Words& words = sight.words;
  const World& world = sight.world;
  switch (thing.kind) {
    case ThingKind::tree:
      return describe(words, *find_by(world.trees, &Tree::at, thing.at));
    case ThingKind::plot:
      return describe(words, *find_by(world.plots, &Plot::at, thing.at));
    case ThingKind::building:
      return describe(sight, *find_by(world.buildings, &Building::at, thing.at));
    case ThingKind::project:
      return describe(sight, *find_by(world.projects, &Project::at, thing.at));
    case ThingKind::region:
      return describe(sight, *find_by(scenario_of(world).regions, &RegionPlan::at, thing.at));
    case ThingKind::station:
      return describe(sight, *find_by(world.stations, &Station::at, thing.at));
    case ThingKind::placed:
      return describe(sight, *find_by(world.ornaments, &Ornament::at, thing.at));
    case ThingKind::bridge:
      return {
          words("bridge"), words("bridge.is_" + name_of(world.bridge.state)), {}, "icon-bridge"};
    case ThingKind::villager:
      return describe(sight, *find_by(world.villagers, &Villager::id, thing.id));
    case ThingKind::rock: {
      const int stones = find_by(world.rocks, &Rock::at, thing.at)->stones;
      return {words("rocks"),
              stones == 0 ? words("rocks.empty") : words.count("rocks.loose", stones)};
    }
    case ThingKind::site:
      return {words("site")};
    case ThingKind::sheep:
      return describe(sight, *find_by(world.sheep, &Sheep::id, thing.id));
    case ThingKind::deer:
      return {words("deer"), words(world.deer->is_fed ? "deer.fed" : "deer.hungry")};
    case ThingKind::critter:
      return {words("animal." + thing.id), words("animal_says." + thing.id)};
    case ThingKind::player:
      return describe(sight, value_named<Role>(thing.id).value());
    case ThingKind::ornament:
      break;
  }
  return {};
}

}  // namespace

Description describe(const Sight& sight, const Figure& figure) {
  Description description = describe(sight, figure.thing);
  if (description.sprite.empty()) {
    description.sprite = look_of(sight.world).dressed(figure.sprite);
  }
  return description;
}

}  // namespace lw::village
