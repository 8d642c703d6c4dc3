// The landmarks that have been found.
#include "client/wilds/panels.hpp"
#include "wilds/landmarks.hpp"
#include "wilds/lore.hpp"

namespace lw::wilds {
namespace {

using namespace ui;

Node site_row(const Sight& sight, const Site& site) {
  const std::string kind = name_of(site.kind);
  Face face = face_of({icon(kind), sight.name(kind)});
  if (site.kind == Landmark::nest) {
    const Specimen monster = monster_at(sight.world, site);
    face.tags.push_back(tag_view({sprite_of(monster), name_of_specimen(sight, monster)}));
  } else {
    face.tags.push_back(span("tag", sight.say("site." + kind)));
  }
  // A site is gone after one visit, so nobody should find out inside that they came unprepared.
  if (site.kind == Landmark::lake || site.kind == Landmark::cave) {
    const std::string supply = site.kind == Landmark::lake ? "bait" : "torch";
    const int held = sight.world.held(supply);
    face.tags.push_back(item_tag(sight, supply, std::to_string(held), held == 0 ? "short" : ""));
  }
  return deed_row(sight, sight.offer(EnterSite{site.id}), face);
}

template <class Business>
void add_counters(const Sight& sight, const std::vector<Business>& found, std::vector<Node>& rows) {
  for (const Business business : found) {
    const std::string id = name_of(business);
    Face face = face_of({icon(id), sight.name(id)});
    face.tags.push_back(span("tag", sight.say("deals." + id)));
    rows.push_back(choice_row(sight, Counter{business}, face));
  }
}

}  // namespace

Node places_panel(const Sight& sight) {
  const World& world = sight.world;
  if (sight.model.is_in_town()) {
    return counter_panel(sight);
  }
  std::vector<Node> sites;
  sites.reserve(world.sites.size());
  for (const Site& site : world.sites) {
    sites.push_back(site_row(sight, site));
  }
  std::vector<Node> counters;
  add_counters(sight, world.shops, counters);
  add_counters(sight, world.services, counters);
  std::vector<Node> routes;
  for (const int area : routes_from_here(world)) {
    routes.push_back(
        deed_row(sight, sight.offer(TakeRoute{area}),
                 face_of({icon(biome_of(world, area).id), name_of_area(sight, area)})));
  }
  return box("groups", {group({icon("places"), sight.say("sites")}, sites),
                        group({icon("town"), sight.say("towns")}, counters),
                        group({icon("route"), sight.say("routes")}, routes),
                        remark(sight.say("about.landmarks"))});
}

}  // namespace lw::wilds
