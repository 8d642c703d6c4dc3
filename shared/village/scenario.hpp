// The shape of a scenario's file in data/village/.
#pragma once

#include "village/world.hpp"

namespace lw::village {

/// A river from north to south that wanders up to `sway` tiles to either side of column `x`.
struct RiverPlan {
  int x = 0;
  int sway = 0;
  int half_width = 0;
  int bridge_row = 0;
  Tile pond;
  int pond_radius = 0;
};
BOOST_DESCRIBE_STRUCT(RiverPlan, (), (x, sway, half_width, bridge_row, pond, pond_radius))

struct VillagerPlan {
  std::string id;
  std::string look;
  bool is_child = false;
  /// Not there at first. Newcomers arrive one by one, in this order.
  bool is_newcomer = false;
  /// A newcomer who comes only to a free bed. The others come first, and then ask for one.
  bool waits_for_bed = false;
  std::optional<Tile> home;
  /// A good.
  std::string favourite;
  /// Keepsakes, in the order in which they are wished for.
  std::vector<std::string> wishes;
};
BOOST_DESCRIBE_STRUCT(VillagerPlan, (),
                      (id, look, is_child, is_newcomer, waits_for_bed, home, favourite, wishes))

/// A project is marked out once its spot is clear of cloud and its goods can be had.
struct ProjectPlan {
  std::string id;
  Tile at;
  /// It also waits for this project, and for this many villagers.
  std::string after;
  int people = 0;
  /// The plots that it adds to the field.
  std::vector<Plot> plots;
};
BOOST_DESCRIBE_STRUCT(ProjectPlan, (), (id, at, after, people, plots))

/// Land beyond the first map. Whatever the scenario puts there appears when its cloud lifts.
struct RegionPlan {
  std::string id;
  /// Its top left tile.
  Tile corner;
  TileMap layout;
  /// Where the way in is built, at the edge of the cloud.
  Tile at;
  std::string entrance;
  Skill who = Skill::building;
  Goods costs;
  /// It is marked out once its goods can be had, and can be opened once the village has this many.
  int people = 0;

  Area area() const { return layout.area().moved(corner); }
};
BOOST_DESCRIBE_STRUCT(RegionPlan, (), (id, corner, layout, at, entrance, who, costs, people))

struct HeatingPlan {
  Goods costs;
  /// How long a fire lasts. With a stove it lasts twice as long.
  int ticks = 0;
};
BOOST_DESCRIBE_STRUCT(HeatingPlan, (), (costs, ticks))

struct SheepPlan {
  std::string id;
  Tile at;
  /// What she may wish for. Her favourite comes first and is listed more often.
  std::vector<Care> wishes;
  int ticks_until_fleece = 0;
};
BOOST_DESCRIBE_STRUCT(SheepPlan, (), (id, at, wishes, ticks_until_fleece))

struct Scenario {
  std::string id;
  /// The ground before the seed adds the river, frays the forest's edge and scatters trees.
  TileMap layout;
  RiverPlan river;
  Tile centre;
  /// Where the camera starts on a wide screen. On a narrow one it starts on the player.
  Tile wide_view;
  std::map<Role, Tile> starts;
  std::vector<Building> buildings;
  std::vector<Tile> house_sites;
  /// What comes with the cook, each on the nearest spot where it fits.
  std::vector<Building> kitchen;
  std::vector<ProjectPlan> projects;
  std::vector<Station> stations;
  std::vector<RegionPlan> regions;
  std::vector<Tree> trees;
  std::vector<Tile> rocks;
  std::vector<Plot> plots;
  std::vector<Ornament> ornaments;
  /// Small animals that potter about near a tile. No rule knows of them.
  std::vector<Ornament> wildlife;
  /// Where villagers like to stroll, as far as they can get there.
  std::vector<Tile> haunts;
  /// Where newcomers come in, where deer come out, and where one goes without an outhouse.
  Tile way_in;
  Tile thicket;
  Area meadow;
  /// The gap in the fence around the meadow.
  Tile gate;
  std::vector<VillagerPlan> villagers;
  /// Where a keepsake belongs, unless that is by its villager's house.
  std::map<std::string, Tile> keepsake_spots;
  std::vector<SheepPlan> sheep;
  Goods basket;
  std::map<Role, Goods> stock;
  /// Only where it is cold.
  std::optional<HeatingPlan> heating;
  /// What watering a plot costs, until water runs there by itself.
  Goods watering;
};
BOOST_DESCRIBE_STRUCT(Scenario, (),
                      (id, layout, river, centre, wide_view, starts, buildings, house_sites,
                       kitchen, projects, stations, regions, trees, rocks, plots, ornaments,
                       wildlife, haunts, way_in, thicket, meadow, gate, villagers, keepsake_spots,
                       sheep, basket, stock, heating, watering))

}  // namespace lw::village
