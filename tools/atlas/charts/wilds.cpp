#include "charts/atlas.hpp"
#include "wilds/actions.hpp"
#include "wilds/items.hpp"
#include "wilds/place.hpp"

namespace lw::charts {
namespace {

// Both namespaces have a Kind.
using charts::Kind;
using namespace wilds;

std::string find_of(Family family) {
  return state("raw " + name_of(family));
}

struct Boxer {
  std::string operator()(const Plain& plain) const { return good(plain.id); }
  std::string operator()(const Raw& raw) const { return find_of(kind_of(raw.specimen).family); }
  std::string operator()(const Ingredient& /*ingredient*/) const { return good("ingredient"); }
  std::string operator()(const Ore& ore) const { return good(id_of(ore)); }
  std::string operator()(const Ingot& /*ingot*/) const { return good("ingot"); }
  std::string operator()(const Dish& /*dish*/) const { return good("dish"); }
  std::string operator()(const Potion& /*potion*/) const { return good("potion"); }
};

class WildsCharter {
 public:
  explicit WildsCharter(const Rules& rules) : rules_(rules) {}

  Chart draw() && {
    add_goods();
    add_tools();
    add_biomes();
    add_kinds();
    add_lakes_and_nests();
    add_caves_and_mansions();
    add_cooking();
    add_smithing();
    add_potions();
    add_towns();
    add_remaining_actions(chart_, Place::actions().types());
    return std::move(chart_);
  }

 private:
  static std::string tool(ToolKind kind) { return good(name_of(kind)); }
  static std::string specimen(const std::string& kind) { return id_for(Kind::creature, kind); }
  static Look look_of_item(const std::string& id) {
    return {"wilds.name." + id, "wilds-item-" + id};
  }

  Pen whereabouts(const std::string& id) {
    return Pen(chart_, Kind::source, id).looks({"wilds.name." + id, "wilds-icon-" + id});
  }
  Pen site(Landmark kind) { return whereabouts(name_of(kind)); }

  Pen with_trade(Pen pen, std::optional<Trade> trade) const {
    for (const auto& [role, trades] : rules_.work.body.trades) {
      if (trade && contains(trades, *trade)) {
        pen.by(role);
      }
    }
    return pen;
  }

  Pen at_the_fire(Pen pen, std::optional<Trade> trade) const {
    return with_trade(std::move(pen), trade).needs(state("campfire"));
  }

  void add_loot(Pen pen, const LootTable& table) const {
    for (const auto& [id, weight] : table) {
      if (id != "junk") {
        pen.to(good(id));
      }
      for (const Supply& supply : rules_.goods.supplies) {
        if (id == "junk" && !supply.scrap.empty()) {
          pen.to(good(supply.id));
        }
      }
    }
  }

  void add_goods() {
    Pen(chart_, Kind::source, "start").looks({"atlas.start"}).gives(rules_.goods.start);
    for (const Supply& supply : rules_.goods.supplies) {
      Pen(chart_, Kind::good, supply.id)
          .looks(look_of_item(supply.id))
          .listed_in("items")
          .figure("value", supply.value);
      if (!supply.scrap.empty()) {
        action<Scrap>(chart_, supply.id)
            .looks(look_of_item(supply.id))
            .listed_in("recipes")
            .costs({{supply.id, 1}})
            .gives(supply.scrap);
      }
    }
    for (const Food& food : rules_.goods.foods) {
      Pen(chart_, Kind::good, food.id)
          .looks(look_of_item(food.id))
          .listed_in("foods")
          .figure("hunger", -food.fills)
          .figure("best_heat", food.critical_heat);
    }
    for (const Metal& metal : rules_.goods.metals) {
      Pen(chart_, Kind::good, id_of(Ore{metal.id}))
          .looks({"wilds.name." + metal.id, "wilds-item-ore-" + metal.id})
          .listed_in("metals")
          .figure("uses", metal.hardness)
          .figure("bonus", metal.keenness)
          .figure("melting_point", metal.melting_point);
    }
    Pen(chart_, Kind::good, "ingredient").looks({"wilds.an_ingredient", "wilds-item-jar"});
    Pen(chart_, Kind::good, "ingot").looks({"atlas.ingot", "wilds-item-ingot-copper"});
    Pen(chart_, Kind::good, "dish").looks({"atlas.dish", "wilds-item-meat-fried"});
    Pen(chart_, Kind::good, "potion").looks({"atlas.potion", "wilds-potion-healing"});
  }

  void add_tools() {
    for (const ToolKind kind : all_values<ToolKind>()) {
      const std::string name = name_of(kind);
      Pen(chart_, Kind::good, name)
          .looks({"atlas.tool." + name, "wilds-item-" + name + "-iron"})
          .listed_in("tools")
          .about("wilds.about." + name);
      Pen(chart_, Kind::source, "start").to(tool(kind));
    }
  }

  void add_biomes() {
    for (const Biome& biome : rules_.nature.biomes) {
      Pen pen = whereabouts(biome.id);
      for (const Weights& kinds : {biome.fixtures, biome.creatures}) {
        for (const auto& [kind, weight] : kinds) {
          pen.to(specimen(kind));
        }
      }
      for (const auto& [kind, weight] : biome.monsters) {
        site(Landmark::nest).to(specimen(kind));
      }
      for (const auto& [landmark, weight] : biome.landmarks) {
        pen.to(site(landmark).id());
      }
    }
    action<TakeRoute>(chart_)
        .needs(site(Landmark::route).id())
        .costs({{coin, rules_.landmarks.routes.fare}});
  }

  void add_kinds() {
    for (const wilds::Kind& kind : rules_.nature.kinds) {
      const FamilyRules& family = rules_.nature.families.at(kind.family);
      const Look look{"wilds.noun." + kind.id, "wilds-" + kind.id + "-golden"};
      Pen pen = Pen(chart_, Kind::creature, kind.id)
                    .looks(look)
                    .listed_in(family.tools.empty() ? "creatures" : "fixtures");
      const std::string raw = Pen(chart_, Kind::state, "raw " + name_of(kind.family)).id();
      for (const ToolKind each : family.tools) {
        Pen harvest = with_trade(action<Harvest>(chart_, name_of(kind.family)), family.trade);
        harvest.takes(pen.id()).needs(tool(each)).to(raw, span_of(0, rules_.nature.yield.most));
        if (family.sure_wood > 0) {
          harvest.looks({"atlas.cut.tree"}).gives({{wood, family.sure_wood}});
        }
        action<Sample>(chart_).takes(pen.id()).needs(tool(ToolKind::knife)).to(good("ingredient"));
      }
      if (kind.family == Family::insect) {
        action<Catch>(chart_, "insect").takes(pen.id()).to(raw);
      } else if (kind.family == Family::animal) {
        action<Catch>(chart_, "animal")
            .takes(pen.id())
            .needs(tool(ToolKind::bow))
            .costs({{"arrow", 1}})
            .to(raw, percent_of(rules_.nature.hunt_percent));
      } else if (kind.monster) {
        pen.listed_in("monsters")
            .figure("health", kind.monster->health)
            .figure("damage", kind.monster->damage)
            .figure("speed", kind.monster->speed);
      }
      add_extracts(kind, family);
    }
  }

  void add_extracts(const wilds::Kind& kind, const FamilyRules& family) {
    Pen pen = at_the_fire(action<Extract>(chart_, name_of(kind.family)), {})
                  .looks({"atlas.cut." + name_of(kind.family)});
    pen.from(find_of(kind.family), Link::costs)
        .needs(tool(ToolKind::knife))
        .gives(family.extracts)
        .gives({{"ingredient", 1}});
    if (kind.food) {
      pen.gives({{*kind.food, 1}});
    }
    for (const std::string& metal : kind.ores) {
      pen.gives({{id_of(Ore{metal}), 1}});
    }
  }

  void add_lakes_and_nests() {
    const LakeRules& lakes = rules_.landmarks.lakes;
    const auto cast = [&](Quarry quarry, const std::string& lure) {
      return with_trade(action<Fish>(chart_, name_of(quarry)), Trade::fishing)
          .looks({"wilds.cast." + name_of(quarry)})
          .needs(site(Landmark::lake).id())
          .needs(tool(ToolKind::rod))
          .from(lure, Link::costs, "1");
    };
    add_loot(cast(Quarry::junk, good("bait")), lakes.finds);
    for (const auto& [kind, weight] : lakes.fish) {
      cast(Quarry::fish, good("bait")).to(specimen(kind));
      Pen(chart_, Kind::creature, kind).to(find_of(Family::fish));
    }
    for (const auto& [kind, weight] : lakes.big_fish) {
      cast(Quarry::big_fish, find_of(Family::fish)).to(specimen(kind));
      Pen(chart_, Kind::creature, kind).to(find_of(Family::big_fish));
    }
    for (const wilds::Kind& kind : rules_.nature.kinds) {
      if (kind.monster) {
        action<Strike>(chart_)
            .takes(specimen(kind.id))
            .needs(tool(ToolKind::sword))
            .to(find_of(Family::monster));
      }
    }
    action<Shoot>(chart_)
        .needs(tool(ToolKind::bow))
        .costs({{"arrow", 1}})
        .to(find_of(Family::monster));
    action<Evade>(chart_).needs(site(Landmark::nest).id()).needs(tool(ToolKind::armour));
  }

  void add_caves_and_mansions() {
    const CaveRules& caves = rules_.landmarks.caves;
    const std::string cave = site(Landmark::cave).to(specimen("bat")).id();
    action<Walk>(chart_, "in a cave").needs(cave).from(good("torch"), Link::costs, "0.1");
    Pen hole = action<Walk>(chart_, "down a hole")
                   .looks({"atlas.deep_cave"})
                   .needs(cave)
                   .costs({{"rope", 1}});
    for (const Weights& level : caves.levels) {
      for (const auto& [kind, weight] : level) {
        (caves.levels.front().contains(kind) ? site(Landmark::cave) : hole).to(specimen(kind));
      }
    }
    add_loot(action<Loot>(chart_, "chest").looks({"wilds.name.chest"}).needs(cave), caves.chests);
    for (const auto& [lock, loot] : caves.loot) {
      const std::string door = "door-" + name_of(lock);
      add_loot(action<Walk>(chart_, door)
                   .looks({"wilds.name." + door})
                   .needs(cave)
                   .costs({{key_for(lock), 1}})
                   .to(good("torch")),
               loot);
    }
    const MansionRules& mansions = rules_.landmarks.mansions;
    const std::string mansion = site(Landmark::mansion).id();
    add_loot(action<Loot>(chart_, "mansion").looks({"wilds.name.mansion"}).needs(mansion),
             mansions.loot);
    for (const auto& [lock, loot] : mansions.treasures) {
      add_loot(action<Loot>(chart_, name_of(lock) + " lockbox")
                   .looks({"atlas.lockbox"})
                   .needs(mansion)
                   .costs({{key_for(lock), 1}}),
               loot);
    }
  }

  void add_cooking() {
    const std::string campfire = Pen(chart_, Kind::state, "campfire").id();
    action<LightFire>(chart_).costs({{wood, rules_.work.fire.wood_to_light}}).to(campfire);
    Pen(chart_, Kind::source, "the fire burns")
        .needs(campfire)
        .from(good(wood), Link::costs, "0.1")
        .figure("seconds", rules_.work.fire.ticks_per_tenth / ticks_per_second);
    const std::string frying = Pen(chart_, Kind::state, "frying").id();
    Pen pan = at_the_fire(action<AddToPan>(chart_), Trade::cooking)
                  .needs(tool(ToolKind::pan))
                  .takes(good("oil"))
                  .takes(good("ingredient"))
                  .to(frying);
    action<ServePan>(chart_).needs(frying).to(good("dish"));
    Pen pot = at_the_fire(action<AddToPot>(chart_), {}).to(Pen(chart_, Kind::state, "stew").id());
    at_the_fire(action<CookStew>(chart_), Trade::cooking)
        .needs(state("stew"))
        .needs(tool(ToolKind::pot));
    Pen eating = action<Eat>(chart_);
    for (const std::string& edible : {good("dish"), find_of(Family::plant)}) {
      pot.takes(edible);
      eating.takes(edible);
    }
    for (const Food& food : rules_.goods.foods) {
      for (Pen* each : {&pan, &pot, &eating}) {
        each->takes(good(food.id));
      }
    }
  }

  void add_smithing() {
    const ToolRules& tools = rules_.work.tools;
    Pen smelting = at_the_fire(action<Smelt>(chart_), Trade::smelting)
                       .looks({"wilds.bench.crucible"})
                       .needs(tool(ToolKind::crucible))
                       .to(good("ingot"))
                       .to(good(plain_metal));
    for (const Metal& metal : rules_.goods.metals) {
      smelting.takes(good(id_of(Ore{metal.id})));
    }
    at_the_fire(action<BreakIngot>(chart_), Trade::crafting)
        .costs({{"ingot", 1}})
        .gives({{plain_metal, 1}});
    at_the_fire(action<Forge>(chart_), Trade::crafting)
        .looks({"wilds.forge", "wilds-icon-forge"})
        .listed_in("recipes")
        .costs({{"ingot", tools.ingots}});
    at_the_fire(action<MeltTool>(chart_), Trade::crafting).gives({{"ingot", tools.ingots_back}});
    at_the_fire(action<Patch>(chart_), Trade::crafting).costs({{plain_metal, 1}});
    action<Repair>(chart_).takes(good("grindstone")).takes(good(coin));
    for (const Recipe& recipe : rules_.work.recipes) {
      at_the_fire(action<Craft>(chart_, recipe.id), Trade::crafting)
          .looks(look_of_item(recipe.id))
          .listed_in("recipes")
          .costs(recipe.costs)
          .gives({{recipe.id, recipe.makes}});
    }
  }

  void add_potions() {
    const PotionRules& potions = rules_.work.potions;
    at_the_fire(action<Brew>(chart_), Trade::brewing)
        .needs(tool(ToolKind::cauldron))
        .from(good("ingredient"), Link::costs, span_of(2, potions.most_ingredients))
        .to(good("potion"));
    const std::string drinking = action<Drink>(chart_).costs({{"potion", 1}}).id();
    for (const auto& [effect, strength] : potions.strengths) {
      const std::string name = name_of(effect);
      action<Drink>(chart_, name)
          .as_detail()
          .from(drinking, Link::leads)
          .looks({"wilds.potion." + name, "wilds-potion-" + name})
          .listed_in("potions")
          .about("wilds.effect." + name)
          .figure("strength", strength);
    }
  }

  void add_towns() {
    const std::string town = site(Landmark::town).id();
    Pen buying = action<Buy>(chart_)
                     .looks({"atlas.buying"})
                     .needs(town)
                     .from(good(coin), Link::costs)
                     .to(good("ingredient"));
    Pen selling = action<Sell>(chart_).looks({"atlas.selling"}).needs(town).to(good(coin));
    for (const Supply& supply : rules_.goods.supplies) {
      if (supply.shop && !supply.is_rare) {
        buying.to(good(supply.id));
      }
      // A treasure is there to be sold.
      if (supply.shop == Shop::curios && supply.scrap.empty()) {
        selling.takes(good(supply.id), std::to_string(supply.value));
      }
    }
    for (const Food& food : rules_.goods.foods) {
      buying.to(good(food.id));
    }
    for (int index = 0; index < rules_.goods.trade.ores_in_stock; ++index) {
      buying.to(good(id_of(Ore{nth(rules_.goods.metals, index).id})));
    }
    const std::map<Service, int>& fees = rules_.goods.trade.fees;
    action<Analyse>(chart_)
        .needs(town)
        .needs(good("ingredient"))
        .costs({{coin, fees.at(Service::analysis)}});
    action<Scan>(chart_).needs(town).costs({{coin, fees.at(Service::scanning)}});
  }

  const Rules& rules_;
  Chart chart_{"wilds", "wilds"};
};

}  // namespace

std::string box_of_wilds_item(const std::string& item) {
  return std::visit(Boxer{}, wilds::item_named(item).value());
}

Chart chart_wilds(std::span<const DataFile> files) {
  const wilds::Rules rules = wilds::read_rules(files);
  return WildsCharter(rules).draw();
}

}  // namespace lw::charts
