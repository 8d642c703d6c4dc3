// Whether the files in data/island/ agree with each other.
#include "core/checker.hpp"
#include "island/content.hpp"
#include "island/needs.hpp"

namespace lw::island {
namespace {

/// Checks the entries of one file against all the rules.
class RuleChecker : public Checker {
 public:
  RuleChecker(std::string_view path, const Rules& rules) : Checker(path), rules_(rules) {}

  /// Checks that an id is new to its list, and returns how complaints name the entry.
  std::string entry(const std::string& list, const std::string& id) {
    unique(list, id);
    return list + " " + json_quote(id);
  }

  void item(const std::string& entry, const std::string& id) const {
    listed(entry, id, rules_.things.items);
  }

  void items(const std::string& entry, const Goods& goods) const {
    for (const auto& [id, count] : goods) {
      item(entry, id);
    }
  }

  void stock(const std::string& entry, const std::optional<std::string>& id) const {
    if (id) {
      listed(entry, *id, rules_.land.stocks);
    }
  }

  void terms(const std::string& entry, const Goods& needs, const Goods& costs) const {
    for (const auto& [name, count] : needs) {
      that(exists(Need::named(name)),
           entry + " needs " + json_quote(name) + ", which does not exist");
    }
    for (const auto& [name, count] : costs) {
      const Need cost = Need::named(name);
      that(can_be_used_up(cost), entry + " costs " + json_quote(name) + ", which cannot be paid");
    }
  }

 private:
  bool has_item_for(const Need& need) const {
    return any_in(rules_.things.items, [&](const Item& item) { return need.is_met_by(item); });
  }

  /// A piece that wears out is never an ingredient, because it could not be handed back as it was.
  bool can_be_used_up(const Need& cost) const {
    const bool takes_piece = any_in(rules_.things.items, [&](const Item& item) {
      return cost.is_met_by(item) && item.health > 0;
    });
    return (cost.kind == NeedKind::item || cost.kind == NeedKind::any) && has_item_for(cost) &&
           !takes_piece;
  }

  bool exists(const Need& need) const {
    switch (need.kind) {
      case NeedKind::is:
        return value_named<State>(need.id).has_value();
      case NeedKind::at:
        return value_named<Plot>(need.id).has_value();
      case NeedKind::left:
        return find_by(rules_.land.stocks, &StockRules::id, need.id) != nullptr;
      default:
        return has_item_for(need);
    }
  }

  const Rules& rules_;
};

void check_body_rules(const Rules& rules) {
  const RuleChecker check("island/body.json", rules);
  const BodyRules& body = rules.body;
  check.complete("thirst_percent", body.bars.thirst_percent);
  check.complete("hunger_percent", body.bars.hunger_percent);
  check.complete("parts", body.parts);
  check.complete("wounds", body.wounds);
  check.complete("conditions", body.conditions);
  const int severities = length(enum_names<Severity>);
  check.that(length(body.bleeding) == severities, "bleeding needs a grade for each severity");
  for (const auto& [condition, rule] : body.conditions) {
    check.that(length(rule.grades) == 1 || length(rule.grades) == severities,
               json_quote(name_of(condition)) + " needs one grade, or one for each severity");
  }
  for (const std::vector<int>& chances : body.skills.refund_chances) {
    check.that(length(chances) == body.skills.highest_level + 1,
               "refund_chances needs a chance for each level");
  }
  check.item("arrival", body.arrival.wears);
  check.listed("arrival", body.arrival.location, rules.land.locations);
}

void check_item_rules(const Rules& rules) {
  RuleChecker check("island/items.json", rules);
  for (const Item& item : rules.things.items) {
    const std::string entry = check.entry("item", item.id);
    check.that(item.kg > 0 && item.decay_hours > 0, entry + " needs kg and decay_hours");
    check.that(contains(item.types, "fuel") == (item.fuel > 0),
               entry + " needs both the type fuel and a figure for it, or neither");
    check.items(entry, item.meal.value_or(Meal{}).leaves);
    check.item(entry, item.cooks_into.value_or(item.id));
  }
}

void check_gathering_rules(RuleChecker& check, const LandRules& land) {
  for (const Gathering& gathering : land.gatherings) {
    const std::string entry = check.entry("gathering", gathering.id);
    check.listed(entry, gathering.location, land.locations);
    check.terms(entry, gathering.needs, {});
    check.stock(entry, gathering.spends);
    check.stock(entry, gathering.catches);
    for (const Find& find : gathering.finds) {
      check.item(entry, find.item);
      check.item(entry, find.mistake ? find.mistake->item : find.item);
      check.stock(entry, find.stock);
    }
  }
}

void check_land_rules(const Rules& rules) {
  RuleChecker check("island/land.json", rules);
  const LandRules& land = rules.land;
  check.complete("weather", land.climate.weather);
  check.that(!land.climate.day.empty() && land.climate.day.front().from_hour == 0,
             "day must begin at hour 0");
  for (const Location& location : land.locations) {
    const std::string entry = check.entry("location", location.id);
    for (const std::string& building : location.buildings) {
      check.listed(entry, building, rules.work.buildings);
    }
  }
  for (const Path& path : land.paths) {
    check.listed("a path", path.from, land.locations);
    check.listed("a path", path.to, land.locations);
  }
  for (const StockRules& stock : land.stocks) {
    check.unique("stock", stock.id);
  }
  check_gathering_rules(check, land);
  for (const Comfort& comfort : land.comforts) {
    const std::string entry = check.entry("comfort", comfort.id);
    check.that(comfort.location.has_value() != comfort.plot.has_value(),
               entry + " needs either a location or a plot");
    if (comfort.location) {
      check.listed(entry, *comfort.location, land.locations);
    }
    check.terms(entry, comfort.needs, comfort.costs);
    check.items(entry, comfort.gives);
  }
}

void check_work_rules(const Rules& rules) {
  RuleChecker check("island/work.json", rules);
  const WorkRules& work = rules.work;
  check.complete("chores", work.chores);
  for (const auto& [chore, rule] : work.chores) {
    check.terms(check.entry("chore", name_of(chore)), rule.needs, rule.costs);
  }
  for (const Recipe& recipe : work.recipes) {
    const std::string entry = check.entry("recipe", recipe.id);
    check.item(entry, recipe.id);
    check.terms(entry, recipe.needs, recipe.costs);
  }
  for (const Building& building : work.buildings) {
    const std::string entry = check.entry("building", building.id);
    check.unique(name_of(building.plot), "level " + std::to_string(building.level));
    check.terms(entry, building.needs, building.costs);
    check.that(building.hearth.has_value() == (building.plot == Plot::fire),
               entry + " must have a hearth if, and only if, it is a fire");
  }
  for (const Kindling& kindling : work.kindlings) {
    const std::string entry = check.entry("kindling", kindling.id);
    check.terms(entry, kindling.needs, kindling.costs);
    check.that(!kindling.wears || kindling.needs.contains(*kindling.wears),
               entry + " must need what it wears");
  }
  for (const Crop& crop : work.crops) {
    check.terms(check.entry("crop", crop.id), {}, {{crop.id, crop.sown}});
  }
}

void check_danger_rules(const Rules& rules) {
  RuleChecker check("island/danger.json", rules);
  const DangerRules& danger = rules.danger;
  check.stock("population", danger.population);
  for (const Animal& animal : danger.animals) {
    const std::string entry = check.entry("animal", animal.id);
    for (const auto& [item, amount] : animal.reward) {
      check.item(entry, item);
    }
  }
  for (const Tier& tier : danger.tiers) {
    check.listed("a tier", tier.prowler, danger.animals);
  }
}

}  // namespace

void check_rules(const Rules& rules) {
  check_body_rules(rules);
  check_item_rules(rules);
  check_land_rules(rules);
  check_work_rules(rules);
  check_danger_rules(rules);
}

}  // namespace lw::island
