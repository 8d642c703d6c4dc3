// What can be seen and tapped on the map. Positions are map pixels.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/draw/geometry.hpp"
#include "core/action.hpp"
#include "village/world.hpp"

namespace lw::village {

enum class ThingKind {
  building,
  site,
  region,
  project,
  station,
  bridge,
  plot,
  rock,
  tree,
  /// An ornament that the players put there. Other ornaments cannot be tapped.
  placed,
  ornament,
  villager,
  sheep,
  deer,
  critter,
  player
};

/// Names a thing across ticks and rebuilds: by its tile if it stands, by its id if it walks.
struct Thing {
  ThingKind kind = ThingKind::tree;
  Tile at;
  std::string id;

  bool operator==(const Thing&) const = default;
  bool walks() const { return !id.empty(); }
  /// How offers name it.
  RawJson subject() const;
};

/// A thing as it looks right now.
struct Figure {
  Thing thing;
  std::string sprite;
  draw::Vec foot;
  /// What a tap must hit. It stands on the foot point.
  draw::Vec size;
  bool is_walking = false;
  bool faces_right = false;
  /// Indoors, or drawn as a part of something else, such as the boat.
  bool is_hidden = false;
  /// It lies on the ground, behind whoever stands on it.
  bool is_flat = false;
  /// A crown lets a stump or a sapling behind it show through, or it could never be found.
  bool is_see_through = false;

  draw::Rect body() const { return draw::Rect::around(foot - draw::Vec{0, size.y / 2}, size); }
  bool is_small() const;
  /// Whether it is a grown tree, and its crown is in front of whatever stands there.
  bool crown_covers(draw::Vec other_foot) const;
};

/// Trees, ornaments, buildings, projects and regions. They are most of the figures, and change
/// seldom.
std::vector<Figure> rooted_figures(const World& world);
/// All the others. `into_tick` is the share of the next tick that has passed, for smooth walking.
/// `house_site` is the world's `next_house_site`, which takes too long to find in every frame.
std::vector<Figure> lively_figures(const World& world, float into_tick,
                                   std::optional<Tile> house_site);

// In figure_search.cpp.

/// Those that can reach into a view, in the order in which to draw them.
std::vector<const Figure*> back_to_front(const std::vector<Figure>& figures, draw::Rect view);

/// The figure that a tap means, or null. Where several overlap, `favoured` has the advantage.
const Figure* figure_at(const std::vector<Figure>& figures, draw::Vec point,
                        const std::optional<Thing>& favoured = {});
/// The figure where an offer is taken up, or null if it has no place on the map.
const Figure* figure_for(const std::vector<Figure>& figures, const Offer& offer);

draw::Vec foot_of(Tile tile);
/// The child who has the swing, if any.
const Villager* on_the_swing(const World& world);

/// What is being eaten, or else what waits for supper.
const std::vector<std::string>& dishes_on_show(const World& world);

/// From 0 to 1.
float ripeness(const Plot& plot);
float growth(const Tree& tree);
float readiness(const Station& station);

}  // namespace lw::village
