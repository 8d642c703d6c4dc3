#include "tests/client/offered_games.hpp"

#include "village/offers.hpp"
#include "village/results.hpp"

namespace lw::test {

using namespace village;

TestVillage village_offering(std::string_view type, std::uint32_t seed) {
  TestVillage village(seed + 1);
  if (type == CookDish::action_type) {
    village.add_cook();
  } else if (type == ShareProject::action_type) {
    village.build("playground");
    village.open("orchard");
    village.open("lake");
    village.grow_to(20);
  } else if (type == CraftGoods::action_type) {
    village.open_every_region();
  }
  return village;
}

Stage open(std::string_view type, int practice, std::uint32_t seed, ui::Viewport viewport,
           const std::string& language) {
  TestVillage village = village_offering(type, seed);
  const int roles = length(village.world.roles);
  const Role role = nth(village.world.roles, static_cast<int>(seed) % roles);
  village.world.deeds[role][std::string(type)] = static_cast<int>(seed);
  const std::vector<Offer> offers = village.offers(role, type);
  const Offer& offer = offers.at(seed % offers.size());
  return {offer.minigame,
          {.action = offer.action,
           .practice = practice,
           .variety = seed,
           .role = role,
           .language = language,
           .world = village.world},
          viewport};
}

}  // namespace lw::test
