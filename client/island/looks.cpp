#include "client/island/looks.hpp"

#include "island/chances.hpp"
#include "island/content.hpp"

namespace lw::island {
namespace {

struct Looks {
  std::vector<Object> objects;
  /// For the ids whose picture is not named after them.
  std::map<std::string, std::string> pictures;
};
BOOST_DESCRIBE_STRUCT(Looks, (), (objects, pictures))

const Looks& looks() {
  static const auto read = read_data_file<Looks>(screen_files().front());
  return read;
}

}  // namespace

const std::vector<Object>& objects() {
  return looks().objects;
}

const Setting& setting_of(const std::string& id) {
  static const auto all = read_data_file<std::map<std::string, Setting>>(scene_files().front());
  return all.at(id);
}

std::string picture_of(const std::string& id) {
  if (looks().pictures.contains(id)) {
    return looks().pictures.at(id);
  }
  if (find_item(id) != nullptr) {
    return "island-item-" + id;
  }
  if (find_building(id) != nullptr) {
    return "island-building-" + id;
  }
  return (find_animal(id) != nullptr ? "island-face-" : "island-icon-") + id;
}

std::string picture_of(const Lot& lot) {
  return picture_of(lot.item) + (lot.is_lit && item_of(lot).burns > 0 ? "-lit" : "");
}

std::string shown_as(const World& world, const std::string& location) {
  const bool is_bare_camp = location == "camp" && world.sites.at(location).built.empty() &&
                            world.sites.at(location).unfinished.empty();
  return is_bare_camp ? "clearing" : location;
}

bool is_standing(const World& world, const std::string& object) {
  return any_in(find_by(objects(), &Object::id, object)->offers, [&](const std::string& id) {
    const Gathering* gathering = find_gathering(id);
    return gathering == nullptr || !is_gone_for_good(world, *gathering);
  });
}

}  // namespace lw::island
