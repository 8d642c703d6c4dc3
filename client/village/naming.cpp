#include "client/village/naming.hpp"

#include "core/fields.hpp"
#include "village/animal_names.hpp"
#include "village/content.hpp"

namespace lw::village {
namespace {

std::string words_for(const ui::Words& words, const std::string& prefix, const Action& action) {
  const Named named = named_in(action);
  if (named.station) {
    return words("work." + *named.station);
  }
  const bool is_search = named.project && rules_of(Project{*named.project}).is_hidden;
  return words(is_search ? "look_closer" : prefix + action.type());
}

}  // namespace

Named named_in(const Action& action) {
  return decode<Named>(action.arguments(), ignoring_extras);
}

std::string deed_of(const ui::Words& words, const Action& action) {
  return words_for(words, "do.", action);
}

std::string hint_of(const ui::Words& words, const Action& action) {
  return words_for(words, "next.", action);
}

std::string own_name_of(const ui::Words& words, const World& world, const std::string& id) {
  return words("name." + name_of_animal(world, id));
}

std::string name_of_topic(const ui::Words& words, const World& world, const std::string& topic) {
  if (contains(rules().goods, topic)) {
    return words("good." + topic);
  }
  const bool is_project = find_by(rules().projects, &ProjectRules::id, topic) != nullptr ||
                          find_region(world, topic) != nullptr;
  return words((is_project ? "project." : "topic.") + topic);
}

}  // namespace lw::village
