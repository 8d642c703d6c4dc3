// What stands where, and what is still free.
#pragma once

#include "land/path.hpp"
#include "village/content.hpp"

namespace lw::village {

Area footprint(const Building& building);
Area footprint(const Project& project);

/// The first building of a kind, or null.
const Building* find_building(const World& world, BuildingKind kind);
bool is_building(const World& world, Tile at, BuildingKind kind);
/// The built project that has an effect, or null.
const Project* find_effect(const World& world, Effect effect);

/// The tiles around the meadow, but for the gate.
std::vector<Tile> fence_tiles(const World& world);
/// The tiles that must stay free of houses and trees: the pen, the thicket, the ways into regions,
/// and the spots of what is yet to come.
Grid<char> set_aside(const World& world);
/// Whether villagers would set out for a tile: the east bank takes a safe bridge.
bool is_on_open_bank(const World& world, Tile tile);

/// The cost of each tile's terrain, or `impassable` where something stands.
Costs walking_costs(const World& world);

bool is_house(const Building& building);
/// Whether the players raised it, and may therefore move it.
bool is_own_house(const World& world, const Building& building);
/// The house that was raised last.
const Building& newest_house(const World& world);

/// Where something would stand that is asked for at `wish`: there, or on the nearest plain ground
/// that can be reached from the village. `margin` tiles around it are free too.
std::optional<Tile> spot_near(const World& world, Area footprint, Tile wish, int margin);
/// The same for an ornament, which may also stand on sand or a road.
std::optional<Tile> ornament_spot_near(const World& world, Tile wish);
/// The same where nobody chooses the spot: on the grass, and not hidden behind a building.
std::optional<Tile> garden_spot_near(const World& world, Tile wish);

bool may_have_another_house(const World& world);
/// Where a house asked for at `wish` would stand: there, or on the nearest spot where it fits.
std::optional<Tile> house_spot_near(const World& world, Tile wish);
/// The same for a house that stands already, and may overlap its own old place.
Tile new_spot_for_house(const World& world, Tile at, Tile wish);
/// Whether a tile lies within `margin` of the walls of a house that the scenario has room for.
bool is_planned_for_a_house(const World& world, Tile tile, int margin);
/// Where the next house is marked out, while the village has room for one.
std::optional<Tile> next_house_site(const World& world);

bool can_pave(const World& world, const Costs& costs, Tile tile);
/// The unpaved tiles on the way from a tile to the middle of the village.
std::vector<Tile> missing_road_from(const World& world, Tile start);

}  // namespace lw::village
