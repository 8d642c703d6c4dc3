#include "wilds/lore.hpp"

namespace lw::wilds {
namespace {

/// Draws the same numbers whenever one world is asked one question.
Random oracle(const World& world, const std::string& question) {
  // 32-bit FNV-1a.
  constexpr std::uint32_t offset = 2'166'136'261;
  constexpr std::uint32_t prime = 16'777'619;
  std::uint32_t hash = offset ^ world.seed;
  for (const char letter : question) {
    hash = (hash ^ static_cast<unsigned char>(letter)) * prime;
  }
  return Random::seeded(hash);
}

}  // namespace

Goods yield_of(const World& world, const Specimen& specimen, ToolKind tool) {
  Random random = oracle(world, "yield " + id_of(specimen) + " " + name_of(tool));
  Goods yield;
  if (!random.percent(rules().nature.barren_percent)) {
    yield[id_of(Raw{specimen, tool == ToolKind::drill})] = rules().nature.yield.draw(random);
  }
  if (const int sure = family_of(specimen).sure_wood; sure > 0) {
    yield[wood] = sure;
  }
  return yield;
}

std::vector<Effect> effects_of(const World& world, const Specimen& specimen) {
  static const std::vector<Effect> all = all_values<Effect>();
  Random random = oracle(world, "effects " + id_of(specimen));
  const int count = rules().nature.effects_per_ingredient.draw(random);
  std::vector<Effect> effects;
  while (length(effects) < count) {
    effects = joined(std::move(effects), {random.pick(all)});
  }
  return effects;
}

bool make_a_good_potion(const World& world, const Specimen& one, const Specimen& other) {
  const std::vector<Effect> others = effects_of(world, other);
  const auto is_shared_and_good = [&](Effect effect) {
    return !is_bad(effect) && contains(others, effect);
  };
  return one != other && any_in(effects_of(world, one), is_shared_and_good);
}

Goods extracts_of(const World& world, const Raw& raw) {
  const Kind& kind = kind_of(raw.specimen);
  Goods extracts = family_of(raw.specimen).extracts;
  extracts[id_of(Ingredient{raw.specimen})] = 1;
  if (kind.food) {
    extracts[*kind.food] = 1;
  }
  if (!kind.ores.empty()) {
    extracts[id_of(Ore{oracle(world, "ore " + id_of(raw)).pick(kind.ores)})] = 1;
  }
  return extracts;
}

/// Neighbours differ, so that the first route leads somewhere new.
const Biome& biome_of(const World& world, int area) {
  const std::vector<Biome>& biomes = rules().nature.biomes;
  const int count = length(biomes);
  const int direction = oracle(world, "biomes").one_in(2) ? 1 : -1;
  return nth(biomes, (direction * area % count + count) % count);
}

bool are_linked(const World& world, int area, int other) {
  const RouteRules& rule = rules().landmarks.routes;
  const int distance = std::abs(area - other);
  const std::string link = std::to_string(std::min(area, other)) + " " + std::to_string(distance);
  return distance == 1 || (distance > 1 && distance <= rule.longest &&
                           oracle(world, "link " + link).percent(rule.long_link_percent));
}

Lake lake_at(const World& world, const Site& site) {
  const LakeRules& rule = rules().landmarks.lakes;
  Random random = oracle(world, "lake " + std::to_string(site.id));
  Lake lake;
  lake.cast_ticks = rule.cast_ticks.draw(random);
  lake.bite_percent = rule.bite_percent.draw(random) + biome_of(world, site.area).bite_bonus;
  lake.junk_percent = rule.junk_percent.draw(random);
  lake.big_percent = rule.big_percent.draw(random);
  return lake;
}

Specimen monster_at(const World& world, const Site& nest) {
  Random random = oracle(world, "nest " + std::to_string(nest.id));
  const std::string kind = draw_from(random, biome_of(world, nest.area).monsters);
  return draw_specimen(random, kind);
}

Dodge good_dodge_against(const World& world, const Specimen& monster) {
  const std::vector<Dodge> dodges = all_values<Dodge>();
  return oracle(world, "dodge " + id_of(monster)).pick(dodges);
}

bool gives_cover(const World& world, const Specimen& fixture, const Specimen& monster) {
  return oracle(world, "cover " + fixture.kind + " " + id_of(monster))
      .percent(rules().landmarks.nests.cover_works_percent);
}

std::vector<std::string> apothecarys_stock(const World& world) {
  Random random = oracle(world, "apothecary " + std::to_string(world.landmarks_found));
  std::vector<std::string> stock;
  while (length(stock) < rules().goods.trade.ingredients_in_stock) {
    const std::string kind = random.pick(rules().nature.kinds).id;
    stock = joined(std::move(stock), {id_of(Ingredient{draw_specimen(random, kind)})});
  }
  return stock;
}

Specimen draw_specimen(Random& random, const std::string& kind) {
  Specimen specimen{kind};
  specimen.colour = static_cast<Colour>(random.between(0, length(enum_names<Colour>) - 1));
  specimen.size = static_cast<Size>(random.between(0, length(enum_names<Size>) - 1));
  return specimen;
}

}  // namespace lw::wilds
