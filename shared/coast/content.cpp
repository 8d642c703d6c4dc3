#include "coast/content.hpp"

#include "core/checker.hpp"
#include "craft/tools.hpp"

namespace lw::coast {
namespace {

constexpr std::string_view rules_path = "coast/rules.json";

void check_items(Checker& check, const Rules& rules) {
  for (const craft::Item& item : rules.pack.items) {
    const std::string entry = "item " + json_quote(item.id);
    check.unique("items", item.id);
    if (item.tool) {
      check.known(entry, value_or_zero(rules.skill_of_tool, item.tool->kind), rules.skills);
    }
    if (item.tool && item.tool->wear) {
      check.listed(entry, item.tool->wear->becomes, rules.pack.items);
    }
  }
  for (const std::string& item : {coin, rules.traps.item, rules.traps.gives}) {
    check.listed("the game", item, rules.pack.items);
  }
}

void check_work(Checker& check, const Rules& rules) {
  const std::vector<std::string> items = rules.pack.ids();
  for (const NodeRules& node : rules.nodes) {
    const std::string entry = "node " + json_quote(node.id);
    check.unique("nodes", node.id);
    check.known(entry, node.gives, items);
    if (!node.bait.empty()) {
      check.known(entry, node.bait, items);
    }
    check.that(craft::plainest_tool(rules.pack, node.tool, node.hardness) != nullptr,
               "no tool works on the " + entry);
  }
  for (const craft::Recipe& recipe : rules.recipes) {
    const std::string entry = "recipe " + json_quote(recipe.id);
    check.unique("recipes", recipe.id);
    check.known(entry, recipe.costs, items);
    check.known(entry, recipe.gives, items);
    check.known(entry, recipe.skill, rules.skills);
    if (!recipe.station.empty()) {
      check.known(entry, recipe.station, rules.stations);
    }
  }
  check.known("traps.spot", rules.traps.spot, rules.stations);
}

void check_people(Checker& check, const Rules& rules) {
  const std::vector<std::string> items = rules.pack.ids();
  std::vector<std::string> taught;
  for (const Person& person : rules.people) {
    const std::string entry = "person " + json_quote(person.id);
    check.unique("people", person.id);
    check.known(entry, person.sells, items);
    if (person.lesson) {
      taught.push_back(person.lesson->skill);
      check.known(entry, person.lesson->starter, items);
      check.known(entry, person.lesson->needs, items);
      check.known(entry, person.lesson->gives, items);
    }
  }
  check.that(taught == rules.skills, "each skill needs one teacher, in the order of the skills");
  for (const Quest& quest : rules.quests) {
    const std::string entry = "quest " + json_quote(quest.id);
    check.unique("quests", quest.id);
    check.listed(entry, quest.giver, rules.people);
    check.known(entry, quest.costs, items);
    if (!quest.after.empty()) {
      check.listed(entry, quest.after, rules.quests);
    }
  }
  check.listed("greeter", rules.greeter, rules.people);
  check.listed("opens_the_sea", rules.opens_the_sea, rules.quests);
}

void check_keepsakes(Checker& check, const Rules& rules) {
  for (const Keepsake& keepsake : rules.keepsakes) {
    const std::string entry = "keepsake " + json_quote(keepsake.id);
    check.unique("keepsakes", keepsake.id);
    check.known(entry, keepsake.skill, rules.skills);
    check.that(keepsake.xp <= rules.level_xp.back(), "nobody can reach the " + entry);
  }
}

void check_whereabouts(const Checker& check, const Content& content) {
  const auto check_placed = [&](const std::string& id) {
    check.that(any_in(content.zones, [&](const Zone& zone) { return zone.find(id) != nullptr; }),
               json_quote(id) + " is in no zone");
  };
  for (const NodeRules& node : content.rules->nodes) {
    check_placed(node.id);
  }
  for (const Person& person : content.rules->people) {
    check_placed(person.id);
  }
  for (const Quest& quest : content.rules->quests) {
    check_placed(quest.site);
  }
  for (const std::string& station : content.rules->stations) {
    check_placed(station);
  }
  for (const auto& [from, to] : content.rules->leads_to) {
    check_placed(to);
  }
  check.listed("first_zone", content.rules->first_zone, content.zones);
}

const Content& content() {
  static const Content loaded = read_content(data_files());
  return loaded;
}

}  // namespace

Content read_content(std::span<const DataFile> files) {
  const DataFile* rules_file = find_by(files, &DataFile::path, rules_path);
  require(rules_file != nullptr, std::string(rules_path) + " is missing.");
  Content content{.rules = std::make_unique<Rules>(read_data_file<Rules>(*rules_file))};
  Checker check(rules_path);
  check_items(check, *content.rules);
  check_work(check, *content.rules);
  check_people(check, *content.rules);
  check_keepsakes(check, *content.rules);
  for (const DataFile& file : files) {
    if (file.path != rules_path) {
      content.zones.push_back(read_zone(file, *content.rules));
    }
  }
  check_whereabouts(check, content);
  return content;
}

const Rules& rules() {
  return *content().rules;
}

const std::vector<Zone>& zones() {
  return content().zones;
}

const Zone* find_zone(const std::string& id) {
  return find_by(zones(), &Zone::id, id);
}

const craft::Item* find_item(const std::string& id) {
  return rules().pack.find(id);
}

const craft::Recipe* find_recipe(const std::string& id) {
  return find_by(rules().recipes, &craft::Recipe::id, id);
}

const Person* find_person(const std::string& id) {
  return find_by(rules().people, &Person::id, id);
}

const Quest* find_quest(const std::string& id) {
  return find_by(rules().quests, &Quest::id, id);
}

const Keepsake* find_keepsake(const std::string& id) {
  return find_by(rules().keepsakes, &Keepsake::id, id);
}

const craft::Recipe* mending_of(const std::string& item) {
  return first_in(rules().recipes, [&](const craft::Recipe& recipe) {
    return recipe.station.empty() && recipe.costs.contains(item) && find_item(item)->stack == 1;
  });
}

const Person& teacher_of(const std::string& skill) {
  return *first_in(rules().people, [&](const Person& person) {
    return person.lesson && person.lesson->skill == skill;
  });
}

const std::string& skill_of(const NodeRules& node) {
  return rules().skill_of_tool.at(node.tool);
}

std::string skill_behind(const std::string& item) {
  if (const NodeRules* node = find_by(rules().nodes, &NodeRules::gives, item)) {
    return skill_of(*node);
  }
  if (item == rules().traps.gives) {
    return rules().skill_of_tool.at(find_item(rules().traps.item)->tool->kind);
  }
  const craft::Recipe* recipe = find_by(rules().recipes, &craft::Recipe::gives, item);
  return recipe == nullptr ? "" : recipe->skill;
}

}  // namespace lw::coast
