// data/island/work.json. Needs and costs are named as needs.hpp says.
#pragma once

#include "island/rules/body.hpp"

namespace lw::island {

/// The actions that are the same wherever they are done.
BOOST_DEFINE_ENUM_CLASS(Chore, eat, drink, cook, rest, handle, bandage, splint, teach, craft,
                        building_step, repair, check_snare, sow, harvest)

struct ChoreRules {
  Effort effort;
  Goods needs;
  Goods costs;
};
BOOST_DESCRIBE_STRUCT(ChoreRules, (), (effort, needs, costs))

/// Its id is the item that it makes.
struct Recipe {
  std::string id;
  int makes = 1;
  int minutes = 0;
  Goods costs;
  Goods needs;
};
BOOST_DESCRIBE_STRUCT(Recipe, (), (id, makes, minutes, costs, needs))

struct Hearth {
  int holds = 0;
  Decimal burns;
  bool is_rainproof = false;
};
BOOST_DESCRIBE_STRUCT(Hearth, (), (holds, burns, is_rainproof))

struct Building {
  std::string id;
  Plot plot = Plot::house;
  int level = 1;
  int steps = 1;
  Goods costs;
  Goods needs;
  /// The highest tier whose storms it stands. Without one, no storm harms it.
  std::optional<int> withstands;
  /// The highest tier that it keeps off: a fence its prowlers and storms, a burning fire its
  /// prowlers.
  int defence = 0;
  bool has_roof = false;
  std::optional<Bed> bed;
  std::optional<Hearth> hearth;
  int holds_kg = 0;
  int holds_bottles = 0;
};
BOOST_DESCRIBE_STRUCT(Building, (),
                      (id, plot, level, steps, costs, needs, withstands, defence, has_roof, bed,
                       hearth, holds_kg, holds_bottles))

/// A way of lighting a fire.
struct Kindling {
  std::string id;
  Effort effort;
  Goods needs;
  Goods costs;
  /// An item that loses one health by it.
  std::optional<std::string> wears;
  int burn_chance = 0;
};
BOOST_DESCRIBE_STRUCT(Kindling, (), (id, effort, needs, costs, wears, burn_chance))

/// Its id is the item that is sown and harvested.
struct Crop {
  std::string id;
  int sown = 1;
  int days = 1;
  Range amount;
};
BOOST_DESCRIBE_STRUCT(Crop, (), (id, sown, days, amount))

struct WorkRules {
  std::map<Chore, ChoreRules> chores;
  std::vector<Recipe> recipes;
  std::vector<Building> buildings;
  std::vector<Kindling> kindlings;
  std::vector<Crop> crops;
  int snare_minutes = 0;
  int snare_chance = 0;
  /// How long a castaway waits for the other, in real time, before being allowed to go on.
  int patience_seconds = 0;
};
BOOST_DESCRIBE_STRUCT(WorkRules, (),
                      (chores, recipes, buildings, kindlings, crops, snare_minutes, snare_chance,
                       patience_seconds))

}  // namespace lw::island
