// The Island has no guide. This only names the most pressing thing, and leaves the way to the
// player.
#include <array>

#include "client/island/looks.hpp"
#include "client/island/panels.hpp"
#include "island/attributes.hpp"
#include "island/camp.hpp"
#include "island/company.hpp"
#include "island/needs.hpp"
#include "island/wounds.hpp"

namespace lw::island {
namespace {

struct Hint {
  const char* id;
  const char* pictured;
  bool (*applies)(const Sight&);
};

template <Condition condition>
bool suffers(const Sight& sight) {
  return conditions_of(sight.me().body).contains(condition);
}

template <Wound wound>
bool has_any(const Sight& sight) {
  return any_in(all_values<Part>(),
                [&](Part part) { return has_wound(sight.me().body, part, wound); });
}

template <Plot plot, int level>
bool camp_lacks(const Sight& sight) {
  return level_on(sight.world.sites.at("camp"), plot) < level;
}

bool is_fighting(const Sight& sight) {
  return fight_of(sight.world, sight.role) != nullptr;
}

bool is_overloaded(const Sight& sight) {
  return !holds_true(sight.world, sight.role, State::light_load);
}

bool is_worn_down(const Sight& sight) {
  constexpr int little_energy = 20;
  return sight.me().body.energy < little_energy || suffers<Condition::sleepy>(sight);
}

bool has_only_arrived(const Sight& sight) {
  return value_or_zero(sight.world.deeds, sight.role).empty();
}

bool has_not_searched(const Sight& sight) {
  const int for_a_mat = find_building("sleeping-mat")->costs.at("any:cloth");
  const bool lacks_cloth = amount_of(sight.world, sight.role, "any:cloth") < for_a_mat;
  return lacks_cloth && camp_lacks<Plot::house, 1>(sight) && is_standing(sight.world, "wreck");
}

bool has_no_blade(const Sight& sight) {
  return !contains(sight.me().knows.had, "knife");
}

bool has_no_axe(const Sight& sight) {
  return !contains(sight.me().knows.had, "axe");
}

bool has_damage(const Sight& sight) {
  return any_in(sight.world.sites.at("camp").built,
                [](const auto& plot) { return plot.second.is_damaged; });
}

/// The most pressing first.
constexpr std::array hints{
    Hint{"fight", "fighting", is_fighting},
    Hint{"welcome", "wreck", has_only_arrived},
    Hint{"bleeding", "bandage", has_any<Wound::bleeding>},
    Hint{"fracture", "splinted", has_any<Wound::fractured>},
    Hint{"too_heavy", "weight", is_overloaded},
    Hint{"thirsty", "spring", suffers<Condition::thirsty>},
    Hint{"hungry", "hunger", suffers<Condition::starving>},
    Hint{"tired", "sleep", is_worn_down},
    Hint{"freezing", "fire", suffers<Condition::freezing>},
    Hint{"malnutrition", "malnutrition", suffers<Condition::malnutrition>},
    Hint{"repair", "repair", has_damage},
    Hint{"search", "wreck", has_not_searched},
    Hint{"fire", "campfire", camp_lacks<Plot::fire, 1>},
    Hint{"shelter", "shelter", camp_lacks<Plot::house, 2>},
    Hint{"knife", "knife", has_no_blade},
    Hint{"axe", "axe", has_no_axe},
    Hint{"workbench", "basic-workbench", camp_lacks<Plot::workbench, 1>},
    Hint{"hut", "hut", camp_lacks<Plot::house, 3>},
    Hint{"fence", "fence", camp_lacks<Plot::fence, 1>},
    Hint{"house", "house", camp_lacks<Plot::house, 4>},
    Hint{"palisade", "palisade", camp_lacks<Plot::fence, 2>},
};

}  // namespace

Line hint_for(const Sight& sight) {
  const Hint* hint = first_in(hints, [&](const Hint& each) { return each.applies(sight); });
  if (hint == nullptr) {
    return {picture_of("camp"), sight.say("hint.safe")};
  }
  return {picture_of(hint->pictured), sight.say(std::string("hint.") + hint->id)};
}

}  // namespace lw::island
