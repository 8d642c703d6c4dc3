// What stays on the screen: supplies, the body, the potions at work and the tabs.
#include "client/wilds/facts.hpp"
#include "client/wilds/panels.hpp"

namespace lw::wilds {
namespace {

using namespace ui;

constexpr int most_effects_shown = 4;
/// Of the most health.
constexpr int alarming_percent = 25;

struct BodyBar {
  std::string id;
  Gauge gauge;
  bool is_alarming;

  std::string value() const { return std::to_string(gauge.value.ceiling()); }
  std::string most() const { return std::to_string(gauge.most.ceiling()); }
};

std::vector<BodyBar> body_bars(const World& world, Role role) {
  const Traveller& traveller = world.travellers.at(role);
  const int most = most_health(world, role);
  const bool cannot_heal =
      traveller.health < most && traveller.hunger >= healing_threshold(traveller);
  return {{"health", {traveller.health, most}, traveller.health * 100 < most * alarming_percent},
          {"hunger", {traveller.hunger, 100}, cannot_heal}};
}

Node effect_marks(const Sight& sight) {
  Node marks("span", "at-work");
  int shown = 0;
  for (const auto& [effect, ticks] : sight.world.effects) {
    if (++shown <= most_effects_shown) {
      marks.add(Node("span", "bar",
                     {picture(sprite_of(effect)),
                      gauge_view("potion", {ticks, std::max(ticks, rules().work.potions.ticks)})}));
    }
  }
  return marks;
}

Node body_group(const Sight& sight, Role role) {
  std::vector<Node> rows;
  for (const BodyBar& bar : body_bars(sight.world, role)) {
    rows.push_back(
        measure_view({{icon(bar.id), sight.name(bar.id)}, bar.value() + " / " + bar.most()},
                     gauge_view(bar.id, bar.gauge)));
  }
  rows.push_back(fact_list(facts_of(sight, sight.world.travellers.at(role).bonuses)));
  return group({"portrait-" + name_of(role), sight.words("role." + name_of(role))}, rows);
}

}  // namespace

Node supplies_pill(const Sight& sight) {
  const World& world = sight.world;
  const std::string fuel = world.is_in(Landmark::cave) ? "torch" : wood;
  const int tenths = world.is_in(Landmark::cave) ? world.torch_tenths : world.wood_tenths;
  const std::string whole = std::to_string(world.held(fuel));
  const std::string left =
      tenths == 0 ? whole : sight.say("tenths", {{"whole", whole}, {"n", std::to_string(tenths)}});
  const bool has_use_for_coins = is_revealed(world, Tab::places);
  return box(
      "pill supplies",
      {item_tag(sight, fuel, left),
       has_use_for_coins ? item_tag(sight, coin, std::to_string(world.held(coin))) : Node{}});
}

Node bars_view(const Sight& sight) {
  if (!is_body_revealed(sight.world) && sight.world.effects.empty()) {
    return box("");
  }
  Node bars = button("bars", sight.send(OpenSheet{OpenBody{}}), {});
  std::string spoken;
  for (const BodyBar& bar : body_bars(sight.world, sight.role)) {
    const std::string name = sight.name(bar.id);
    bars.add(Node("span", bar.is_alarming ? "bar alarming" : "bar",
                  {picture(icon(bar.id)), span("bar-name", name), span("value", bar.value()),
                   gauge_view(bar.id, bar.gauge)}));
    spoken +=
        sight.words("have_need", {{"good", name}, {"have", bar.value()}, {"need", bar.most()}}) +
        ". ";
  }
  return bars.add(effect_marks(sight)).label(spoken);
}

Node body_sheet(const Sight& sight) {
  std::vector<Node> effects;
  for (const auto& [effect, ticks] : sight.world.effects) {
    const Fact fact{{sprite_of(effect), sight.name(name_of(effect))}, duration(sight, ticks)};
    effects.push_back(measure_view(fact, remark(about(sight, effect))));
  }
  const std::string threshold = std::to_string(healing_threshold(sight.me()));
  const Node mine = box("groups", {body_group(sight, sight.role),
                                   remark(sight.say("about.healing", {{"n", threshold}})),
                                   group({icon("drink"), sight.say("at_work")}, effects)});
  return sheet(sight.words, sight.say("body"), sight.send(OpenSheet{}),
               {mine, body_group(sight, partner_of(sight.role))});
}

Node tab_bar(const Sight& sight, const Hint& hint) {
  std::vector<Node> tabs;
  for (const Tab tab : all_values<Tab>()) {
    if (is_revealed(sight.world, tab)) {
      const std::string id = name_of(tab);
      const bool is_open = tab == sight.model.tab;
      Node& button = tabs.emplace_back(tab_button({icon(id), sight.say("tab." + id)}, is_open,
                                                  {unseen_mark(sight, id)}, sight.send(tab)));
      if (hint.is_urging && hint.tab == tab && !is_open) {
        button.attribute("data-hinted", "");
      }
    }
  }
  return {"nav", "tabs", tabs};
}

}  // namespace lw::wilds
