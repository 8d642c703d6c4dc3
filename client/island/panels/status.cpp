// The clock, the four bars and the tabs.
#include "client/island/looks.hpp"
#include "client/island/panels.hpp"
#include "client/island/rows.hpp"
#include "client/island/scene/daylight.hpp"
#include "island/climate.hpp"
#include "island/wounds.hpp"

namespace lw::island {
namespace {

using namespace ui;

/// A bar that is this near to its bad end stands out.
constexpr int alarming_percent = 25;

struct Bar {
  std::string id;
  Gauge gauge;
  /// How far it is from its bad end.
  Decimal margin;

  /// Whoever has any health left does not see a 0.
  std::string value() const { return std::to_string(gauge.value.ceiling()); }
  std::string most() const { return std::to_string(gauge.most.ceiling()); }
};

std::vector<Bar> bars_of(const Body& body) {
  const int size = bar_size(body);
  return {{"health", {health_of(body), full_health(body)}, health_of(body)},
          {"thirst", {body.thirst, size}, size - body.thirst},
          {"hunger", {body.hunger, size}, size - body.hunger},
          {"energy", {body.energy, size}, body.energy}};
}

/// What asks for a look at a tab, with words for a screen reader.
std::vector<Node> marks_on(const Sight& sight, Tab tab) {
  const auto mark = [&](const std::string& classes, const std::string& key, const char* text) {
    return span(classes, text).attribute("role", "img").label(sight.say("mark." + key));
  };
  const Body& body = sight.me().body;
  std::vector<Node> marks;
  if (tab == Tab::craft && has_new_recipe(sight)) {
    marks.push_back(mark("dot", "recipe", ""));
  }
  if (tab == Tab::body && needs_treatment(body)) {
    marks.push_back(mark("dot sore", "wound", ""));
  }
  const auto is_new = [&](const std::string& trouble) {
    return !sight.model.known_troubles.contains(trouble);
  };
  if (tab == Tab::body && any_in(troubles_of(body), is_new)) {
    marks.push_back(mark("alert", "condition", "!"));
  }
  return marks;
}

}  // namespace

Node clock_pill(const Sight& sight) {
  const World& world = sight.world;
  const std::string weather = name_of(world.weather);
  const bool is_starry = world.weather == Weather::clear && light_at(world.minute) == Light::night;
  const std::string warmth = name_of(island_temperature(world));
  const std::string day = sight.say("day", {{"n", std::to_string(world.day())}});
  const std::string time = time_of_day(world.minute);
  return box("pill clock", {picture(picture_of(is_starry ? "clear-night" : weather)),
                            picture(picture_of(warmth)), span("climate", sight.name(weather)),
                            span("climate", sight.name(warmth)), span("", day), span("", time)})
      .attribute("role", "img")
      .label(day + ", " + time + ", " + sight.name(weather) + ", " + sight.name(warmth));
}

Node bars_view(const Sight& sight) {
  Node bars = button("bars", sight.send(OpenSheet{ExplainBars{}}), {});
  std::string spoken;
  for (const Bar& bar : bars_of(sight.me().body)) {
    const bool is_alarming = bar.margin < bar.gauge.most.percent(alarming_percent);
    const std::string name = sight.name(bar.id);
    bars.add(Node("span", is_alarming ? "bar alarming" : "bar",
                  {picture(picture_of(bar.id)), span("bar-name", name), span("value", bar.value()),
                   gauge_view(bar.id, bar.gauge)}));
    spoken +=
        sight.words("have_need", {{"good", name}, {"have", bar.value()}, {"need", bar.most()}}) +
        ". ";
  }
  return bars.label(spoken);
}

Node bars_sheet(const Sight& sight) {
  std::vector<Node> parts;
  for (const Bar& bar : bars_of(sight.me().body)) {
    const Fact title{{picture_of(bar.id), sight.name(bar.id)}, bar.value() + " / " + bar.most()};
    parts.push_back(box("inset", {measure_row(sight, title, gauge_view(bar.id, bar.gauge)),
                                  sentence("remark", sight.say("about." + bar.id))}));
  }
  return sheet(sight.words, sight.say("body.conditions"), sight.send(OpenSheet{}), parts);
}

Node tab_bar(const Sight& sight) {
  Node tabs("nav", "tabs");
  for (const Tab tab : all_values<Tab>()) {
    const std::string id = name_of(tab);
    tabs.add(tab_button({picture_of(id), sight.say("tab." + id)}, tab == sight.model.tab,
                        marks_on(sight, tab), sight.send(tab)));
  }
  return tabs;
}

}  // namespace lw::island
