#include "client/coast/naming.hpp"

#include "coast/ground.hpp"
#include "coast/quests.hpp"

namespace lw::coast {
namespace {

/// The fields that any action may have.
struct AnyArguments {
  std::optional<std::string> id;
  std::optional<std::string> item;
  std::optional<std::string> recipe;
  std::optional<std::string> quest;
  std::optional<std::string> zone;
  std::optional<craft::Pocket> to;
  std::optional<Tile> at;
};
BOOST_DESCRIBE_STRUCT(AnyArguments, (), (id, item, recipe, quest, zone, to, at))

std::string sprite_of_node(const World& world, const Zone& zone, const Thing& thing) {
  if (!is_spent(world, zone, thing)) {
    return "coast-node-" + thing.id;
  }
  if (zone.ground.is(thing.at, Terrain::water)) {
    return "coast-ripple-spent";
  }
  return thing.node->needs_wielding ? "" : "coast-node-" + thing.id + "-spent";
}

std::string sprite_of_site(const World& world, const Zone& zone, const Thing& site) {
  if (const Quest* built = built_at(world, site)) {
    return "coast-mark-" + built->id;
  }
  if (planned_at(world, site) != nullptr) {
    return "coast-site";
  }
  return zone.ground.is(site.at, Terrain::sand) ? "coast-prop-boulder" : "coast-prop-fern";
}

std::string who_has_it(const Sight& sight, const std::string& source) {
  if (value_named<Role>(source)) {
    return sight.say("from." + source);
  }
  return sight.say(find_person(source) == nullptr ? "from.place" : "from.person",
                   {{"name", sight.name(source)}});
}

}  // namespace

std::string picture_of(const std::string& id) {
  if (find_item(id) != nullptr) {
    return "coast-item-" + id;
  }
  if (find_person(id) != nullptr) {
    return "coast-face-" + id;
  }
  if (find_quest(id) != nullptr) {
    return "coast-quest-" + id;
  }
  if (find_keepsake(id) != nullptr) {
    return "coast-keepsake-" + id;
  }
  if (contains(rules().skills, id)) {
    return "coast-icon-" + id;
  }
  if (value_named<Role>(id)) {
    return "portrait-" + id;
  }
  return (contains(rules().stations, id) ? "coast-station-" : "coast-node-") + id;
}

bool is_boat_launched(const World& world) {
  return any_in(world.roles, [&](Role role) {
    return world.times_done(role, std::string(Sail::action_type)) > 0;
  });
}

const Quest* built_at(const World& world, const Thing& site) {
  if (site.id == find_quest(rules().opens_the_sea)->site && is_boat_launched(world)) {
    return nullptr;
  }
  const Quest* latest = nullptr;
  for (const Quest& quest : rules().quests) {
    if (quest.site == site.id && is_finished(world, quest.id)) {
      latest = &quest;
    }
  }
  return latest;
}

const Quest* planned_at(const World& world, const Thing& site) {
  return first_in(rules().quests, [&](const Quest& quest) {
    return quest.site == site.id && is_open(world, quest);
  });
}

std::string sprite_of(const World& world, const Zone& zone, const Thing& thing) {
  switch (thing.kind) {
    case ThingKind::node:
      return sprite_of_node(world, zone, thing);
    case ThingKind::site:
      return sprite_of_site(world, zone, thing);
    case ThingKind::person:
      return "coast-person-" + thing.id;
    case ThingKind::prop:
      return "coast-prop-" + thing.id;
    case ThingKind::station:
      break;
  }
  if (const Trap* trap = find_at(world.traps, zone.id, thing.at)) {
    return trap->ticks_left == 0 ? "coast-trap-full" : "coast-trap-set";
  }
  return "coast-station-" + thing.id;
}

std::string id_of(const World& world, const Thing& thing) {
  if (thing.kind != ThingKind::site) {
    return thing.id;
  }
  const Quest* planned = planned_at(world, thing);
  const Quest* quest = planned == nullptr ? built_at(world, thing) : planned;
  return quest == nullptr ? "free-spot" : quest->id;
}

Deed deed_of(const Sight& sight, const Action& action) {
  const auto named = decode<AnyArguments>(action.arguments(), ignoring_extras);
  const std::string key = "do." + action.type();
  if (action.type() == Gather::action_type) {
    const NodeRules& node = *zone_of(sight.player()).thing_at(*named.at)->node;
    return {picture_of(node.needs_wielding ? node.id : node.gives), sight.say("gather." + node.id)};
  }
  if (named.recipe) {
    return {picture_of(find_recipe(*named.recipe)->gives), sight.say("make." + *named.recipe)};
  }
  if (named.quest) {
    const std::string& giver = find_quest(*named.quest)->giver;
    return {picture_of(giver), sight.say(key, {{"name", sight.name(giver)}})};
  }
  if (named.zone) {
    return {"coast-icon-sail", sight.say("sail." + *named.zone)};
  }
  if (named.to) {
    return {picture_of(*named.item), sight.say("move." + name_of(*named.to))};
  }
  if (named.id) {
    return {picture_of(named.item.value_or(*named.id)),
            sight.say(key, {{"name", sight.name(*named.id)}})};
  }
  return {picture_of(named.item.value_or(rules().traps.item)), sight.say(key)};
}

std::string words_for(const Sight& sight, const Refusal& refusal) {
  if (refusal.missing.empty() || refusal.reason == reason::too_far) {
    return sight.say("refused." + refusal.reason);
  }
  const Shortfall& lack = refusal.missing.front();
  const bool is_tool = refusal.reason == reason::needs_tool || refusal.reason == reason::too_soft;
  const std::string what =
      is_tool ? sight.say("needs." + lack.good)
              : sight.say("refused." + refusal.reason,
                          {{"name", sight.name(lack.good)}, {"n", std::to_string(lack.need)}});
  return lack.from ? what + " " + who_has_it(sight, *lack.from) : what;
}

}  // namespace lw::coast
