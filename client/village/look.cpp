#include "client/village/look.hpp"

#include <charconv>

#include "core/fields.hpp"
#include "core/lists.hpp"

namespace lw::village {
namespace {

using draw::GroundColours;

struct LookEntry {
  /// Each dressed sprite is replaced by the one whose name begins with this.
  std::string prefix;
  std::vector<std::string> dressed;
  std::vector<std::string> hidden;
  bool is_frozen = false;
  /// As RRGGBB.
  std::map<std::string, std::string> colours;
};
BOOST_DESCRIBE_STRUCT(LookEntry, (), (prefix, dressed, hidden, is_frozen, colours))

struct NamedColour {
  std::string_view name;
  draw::Colour GroundColours::*colour;
};

constexpr std::array<NamedColour, 10> named_colours{{{"grass", &GroundColours::grass},
                                                     {"sunny", &GroundColours::sunny},
                                                     {"shady", &GroundColours::shady},
                                                     {"thicket", &GroundColours::thicket},
                                                     {"sand", &GroundColours::sand},
                                                     {"bank", &GroundColours::bank},
                                                     {"foam", &GroundColours::foam},
                                                     {"shallows", &GroundColours::shallows},
                                                     {"water", &GroundColours::water},
                                                     {"deep", &GroundColours::deep}}};

Look make_look(const std::string& scenario, const LookEntry& entry) {
  constexpr int hexadecimal = 16;
  Look look{.sheet = scenario, .is_frozen = entry.is_frozen};
  for (const std::string& sprite : entry.dressed) {
    look.ground.wardrobe[sprite] = entry.prefix + sprite;
  }
  for (const std::string& sprite : entry.hidden) {
    look.ground.wardrobe[sprite] = "";
  }
  for (const auto& [name, digits] : entry.colours) {
    const NamedColour* named = find_by(named_colours, &NamedColour::name, name);
    require(named != nullptr, "village-looks.json: there is no colour " + json_quote(name) + ".");
    std::from_chars(digits.data(), digits.data() + digits.size(),
                    look.ground.colours.*named->colour, hexadecimal);
  }
  return look;
}

}  // namespace

const Look& look_of(const World& world) {
  static const Look summer;
  static const auto entries =
      read_data_file<std::map<std::string, LookEntry>>(look_files().front());
  static std::map<std::string, Look> looks;
  const auto entry = entries.find(world.scenario);
  if (entry == entries.end()) {
    return summer;
  }
  if (!looks.contains(world.scenario)) {
    looks[world.scenario] = make_look(world.scenario, entry->second);
  }
  return looks.at(world.scenario);
}

}  // namespace lw::village
