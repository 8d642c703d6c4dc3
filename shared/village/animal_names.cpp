#include "village/animal_names.hpp"

#include "village/content.hpp"

namespace lw::village {

std::string name_of_animal(const World& world, const std::string& animal) {
  const auto given = world.animal_names.find(animal);
  return given == world.animal_names.end() ? animal : given->second;
}

std::vector<std::string> names_for(const World& world, const std::string& animal) {
  std::vector<std::string> names = rules().animal_names;
  names.insert(names.begin(), animal);
  for (const auto& [other, name] : world.animal_names) {
    if (other != animal) {
      std::erase(names, name);
    }
  }
  return names;
}

}  // namespace lw::village
