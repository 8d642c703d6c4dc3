#include "island/chances.hpp"

#include "island/attributes.hpp"

namespace lw::island {

bool is_foraging(const Gathering& gathering) {
  return gathering.effort.practice.contains(Skill::foraging);
}

Decimal success_chance(const Body& body, const Gathering& gathering) {
  if (gathering.success.empty()) {
    return 100;
  }
  Decimal chance;
  for (const auto& [attribute, slope] : gathering.success) {
    chance += value_at(slope, attribute_of(body, attribute));
  }
  return std::min<Decimal>(chance, rules().land.best_chance);
}

Decimal find_chance(const Body& body, const Find& find) {
  if (!find.chance) {
    return 100;
  }
  const LandRules& land = rules().land;
  const Decimal by_eye =
      *find.chance * value_at(land.find_factor, attribute_of(body, Attribute::perception));
  const int by_skill = rules().body.skills.find_chance_per_level * level_of(body, Skill::foraging);
  return std::min<Decimal>(by_eye + by_eye.percent(by_skill), land.best_chance);
}

bool can_still_be_found(const World& world, const Find& find) {
  return !find.stock || world.stocks.at(*find.stock).left > 0 ||
         find_by(rules().land.stocks, &StockRules::id, *find.stock)->regrow_minutes > 0;
}

bool is_gone_for_good(const World& world, const Gathering& gathering) {
  const auto is_left = [&](const Find& find) { return can_still_be_found(world, find); };
  return !gathering.finds.empty() && !any_in(gathering.finds, is_left);
}

}  // namespace lw::island
