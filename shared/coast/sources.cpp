// Who has what a player lacks.
#include "coast/ground.hpp"
#include "coast/place.hpp"

namespace lw::coast {
namespace {

bool hands_out(const Person& person, const std::string& item) {
  return person.sells.contains(item) || (person.lesson && person.lesson->starter == item);
}

}  // namespace

/// The nearest at hand comes first.
std::optional<std::string> Place::source_of(const World& world, Role role,
                                            const std::string& good) {
  const Zone& here = zone_of(world.players.at(role));
  for (const Person& person : rules().people) {
    const bool has_it = good == coin ? person.buys : hands_out(person, good);
    if (has_it && here.find(person.id) != nullptr) {
      return person.id;
    }
  }
  if (world.chest.contains(good)) {
    return chest;
  }
  const bool is_partner_here = contains(world.present, partner_of(role));
  if (is_partner_here && !find_item(good)->tool && holding(world, partner_of(role), good) > 0) {
    return name_of(partner_of(role));
  }
  if (const NodeRules* node = find_by(rules().nodes, &NodeRules::gives, good)) {
    return node->id;
  }
  if (good == rules().traps.gives) {
    return rules().traps.spot;
  }
  const craft::Recipe* recipe = find_by(rules().recipes, &craft::Recipe::gives, good);
  if (recipe != nullptr && !recipe->station.empty()) {
    return recipe->station;
  }
  const Person* far_away =
      first_in(rules().people, [&](const Person& person) { return hands_out(person, good); });
  return far_away == nullptr ? std::nullopt : std::optional(far_away->id);
}

}  // namespace lw::coast
