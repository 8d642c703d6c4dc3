// The sheet of one item: what it is, and all that can be done with it.
#include "client/wilds/facts.hpp"
#include "client/wilds/panels.hpp"
#include "wilds/lore.hpp"

namespace lw::wilds {
namespace {

using namespace ui;

struct Description {
  std::string text;
  Facts facts;
};

struct Describer {
  const Sight& sight;

  Description operator()(const Plain& plain) const {
    const Supply* supply = find_supply(plain.id);
    if (supply == nullptr) {
      return {sight.say("about.food")};
    }
    if (supply->shop == Shop::curios) {
      return {sight.say(supply->scrap.empty() ? "about.treasure" : "about.junk")};
    }
    return {sight.say(supply->shop == Shop::locksmith ? "about.key" : "about." + plain.id)};
  }
  Description operator()(const Raw& /*raw*/) const { return {sight.say("about.raw")}; }
  Description operator()(const Ingredient& ingredient) const {
    Facts facts;
    for (const Effect effect : known_effects(sight.world, ingredient.specimen)) {
      facts.push_back({{sprite_of(effect), sight.name(name_of(effect))}});
    }
    facts.resize(effects_of(sight.world, ingredient.specimen).size(),
                 {{"wilds-effect-unknown", sight.say("unknown_effect")}});
    return {sight.say("about.ingredient"), facts};
  }
  Description operator()(const Ore& ore) const {
    return {sight.say("about.ore"), facts_of(sight, *find_metal(ore.metal))};
  }
  Description operator()(const Ingot& ingot) const {
    const std::string count = std::to_string(rules().work.tools.ingots);
    return {sight.say("about.ingot", {{"n", count}}), facts_of(sight, alloy_of(ingot))};
  }
  Description operator()(const Dish& /*dish*/) const { return {sight.say("about.dish")}; }
  Description operator()(const Potion& potion) const {
    const std::string lasts = works_at_once(potion.effect)
                                  ? sight.say("at_once")
                                  : duration(sight, rules().work.potions.ticks << potion.doublings);
    return {about(sight, potion.effect), {{{icon("time"), sight.say("works_for")}, lasts}}};
  }
};

/// Nothing for an action that has nothing to do with this item.
Node row_if_apt(const Sight& sight, const Offer& offer, const std::string& deed) {
  const bool is_apt = !offer.refusal || (offer.refusal->reason != reason::nothing_there &&
                                         offer.refusal->reason != reason::no_need);
  Face face = face_of({icon(deed), sight.say("deed." + deed)});
  for (const auto& [item, count] : offer.terms.gives) {
    face.tags.push_back(item_tag(sight, item, "+" + std::to_string(count)));
  }
  return is_apt ? deed_row(sight, offer, face) : Node{};
}

std::vector<Node> uses_of(const Sight& sight, const std::string& item) {
  std::vector<Node> rows{row_if_apt(sight, sight.offer(Drink{{item}}), "drink"),
                         row_if_apt(sight, sight.offer(Eat{{item}}), "eat"),
                         row_if_apt(sight, sight.offer(Scrap{{item}}), "scrap"),
                         row_if_apt(sight, sight.offer(BreakIngot{{item}}), "melt"),
                         row_if_apt(sight, sight.offer(Analyse{{item}}), "analysis"),
                         row_if_apt(sight, sight.offer(Sell{{item}}), "sell")};
  if (as<Raw>(item) && is_revealed(sight.world, Bench::knife)) {
    rows.insert(rows.begin(), box("group-rows", extract_rows(sight, item)));
  }
  return rows;
}

}  // namespace

Node item_sheet(const Sight& sight, const OpenItem& open) {
  const std::string& item = open.item;
  Description description = std::visit(Describer{sight}, *item_named(item));
  if (const std::optional<Meal> meal = meal_of(item)) {
    description.facts = facts_of(sight, *meal);
  }
  description.facts.push_back(
      {{icon("bag"), sight.say("in_the_bag")}, std::to_string(sight.world.held(item))});
  const Node news = open.is_discovery ? span("new", sight.say("new_potion")) : Node{};
  const Node about_it = box(
      "groups", {box("about-it",
                     {item_picture(item, "large"), box("group", {news, remark(description.text)})}),
                 box("inset", {fact_list(description.facts)})});
  std::vector<Node> uses = uses_of(sight, item);
  if (item != coin && !open.is_discovery) {
    uses.push_back(choice_row(sight, OpenSheet{AskToDiscard{item}},
                              face_of({icon("discard"), sight.say("deed.discard")})));
  }
  return sheet(sight.words, name_of_item(sight, item), sight.send(OpenSheet{}),
               {about_it, box("group-rows", uses)});
}

Node discard_sheet(const Sight& sight, const std::string& item) {
  const Node what = box("about-it", {item_picture(item, "large"),
                                     remark(listed(sight, {{item, sight.world.held(item)}}))});
  const Node keep =
      choice_row(sight, OpenSheet{OpenItem{item}}, face_of({icon("bag"), sight.say("deed.keep")}));
  const Node discard = deed_row(sight, sight.offer(Discard{{item}}),
                                face_of({icon("discard"), sight.say("deed.discard")}));
  return sheet(sight.words, sight.say("really_discard"), sight.send(OpenSheet{OpenItem{item}}),
               {what, box("group-rows", {keep, discard})});
}

}  // namespace lw::wilds
