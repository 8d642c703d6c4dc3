// The files in data/village/, read and checked.
#pragma once

#include <span>

#include "core/data_file.hpp"
#include "village/rules.hpp"
#include "village/scenario.hpp"

namespace lw::village {

struct Content {
  Rules rules;
  std::vector<Scenario> scenarios;
};

/// data/village/, as the build compiled it in.
std::span<const DataFile> data_files();

/// Reads rules.json and takes every other file as a scenario. Throws BadInput that names the file
/// and the entry for an unknown key, a duplicate id or a dangling reference.
Content read_content(std::span<const DataFile> files);

const Content& content();

inline const Rules& rules() {
  return content().rules;
}

const Scenario& scenario_of(const World& world);
const VillagerPlan& plan_of(const World& world, const Villager& villager);
const ProjectRules& rules_of(const Project& project);
const StationRules& rules_of(const Station& station);
/// Null if the scenario has no such region.
const RegionPlan* find_region(const World& world, const std::string& id);
/// A decoration or a keepsake, or null.
const Recipe* find_ornament(const std::string& kind);
/// Null if there is no such piece.
const FurnitureRules* find_furniture(const std::string& piece);

}  // namespace lw::village
