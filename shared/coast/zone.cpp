#include "coast/zone.hpp"

#include "core/checker.hpp"

namespace lw::coast {
namespace {

constexpr char no_thing = ' ';

struct ZoneFile {
  std::string id;
  Tile landing;
  TileMap ground;
  /// Rows of letters that lie over the ground's.
  std::vector<std::string> things;
  std::map<std::string, std::string> legend;
};
BOOST_DESCRIBE_STRUCT(ZoneFile, (), (id, landing, ground, things, legend))

std::optional<ThingKind> kind_of(const std::string& id, const Rules& rules) {
  if (find_by(rules.nodes, &NodeRules::id, id) != nullptr) {
    return ThingKind::node;
  }
  if (find_by(rules.people, &Person::id, id) != nullptr) {
    return ThingKind::person;
  }
  if (find_by(rules.quests, &Quest::site, id) != nullptr) {
    return ThingKind::site;
  }
  if (contains(rules.stations, id)) {
    return ThingKind::station;
  }
  return contains(rules.props, id) ? std::optional(ThingKind::prop) : std::nullopt;
}

std::vector<Thing> things_of(const ZoneFile& plan, const Rules& rules, const Checker& check) {
  const auto is_as_wide = [&](const std::string& row) {
    return length(row) == plan.ground.width();
  };
  check.that(length(plan.things) == plan.ground.height() &&
                 count_in(plan.things, is_as_wide) == plan.ground.height(),
             "things must be as wide and as high as the ground");
  std::vector<Thing> things;
  for (const Tile tile : plan.ground.area().tiles()) {
    const std::string letter(1, nth(nth(plan.things, tile.y), tile.x));
    if (letter.front() == no_thing) {
      continue;
    }
    const std::string id = value_or_zero(plan.legend, letter);
    const std::optional<ThingKind> kind = kind_of(id, rules);
    check.that(kind.has_value(), "the letter " + json_quote(letter) + " stands for nothing known");
    things.push_back({*kind, id, tile, value_or_zero(rules.footprints, id).moved(tile),
                      find_by(rules.nodes, &NodeRules::id, id)});
  }
  return things;
}

}  // namespace

const Thing* Zone::thing_at(Tile tile) const {
  return find_by(things, &Thing::at, tile);
}

const Thing* Zone::find(const std::string& thing_id) const {
  return find_by(things, &Thing::id, thing_id);
}

Zone read_zone(const DataFile& file, const Rules& rules) {
  const auto plan = read_data_file<ZoneFile>(file);
  const Checker check(file.path);
  check.that(file.path == "coast/" + plan.id + ".json", "id must be the name of the file");
  Zone zone{plan.id, plan.landing, plan.ground, things_of(plan, rules, check),
            Costs(plan.ground.width(), plan.ground.height(), impassable)};
  for (const Tile tile : zone.ground.area().tiles()) {
    zone.costs[tile] = value_or_zero(rules.walking.costs, zone.ground[tile]);
  }
  for (const Thing& thing : zone.things) {
    for (const Tile tile : thing.footprint.tiles()) {
      check.that(zone.ground.contains(tile), json_quote(thing.id) + " reaches off the map");
      zone.costs[tile] = impassable;
    }
  }
  check.that(is_open(zone.costs, zone.landing), "landing must be a free tile");
  check.that(zone.find(jetty) != nullptr && zone.find(chest) != nullptr,
             "a zone needs a jetty and a chest");
  return zone;
}

}  // namespace lw::coast
