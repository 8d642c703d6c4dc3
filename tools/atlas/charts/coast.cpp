#include "charts/atlas.hpp"
#include "coast/actions.hpp"
#include "coast/content.hpp"
#include "coast/place.hpp"

namespace lw::charts {
namespace {

using namespace coast;

Look look_of_item(const std::string& id) {
  return {"coast.name." + id, "coast-item-" + id};
}

/// Either castaway can learn it, and one begins with it.
void add_learner(Pen& pen, const Rules& rules, const std::string& skill) {
  for (const auto& [role, first] : rules.first_skill) {
    if (first == skill) {
      pen.by(role);
    }
  }
}

void add_items(Chart& chart, const Rules& rules) {
  for (const craft::Item& item : rules.pack.items) {
    Pen pen = Pen(chart, Kind::good, item.id).looks(look_of_item(item.id));
    pen.listed_in(item.tool ? "tools" : "items");
    if (item.tool) {
      pen.figure("level", item.tool->level).figure("bonus", item.tool->power);
    }
    if (item.value) {
      pen.figure("value", *item.value);
      action<Sell>(chart).from(pen.id(), Link::sells, std::to_string(*item.value)).to(good(coin));
    }
    if (item.tool && item.tool->wear) {
      Pen(chart, Kind::source, item.id + " wears")
          .looks({"atlas.wear"})
          .needs(pen.id())
          .to(good(item.tool->wear->becomes), "1/" + std::to_string(item.tool->wear->one_in));
    }
  }
  action<Sell>(chart).looks({"atlas.selling"});
}

void add_nodes(Chart& chart, const Rules& rules) {
  for (const NodeRules& node : rules.nodes) {
    Pen pen =
        action<Gather>(chart, node.id).looks({"coast.name." + node.id, "coast-node-" + node.id});
    pen.listed_in("gathering").figure("level", node.level).gives({{node.gives, 1}});
    add_learner(pen, rules, rules.skill_of_tool.at(node.tool));
    for (const craft::Item& item : rules.pack.items) {
      if (item.tool && item.tool->kind == node.tool && item.tool->tier >= node.hardness) {
        pen.takes(good(item.id));
      }
    }
    if (!node.bait.empty()) {
      pen.costs({{node.bait, 1}});
    }
    if (node.supply.regrow_ticks > 0) {
      Pen(chart, Kind::source, "regrowth")
          .to(pen.id(), std::to_string(node.supply.regrow_ticks / ticks_per_second) + " s",
              Link::leads);
    }
  }
}

void add_traps(Chart& chart, const TrapRules& traps) {
  const std::string set = Pen(chart, Kind::state, "set trap").id();
  const std::string full = Pen(chart, Kind::state, "full trap").id();
  action<SetTrap>(chart).costs({{traps.item, 1}}).to(set);
  action<LiftTrap>(chart).needs(set).gives({{traps.item, 1}});
  Pen(chart, Kind::source, "traps fill").needs(set).to(full);
  action<HaulTrap>(chart)
      .looks(look_of_item(traps.item))
      .listed_in("gathering")
      .figure("level", traps.levels.front())
      .needs(full)
      .to(good(traps.gives), span_of(traps.sure, traps.sure + traps.extra));
}

void add_recipes(Chart& chart, const Rules& rules) {
  for (const craft::Recipe& recipe : rules.recipes) {
    Pen pen = action<Craft>(chart, recipe.id)
                  .looks({"coast.make." + recipe.id, "coast-item-" + recipe.gives});
    pen.listed_in("recipes")
        .figure("level", recipe.level)
        .costs(recipe.costs)
        .gives({{recipe.gives, 1}});
    add_learner(pen, rules, recipe.skill);
    if (!recipe.station.empty()) {
      pen.needs(Pen(chart, Kind::building, recipe.station)
                    .looks({"coast.name." + recipe.station, "coast-station-" + recipe.station})
                    .id());
    }
  }
}

void add_people(Chart& chart, const Rules& rules) {
  for (const Person& person : rules.people) {
    const Look look{"coast.name." + person.id, "coast-face-" + person.id};
    if (person.lesson) {
      action<Talk>(chart, person.id).looks(look).gives({{person.lesson->starter, 1}});
      Pen lesson = action<ShowLesson>(chart, person.id).looks(look).gives(person.lesson->gives);
      for (const auto& [item, count] : person.lesson->needs) {
        lesson.from(good(item), Link::needs, std::to_string(count));
      }
    }
    for (const auto& [item, price] : person.sells) {
      action<Buy>(chart, item)
          .looks(look)
          .listed_in("shops")
          .costs({{coin, price}})
          .gives({{item, 1}});
    }
  }
}

void add_quests(Chart& chart, const Rules& rules) {
  for (const Quest& quest : rules.quests) {
    Pen pen = Pen(chart, Kind::mission, quest.id).is_done_by(Bring::action_type);
    pen.looks({"coast.name." + quest.id, "coast-quest-" + quest.id})
        .listed_in("projects")
        .costs(quest.costs)
        .gives({{coin, quest.coins}});
    if (!quest.after.empty()) {
      pen.needs(id_for(Kind::mission, quest.after));
    }
  }
  action<Sail>(chart).needs(id_for(Kind::mission, rules.opens_the_sea));
}

}  // namespace

Chart chart_coast(std::span<const DataFile> files) {
  const coast::Content content = coast::read_content(files);
  Chart chart{"coast", "coast"};
  add_items(chart, *content.rules);
  add_nodes(chart, *content.rules);
  add_traps(chart, content.rules->traps);
  add_recipes(chart, *content.rules);
  add_people(chart, *content.rules);
  add_quests(chart, *content.rules);
  add_remaining_actions(chart, coast::Place::actions().types());
  return chart;
}

}  // namespace lw::charts
