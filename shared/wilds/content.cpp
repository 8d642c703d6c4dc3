#include "wilds/content.hpp"

#include "core/checker.hpp"
#include "craft/data_files.hpp"
#include "wilds/wilds.hpp"

namespace lw::wilds {
namespace {

template <class Entry>
void check_ids(Checker& check, const std::string& list, const std::vector<Entry>& entries) {
  for (const Entry& entry : entries) {
    check.unique(list, entry.id);
    check.that(entry.id.find_first_of(":.+") == std::string::npos,
               list + " holds " + json_quote(entry.id) + ", which has a sign that joins ids");
  }
}

void check_kinds(const Checker& check, const std::string& entry, const Weights& kinds,
                 const Rules& all) {
  check.that(total_of(kinds) > 0, entry + " has nothing to draw");
  for (const auto& [id, weight] : kinds) {
    check.listed(entry, id, all.nature.kinds);
  }
}

void check_goods(const Checker& check, const std::string& entry, const Goods& goods,
                 const Rules& all) {
  for (const auto& [id, count] : goods) {
    if (find_by(all.goods.foods, &Food::id, id) == nullptr) {
      check.listed(entry, id, all.goods.supplies);
    }
  }
}

void check_loot(const Checker& check, const std::string& entry, LootTable loot, const Rules& all) {
  check.that(total_of(loot) > 0, entry + " has nothing to draw");
  loot.erase("junk");
  loot.erase("ingredient");
  check_goods(check, entry, loot, all);
}

void check_nature(const Rules& all) {
  Checker check("wilds/nature.json");
  check.complete("families", all.nature.families);
  check_ids(check, "kinds", all.nature.kinds);
  check_ids(check, "biomes", all.nature.biomes);
  for (const auto& [family, rule] : all.nature.families) {
    check_goods(check, name_of(family), rule.extracts, all);
  }
  for (const Kind& kind : all.nature.kinds) {
    check.that(kind.ores.empty() != (kind.family == Family::rock),
               kind.id + " needs ores if it is a rock, and else none");
    check.that(kind.monster.has_value() == (kind.family == Family::monster),
               kind.id + " needs a monster's figures if it is one, and else none");
    for (const std::string& ore : kind.ores) {
      check.listed(kind.id, ore, all.goods.metals);
    }
    if (kind.food) {
      check.listed(kind.id, *kind.food, all.goods.foods);
    }
  }
  for (const Biome& biome : all.nature.biomes) {
    for (const Weights& kinds : {biome.fixtures, biome.creatures, biome.monsters}) {
      check_kinds(check, biome.id, kinds, all);
    }
    for (const auto& [id, weight] : biome.monsters) {
      check.that(find_by(all.nature.kinds, &Kind::id, id)->monster.has_value(),
                 biome.id + " has " + json_quote(id) + " for a monster");
    }
    check.complete(biome.id, biome.landmarks);
    check.that(length(biome.ways) >= all.nature.exits.most, biome.id + " has too few ways");
  }
}

void check_landmarks(const Rules& all) {
  const Checker check("wilds/landmarks.json");
  const auto& [most_kept, lakes, caves, mansions, nests, routes, coins] = all.landmarks;
  check_kinds(check, "lakes", lakes.fish, all);
  check_kinds(check, "lakes", lakes.big_fish, all);
  check_loot(check, "lakes", lakes.finds, all);
  for (const Weights& level : caves.levels) {
    check_kinds(check, "caves", level, all);
  }
  check_loot(check, "caves", caves.chests, all);
  check_loot(check, "mansions", mansions.loot, all);
  check.complete("loot", caves.loot);
  check.complete("treasures", mansions.treasures);
  for (const Lock lock : all_values<Lock>()) {
    check_loot(check, "caves", caves.loot.at(lock), all);
    check_loot(check, "mansions", mansions.treasures.at(lock), all);
  }
  check.that(std::min(length(caves.ways), length(mansions.ways)) >= all.nature.exits.most,
             "caves or mansions have too few ways");
}

void check_goods_and_work(const Rules& all) {
  Checker goods("wilds/goods.json");
  check_ids(goods, "supplies", all.goods.supplies);
  check_ids(goods, "foods", all.goods.foods);
  check_ids(goods, "metals", all.goods.metals);
  check_goods(goods, "start", all.goods.start, all);
  goods.complete("fees", all.goods.trade.fees);
  for (const Supply& supply : all.goods.supplies) {
    check_goods(goods, supply.id, supply.scrap, all);
  }
  const Checker work("wilds/work.json");
  work.complete("strengths", all.work.potions.strengths);
  for (const Role role : offered_roles()) {
    work.that(all.work.body.trades.contains(role), "trades lacks " + json_quote(name_of(role)));
  }
  work.listed("first_metal", all.work.tools.first_metal, all.goods.metals);
  for (const Recipe& recipe : all.work.recipes) {
    work.listed("recipes", recipe.id, all.goods.supplies);
    check_goods(work, recipe.id, recipe.costs, all);
  }
}

}  // namespace

Rules read_rules(std::span<const DataFile> files) {
  Rules all{craft::read_section<NatureRules>(files, "wilds/nature.json"),
            craft::read_section<LandmarkRules>(files, "wilds/landmarks.json"),
            craft::read_section<GoodsRules>(files, "wilds/goods.json"),
            craft::read_section<WorkRules>(files, "wilds/work.json")};
  check_nature(all);
  check_landmarks(all);
  check_goods_and_work(all);
  return all;
}

const Rules& rules() {
  static const Rules loaded = read_rules(data_files());
  return loaded;
}

const Kind* find_kind(const std::string& id) {
  return find_by(rules().nature.kinds, &Kind::id, id);
}

const Supply* find_supply(const std::string& id) {
  return find_by(rules().goods.supplies, &Supply::id, id);
}

const Food* find_food(const std::string& id) {
  return find_by(rules().goods.foods, &Food::id, id);
}

const Metal* find_metal(const std::string& id) {
  return find_by(rules().goods.metals, &Metal::id, id);
}

const Kind& kind_of(const Specimen& specimen) {
  return *find_kind(specimen.kind);
}

const FamilyRules& family_of(const Specimen& specimen) {
  return rules().nature.families.at(kind_of(specimen).family);
}

}  // namespace lw::wilds
