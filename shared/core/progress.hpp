#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace lw {

/// How far a world has come, in terms that hold nothing of its players. Every id in it comes from
/// the rules and none from the save, so it is safe to publish.
struct Progress {
  struct Milestone {
    std::string id;
    bool is_reached = false;
  };
  struct Deed {
    std::string id;
    std::int64_t count = 0;
  };

  std::string place;
  int day = 1;
  /// All that the place has, in the order in which players tend to meet them.
  std::vector<Milestone> milestones;
  std::vector<Deed> deeds;
  /// Whether the players have made anything that they would miss.
  bool has_built = false;
};

}  // namespace lw
