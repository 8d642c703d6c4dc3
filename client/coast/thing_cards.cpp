// What a tap on the map opens.
#include "client/coast/naming.hpp"
#include "client/coast/panels.hpp"
#include "client/coast/rows.hpp"
#include "coast/gathering.hpp"
#include "coast/ground.hpp"
#include "coast/skills.hpp"

namespace lw::coast {
namespace {

using namespace ui;

constexpr int hundred = 100;

/// A tool that would work if it were mended or in the hand is offered here, where it is missed.
Node remedy_row(const Sight& sight, const NodeRules& node, const Refusal& refusal) {
  if (refusal.reason == reason::needs_wielding) {
    return offer_row(sight,
                     sight.offer(MoveItem{refusal.missing.front().good, craft::Pocket::hand}));
  }
  for (const auto& [item, count] : sight.player().kit.everything()) {
    const craft::Recipe* mending = mending_of(item);
    if (mending != nullptr && find_item(mending->gives)->tool->kind == node.tool) {
      return offer_row(sight, sight.offer(Craft{mending->id}));
    }
  }
  return {};
}

Node node_rows(const Sight& sight, const Thing& thing) {
  const NodeRules& node = *thing.node;
  if (is_spent(sight.world, zone_of(sight.player()), thing)) {
    return sentence("remark", sight.say("resting"));
  }
  const Offer offer = sight.offer(Gather{thing.at});
  if (offer.refusal) {
    return box("rows", {offer_row(sight, offer), remedy_row(sight, node, *offer.refusal)});
  }
  const int ticks = gather_ticks(sight.player(), node);
  const std::string odds =
      sight.say("odds", {{"whole", std::to_string(ticks / ticks_per_second)},
                         {"tenths", std::to_string(ticks % ticks_per_second)},
                         {"n", std::to_string(gather_percent(sight.player(), node))}});
  const std::string& tool = usable_tool(sight.player(), node.tool)->id;
  return box("rows", {offer_row(sight, offer),
                      box("prompt", {picture(picture_of(tool)), span("remark", odds)})});
}

int most_times(const Sight& sight, const craft::Recipe& recipe) {
  int times = 1;
  const bool is_material = find_item(recipe.gives)->stack > 1;
  while (is_material && !sight.offer(Craft{recipe.id, times + 1}).refusal) {
    ++times;
  }
  return times;
}

/// The station's recipes as pictures, and below them the one that is picked, or else the guide's.
Node recipe_rows(const Sight& sight, const std::string& station) {
  const auto is_here = [&](const craft::Recipe* recipe) {
    return recipe != nullptr && recipe->station == station;
  };
  const Craft guided = sight.guided<Craft>().value_or(Craft{});
  const craft::Recipe* shown = find_recipe(sight.picked.empty() ? guided.recipe : sight.picked);
  if (!is_here(shown)) {
    shown = first_in(rules().recipes, [&](const craft::Recipe& recipe) {
      return is_here(&recipe) && !(find_item(recipe.gives)->tool && sight.held(recipe.gives) > 0);
    });
  }
  if (shown == nullptr) {
    shown = find_by(rules().recipes, &craft::Recipe::station, station);
  }
  Node choices = box("choices");
  for (const craft::Recipe& recipe : rules().recipes) {
    if (is_here(&recipe)) {
      choices.add(choice(picture_of(recipe.gives), sight.name(recipe.gives),
                         sight.send(Pick{recipe.id}), &recipe == shown ? "chosen" : "")
                      .attribute("aria-pressed", &recipe == shown ? "true" : "false"));
    }
  }
  const int times = shown->id == guided.recipe ? guided.times : most_times(sight, *shown);
  return box("rows",
             {choices, offer_row(sight, sight.offer(Craft{shown->id, times})),
              times > 1 ? offer_row(sight, sight.offer(Craft{shown->id}), "quiet") : Node{}});
}

Node trap_rows(const Sight& sight, const Thing& bed) {
  const Trap* trap = find_at(sight.world.traps, sight.player().zone, bed.at);
  if (trap == nullptr) {
    return offer_row(sight, sight.offer(SetTrap{bed.at}));
  }
  if (trap->ticks_left == 0) {
    return offer_row(sight, sight.offer(HaulTrap{bed.at}));
  }
  const int fill_ticks = rules().traps.fill_beats * rules().gathering.ticks_per_beat;
  const std::string filling = sight.say("refused.not_ready");
  return box("rows", {sentence("remark", filling),
                      progress_bar(hundred - hundred * trap->ticks_left / fill_ticks, filling),
                      offer_row(sight, sight.offer(LiftTrap{bed.at}), "quiet")});
}

Node station_rows(const Sight& sight, const Thing& station) {
  if (station.id == chest) {
    return chest_rows(sight);
  }
  if (station.id == rules().traps.spot) {
    return trap_rows(sight, station);
  }
  if (station.id != jetty) {
    return recipe_rows(sight, station.id);
  }
  Node voyages = box("rows");
  for (const Zone& zone : zones()) {
    if (zone.id != sight.player().zone) {
      voyages.add(offer_row(sight, sight.offer(Sail{zone.id})));
    }
  }
  return voyages;
}

}  // namespace

Node thing_card(const Sight& sight, const Thing& thing) {
  if (thing.kind == ThingKind::person) {
    return person_card(sight, *find_person(thing.id));
  }
  const std::string id = id_of(sight.world, thing);
  const std::string sprite = sprite_of(sight.world, zone_of(sight.player()), thing);
  const Quest* planned = planned_at(sight.world, thing);
  if (planned != nullptr) {
    return card(sight, id, {picture_of(id), sight.name(id), sight.say("ask." + id)},
                {quest_rows(sight, *planned)});
  }
  const Node rows = thing.kind == ThingKind::node      ? node_rows(sight, thing)
                    : thing.kind == ThingKind::station ? station_rows(sight, thing)
                                                       : Node{};
  return card(sight, encode(thing.at),
              {sprite.empty() ? picture_of(id) : sprite, sight.name(id), sight.say("about." + id)},
              {rows, way_to(sight, value_or_zero(rules().leads_to, id))});
}

Node list_card(const Sight& sight) {
  const Zone& zone = zone_of(sight.player());
  // From where the walk ends, so that the entries do not move under a finger on the way.
  const auto distance_to = [&](const Thing* thing) {
    return squared_distance(thing->at, sight.player().walker.goal());
  };
  std::vector<const Thing*> things;
  for (const Thing& thing : zone.things) {
    const bool is_of_use = thing.kind == ThingKind::site ? planned_at(sight.world, thing) != nullptr
                                                         : thing.kind != ThingKind::prop;
    if (is_of_use && !is_spent(sight.world, zone, thing)) {
      things.push_back(&thing);
    }
  }
  std::stable_sort(things.begin(), things.end(), [&](const Thing* one, const Thing* other) {
    return distance_to(one) < distance_to(other);
  });
  Node list("ul", "things");
  std::vector<std::string> listed;
  for (const Thing* thing : things) {
    const std::string id = id_of(sight.world, *thing);
    // The nearest of each kind is enough, but each bed may hold a trap of its own.
    if (!contains(listed, id) || id == rules().traps.spot) {
      listed.push_back(id);
      list.add(Node("li", "",
                    {button("thing", sight.send(Visit{thing->at}),
                            {picture(picture_of(id)), span("", sight.name(id))})}));
    }
  }
  return card(sight, "list", {"icon-list", sight.name(zone.id)}, {list});
}

}  // namespace lw::coast
