// A map and what stands on it. It never changes, so it is data and not part of a save.
#pragma once

#include "coast/rules.hpp"
#include "core/data_file.hpp"
#include "land/path.hpp"

namespace lw::coast {

enum class ThingKind { node, person, station, site, prop };

struct Thing {
  ThingKind kind = ThingKind::prop;
  std::string id;
  Tile at;
  Area footprint;
  /// Null unless it is a node.
  const NodeRules* node = nullptr;
};

struct Zone {
  std::string id;
  /// Where the players arrive.
  Tile landing;
  TileMap ground;
  /// Row by row from the top.
  std::vector<Thing> things;
  /// With every thing in the way.
  Costs costs;

  /// Both are null if there is none.
  const Thing* thing_at(Tile tile) const;
  const Thing* find(const std::string& thing_id) const;
};

/// The rules must outlive the zone. Throws BadInput that names the file and the entry.
Zone read_zone(const DataFile& file, const Rules& rules);

}  // namespace lw::coast
