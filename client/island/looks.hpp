// data/island-screen.json and data/island-scenes.json: what is shown where, and by which picture.
#pragma once

#include <span>

#include "core/data_file.hpp"
#include "island/world.hpp"

namespace lw::island {

/// Something at a location, under which its gatherings and comforts are listed.
struct Object {
  std::string id;
  std::vector<std::string> offers;
};
BOOST_DESCRIBE_STRUCT(Object, (), (id, offers))

/// On the stage, whose origin is the middle of its lower edge.
struct Mark {
  int x = 0;
  int y = 0;
};
BOOST_DESCRIBE_STRUCT(Mark, (), (x, y))

BOOST_DEFINE_ENUM_CLASS(Motion, still, sway, bob, flutter)

struct Prop : Mark {
  std::string sprite;
  int percent = 100;
  bool is_mirrored = false;
  Motion motion = Motion::still;
  /// What a tap on it opens.
  std::string object;
  /// Once nothing is left of this, `spent` is drawn, or nothing.
  std::optional<std::string> stock;
  std::string spent;
};
BOOST_DESCRIBE_STRUCT(Prop, (Mark), (sprite, percent, is_mirrored, motion, object, stock, spent))

struct Setting {
  std::vector<Prop> props;
  std::map<Plot, Mark> plots;
  std::map<Role, Mark> stands;
  Mark pile;
  Mark remains;
};
BOOST_DESCRIBE_STRUCT(Setting, (), (props, plots, stands, pile, remains))

/// The setting of every journey.
inline const std::string on_the_way = "path";

std::span<const DataFile> screen_files();
std::span<const DataFile> scene_files();

const std::vector<Object>& objects();
/// Of a location, or of `on_the_way`.
const Setting& setting_of(const std::string& id);

/// Of an item, a building, an animal, a requirement, or anything that has an icon.
std::string picture_of(const std::string& id);
std::string picture_of(const Lot& lot);

/// The id by which a location is named: the camp is a clearing until building starts.
std::string shown_as(const World& world, const std::string& location);

/// False once all that it offers is gone for good, as the wreck is.
bool is_standing(const World& world, const std::string& object);

}  // namespace lw::island
