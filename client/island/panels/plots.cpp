// A building in the Explore tab.
#include "client/island/looks.hpp"
#include "client/island/panels.hpp"
#include "client/island/rows.hpp"
#include "island/bag.hpp"

namespace lw::island {
namespace {

using namespace ui;

struct PlotRows {
  const Sight& sight;
  std::vector<Node> rows;
  /// Beside the building's name.
  std::string state;

  void add_if_offered(const Action& action) {
    if (const Offer offer = sight.offer(action); is_offered(offer)) {
      rows.push_back(deed_row(sight, offer));
    }
  }

  template <class Arguments>
  void add_every() {
    for (const Offer& offer : sight.offers<Arguments>()) {
      rows.push_back(deed_row(sight, offer));
    }
  }

  void add_gauge(const std::string& id, const std::string& text, const Gauge& gauge) {
    const std::string value = figure(sight, gauge.value) + " / " + figure(sight, gauge.most);
    rows.push_back(measure_row(sight, {{picture_of(id), text}, value}, gauge_view(id, gauge)));
  }
};

void add_fire(PlotRows& plot, const Hearth& hearth) {
  const Site& site = plot.sight.site();
  plot.state = plot.sight.say(site.is_burning ? "fire.burns" : "fire.is_out");
  plot.add_gauge("fuel", plot.sight.name("fuel"), {site.fuel, hearth.holds});
  // What can be done comes before what cannot.
  std::vector<Offer> ways = plot.sight.offers<LightFire>();
  std::stable_partition(ways.begin(), ways.end(), [](const Offer& way) { return !way.refusal; });
  for (const Offer& way : ways) {
    plot.rows.push_back(deed_row(plot.sight, way));
  }
  Node fuels = box("tiles fuels");
  for (const Offer& offer : plot.sight.offers<AddFuel>()) {
    const Item& item = *find_item(arguments_of<AddFuel>(offer.action)->item);
    fuels.add(deed_tile(plot.sight, offer, "", signed_figure(plot.sight, item.fuel)));
  }
  plot.add_every<Cook>();
  if (!plot.sight.offers<AddFuel>().empty()) {
    plot.rows.push_back(sentence("remark", plot.sight.say("fire.feed")));
    plot.rows.push_back(fuels);
  }
  plot.add_every<PutOutFire>();
}

void add_storage(PlotRows& plot, const Building& storage) {
  const Pile& pile = plot.sight.site().piles.at(Spot::storage);
  plot.add_gauge("weight", plot.sight.say("stored_kg"), {weight_of(pile), storage.holds_kg});
  plot.rows.push_back(pile_view(plot.sight, pile, Spot::storage));
}

void add_garden(PlotRows& plot) {
  const Sight& sight = plot.sight;
  for (const auto& [crop, minutes] : sight.site().crops) {
    if (minutes > 0) {
      const std::string wait = sight.say("ready_in", {{"time", duration(sight, minutes)}});
      plot.rows.push_back(fact_list({{{picture_of(crop), sight.name(crop)}, wait}}));
    }
  }
  plot.add_every<Harvest>();
  plot.add_every<Sow>();
}

void add_snare(PlotRows& plot) {
  if (const int minutes = plot.sight.site().snare_minutes_left; minutes > 0) {
    plot.state = plot.sight.say("ready_in", {{"time", duration(plot.sight, minutes)}});
  }
  plot.add_every<CheckSnare>();
}

void add_uses(PlotRows& plot, const Building& building) {
  const Sight& sight = plot.sight;
  if (building.plot == Plot::fire) {
    add_fire(plot, *building.hearth);
  } else if (building.plot == Plot::storage) {
    add_storage(plot, building);
  } else if (building.plot == Plot::garden) {
    add_garden(plot);
  } else if (building.plot == Plot::snare) {
    add_snare(plot);
  } else if (building.plot == Plot::collector) {
    plot.add_gauge("thirst", sight.say("bottles"),
                   {sight.site().rainwater, building.holds_bottles});
  } else {
    plot.rows.push_back(sentence("remark", sight.say("use." + building.id)));
  }
  for (const Comfort& comfort : rules().land.comforts) {
    if (comfort.plot == building.plot) {
      plot.add_if_offered(make_action(TakeComfort{comfort.id}));
    }
  }
}

}  // namespace

Node plot_group(const Sight& sight, Plot plot) {
  const Site& site = sight.site();
  PlotRows shown{sight};
  std::string id;
  if (site.unfinished.contains(plot)) {
    const Construction& construction = site.unfinished.at(plot);
    id = construction.building;
    shown.add_gauge("building", sight.say("fact.steps"),
                    {construction.steps_done, find_building(id)->steps});
    shown.add_if_offered(make_action(Build{id}));
  }
  if (site.built.contains(plot)) {
    id = site.built.at(plot).building;
    shown.add_if_offered(make_action(Repair{plot}));
    add_uses(shown, *find_building(id));
    if (site.built.at(plot).is_damaged) {
      shown.state = sight.say("damaged");
    }
  }
  return id.empty() ? Node{} : group({picture_of(id), sight.name(id)}, shown.rows, shown.state);
}

}  // namespace lw::island
