// The files in data/coast/, read and checked.
#pragma once

#include <memory>
#include <span>

#include "coast/zone.hpp"

namespace lw::coast {

struct Content {
  /// On the heap, because the zones point into it.
  std::unique_ptr<const Rules> rules;
  std::vector<Zone> zones;
};

/// data/coast/, as the build compiled it in.
std::span<const DataFile> data_files();

/// Reads rules.json and takes every other file as a zone. Throws BadInput that names the file and
/// the entry for an unknown key, a duplicate id or a dangling reference.
Content read_content(std::span<const DataFile> files);

const Rules& rules();
const std::vector<Zone>& zones();

// Each is null if there is none.
const Zone* find_zone(const std::string& id);
const craft::Item* find_item(const std::string& id);
const craft::Recipe* find_recipe(const std::string& id);
const Person* find_person(const std::string& id);
const Quest* find_quest(const std::string& id);
const Keepsake* find_keepsake(const std::string& id);
/// The recipe that makes a worn tool whole.
const craft::Recipe* mending_of(const std::string& item);

const Person& teacher_of(const std::string& skill);
const std::string& skill_of(const NodeRules& node);
/// The skill that gathers or makes an item. Empty if none does.
std::string skill_behind(const std::string& item);

}  // namespace lw::coast
