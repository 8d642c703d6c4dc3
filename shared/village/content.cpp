#include "village/content.hpp"

#include <numeric>

#include "core/checker.hpp"
#include "core/lists.hpp"

namespace lw::village {
namespace {

constexpr std::string_view rules_path = "village/rules.json";

void check_recipes(Checker& check, const std::string& list, const std::vector<Recipe>& recipes,
                   const std::vector<std::string>& goods) {
  for (const Recipe& recipe : recipes) {
    check.unique(list, recipe.id);
    check.known(list + " " + json_quote(recipe.id), recipe.costs, goods);
  }
}

void check_things_to_make(Checker& check, const Rules& rules) {
  for (const ProjectRules& project : rules.projects) {
    check.unique("projects", project.id);
    check.known("project " + json_quote(project.id), project.costs, rules.goods);
    for (const auto& [role, costs] : project.halves) {
      check.known("project " + json_quote(project.id), costs, rules.goods);
    }
  }
  for (const StationRules& station : rules.stations) {
    check.unique("stations", station.id);
    check.known("station " + json_quote(station.id), station.costs, rules.goods);
    check.known("station " + json_quote(station.id), station.gives, rules.goods);
    check.that(!station.gives.empty(), "the station " + json_quote(station.id) + " gives nothing");
  }
  for (const std::string& good : rules.goods) {
    const auto gives_it = [&](const StationRules& station) { return station.gives.contains(good); };
    check.that(contains(rules.staples, good) || any_in(rules.stations, gives_it),
               "no station gives " + json_quote(good));
  }
  check_recipes(check, "ornaments", rules.ornaments.decorations, rules.goods);
  check_recipes(check, "ornaments", rules.ornaments.keepsakes, rules.goods);
  check_recipes(check, "ornaments", rules.ornaments.carried, rules.goods);
  check_recipes(check, "kitchen.dishes", rules.kitchen.dishes, rules.goods);
  check.that(contains(rules.kitchen.scoops, 1), "kitchen.scoops lacks a scoop of 1");
}

void check_patterns(const Checker& check, const Rules& rules) {
  const std::string letters = std::string(pattern_motifs).append(pattern_gaps);
  check.complete("patterns", rules.patterns);
  for (const auto& [puzzle, patterns] : rules.patterns) {
    check.that(!patterns.empty(), "patterns has none for " + json_quote(name_of(puzzle)));
    for (const std::string& pattern : patterns) {
      check.that(pattern.find_first_not_of(letters) == std::string::npos &&
                     pattern.find_first_of(pattern_gaps) != std::string::npos &&
                     length(pattern) <= longest_pattern,
                 "the pattern " + json_quote(pattern) +
                     " is not up to seven of a, b and c, with a capital for each gap");
    }
  }
}

void check_rules(const Rules& rules) {
  Checker check(rules_path);
  for (const std::string& good : rules.goods) {
    check.unique("goods", good);
  }
  for (const std::string& staple : rules.staples) {
    check.known("staples", staple, rules.goods);
  }
  for (const std::string& food : rules.foods) {
    check.known("foods", food, rules.goods);
  }
  for (const std::string& kind : rules.forest.wild_kinds) {
    check.known("forest.wild_kinds", kind, rules.forest.kinds);
  }
  for (const SawOrder& order : rules.saw.orders) {
    check.unique("saw.orders", order.id);
    check.that(std::accumulate(order.pieces.begin(), order.pieces.end(), 0) == rules.saw.log_length,
               "the order " + json_quote(order.id) + " does not add up to one log");
  }
  check.complete("footprints", rules.footprints);
  check.known("field.harvest", rules.field.harvest, rules.goods);
  check.known("bakery.costs", rules.bakery.costs, rules.goods);
  check.known("bakery.gives", rules.bakery.gives, rules.goods);
  check.known("house.costs", rules.house.costs, rules.goods);
  check.known("bridge.costs", rules.bridge.costs, rules.goods);
  check.known("bridge.mending_costs", rules.bridge.mending_costs, rules.goods);
  check.known("sheep.fleece", rules.sheep.fleece, rules.goods);
  check.known("events.deer_food", rules.events.deer_food, rules.goods);
  for (const FurnitureRules& piece : rules.furniture) {
    check.unique("furniture", piece.id);
    check.known("furniture " + json_quote(piece.id), piece.costs, rules.goods);
  }
  check_things_to_make(check, rules);
  check_patterns(check, rules);
  for (const Crossing& crossing : rules.bridge.crossings) {
    check.unique("bridge.crossings", crossing.id);
  }
  check.complete("life.stay_ticks", rules.life.stay_ticks);
  check.complete("work.jobs", rules.work.jobs);
  for (const auto& [job, job_rules] : rules.work.jobs) {
    check.known("job " + json_quote(name_of(job)), job_rules.yield, rules.goods);
  }
}

void check_scenario(const Scenario& scenario, const Rules& rules, std::string_view path) {
  Checker check(path);
  check.that(path == "village/" + scenario.id + ".json", "id must be the name of the file");
  check.that(!scenario.haunts.empty(), "haunts must not be empty");
  for (const Tree& tree : scenario.trees) {
    check.known("trees", tree.kind, rules.forest.kinds);
  }
  for (const VillagerPlan& villager : scenario.villagers) {
    check.unique("villagers", villager.id);
    check.that(!villager.home || find_by(scenario.buildings, &Building::at, *villager.home),
               "the home of " + json_quote(villager.id) + " is not among the buildings");
    check.known("villager " + json_quote(villager.id), villager.favourite, rules.goods);
    for (const std::string& wish : villager.wishes) {
      if (find_by(rules.ornaments.carried, &Recipe::id, wish) == nullptr) {
        check.listed("villager " + json_quote(villager.id), wish, rules.ornaments.keepsakes);
      }
    }
  }
  for (const auto& [keepsake, spot] : scenario.keepsake_spots) {
    check.listed("keepsake_spots", keepsake, rules.ornaments.keepsakes);
  }
  for (const SheepPlan& sheep : scenario.sheep) {
    check.unique("sheep", sheep.id);
    check.that(!sheep.wishes.empty(), "the sheep " + json_quote(sheep.id) + " has no wishes");
  }
  for (const ProjectPlan& project : scenario.projects) {
    check.unique("projects", project.id);
    check.listed("projects", project.id, rules.projects);
    if (!project.after.empty()) {
      check.listed("project " + json_quote(project.id), project.after, scenario.projects);
    }
  }
  for (const Station& station : scenario.stations) {
    check.listed("stations", station.kind, rules.stations);
  }
  for (const RegionPlan& region : scenario.regions) {
    check.unique("regions", region.id);
    check.known("region " + json_quote(region.id), region.costs, rules.goods);
  }
  check.known("heating", scenario.heating.value_or(HeatingPlan{}).costs, rules.goods);
  check.known("watering", scenario.watering, rules.goods);
  check.known("basket", scenario.basket, rules.foods);
  for (const auto& [role, stock] : scenario.stock) {
    check.known("stock." + name_of(role), stock, rules.goods);
  }
}

/// The rules are asked for in every frame and tick, and the lists are too long to search.
template <class Entry>
std::map<std::string, int> index_of(const std::vector<Entry>& entries) {
  std::map<std::string, int> places;
  for (int place = 0; place < length(entries); ++place) {
    places[nth(entries, place).id] = place;
  }
  return places;
}

}  // namespace

Content read_content(std::span<const DataFile> files) {
  const DataFile* rules_file = find_by(files, &DataFile::path, rules_path);
  require(rules_file != nullptr, std::string(rules_path) + " is missing.");
  Content content{.rules = read_data_file<Rules>(*rules_file)};
  check_rules(content.rules);
  for (const DataFile& file : files) {
    if (file.path != rules_path) {
      content.scenarios.push_back(read_data_file<Scenario>(file));
      check_scenario(content.scenarios.back(), content.rules, file.path);
    }
  }
  return content;
}

const Content& content() {
  static const Content loaded = read_content(data_files());
  return loaded;
}

const Scenario& scenario_of(const World& world) {
  return *find_by(content().scenarios, &Scenario::id, world.scenario);
}

const VillagerPlan& plan_of(const World& world, const Villager& villager) {
  return *find_by(scenario_of(world).villagers, &VillagerPlan::id, villager.id);
}

const ProjectRules& rules_of(const Project& project) {
  static const std::map<std::string, int> places = index_of(rules().projects);
  return nth(rules().projects, places.at(project.id));
}

const StationRules& rules_of(const Station& station) {
  static const std::map<std::string, int> places = index_of(rules().stations);
  return nth(rules().stations, places.at(station.kind));
}

const RegionPlan* find_region(const World& world, const std::string& id) {
  return find_by(scenario_of(world).regions, &RegionPlan::id, id);
}

const Recipe* find_ornament(const std::string& kind) {
  const OrnamentRules& ornaments = rules().ornaments;
  for (const auto* list : {&ornaments.decorations, &ornaments.keepsakes, &ornaments.carried}) {
    if (const Recipe* recipe = find_by(*list, &Recipe::id, kind)) {
      return recipe;
    }
  }
  return nullptr;
}

const FurnitureRules* find_furniture(const std::string& piece) {
  return find_by(rules().furniture, &FurnitureRules::id, piece);
}

}  // namespace lw::village
