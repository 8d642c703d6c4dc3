#pragma once

#include "client/village/things.hpp"

namespace lw::village {

/// The figures of a world, kept up to date from frame to frame without making them all anew.
class Cast {
 public:
  /// Returns the figures that stand still and have come, or changed their picture, since last time.
  std::vector<Figure> update(const World& world, float into_tick);
  const std::vector<Figure>& figures() const { return figures_; }

 private:
  /// Where the next house would stand, and the state of the world in which that was so.
  struct HouseSite {
    std::optional<Tile> at;
    Tick second;
    decltype(World::deeds) deeds;
  };

  std::optional<Tile> house_site_in(const World& world);

  /// The rooted ones come first.
  std::vector<Figure> figures_;
  std::size_t rooted_count_ = 0;
  /// What they were made from.
  World roots_;
  std::optional<HouseSite> house_site_;
};

}  // namespace lw::village
