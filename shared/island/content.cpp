#include "island/content.hpp"

#include "craft/data_files.hpp"

namespace lw::island {

Rules read_rules(std::span<const DataFile> files) {
  Rules rules{.body = craft::read_section<BodyRules>(files, "island/body.json"),
              .things = craft::read_section<ItemRules>(files, "island/items.json"),
              .land = craft::read_section<LandRules>(files, "island/land.json"),
              .work = craft::read_section<WorkRules>(files, "island/work.json"),
              .danger = craft::read_section<DangerRules>(files, "island/danger.json")};
  check_rules(rules);
  return rules;
}

const Rules& rules() {
  static const Rules loaded = read_rules(data_files());
  return loaded;
}

const Item* find_item(const std::string& id) {
  return find_by(rules().things.items, &Item::id, id);
}

const Building* find_building(const std::string& id) {
  return find_by(rules().work.buildings, &Building::id, id);
}

const Animal* find_animal(const std::string& id) {
  return find_by(rules().danger.animals, &Animal::id, id);
}

const Gathering* find_gathering(const std::string& id) {
  return find_by(rules().land.gatherings, &Gathering::id, id);
}

const Comfort* find_comfort(const std::string& id) {
  return find_by(rules().land.comforts, &Comfort::id, id);
}

const Recipe* find_recipe(const std::string& id) {
  return find_by(rules().work.recipes, &Recipe::id, id);
}

const Kindling* find_kindling(const std::string& id) {
  return find_by(rules().work.kindlings, &Kindling::id, id);
}

const Crop* find_crop(const std::string& id) {
  return find_by(rules().work.crops, &Crop::id, id);
}

const Item& item_of(const Lot& lot) {
  return *find_item(lot.item);
}

const ChoreRules& rules_of(Chore chore) {
  return rules().work.chores.at(chore);
}

}  // namespace lw::island
