#pragma once

#include "client/ui/input.hpp"
#include "client/village/dolls_house.hpp"
#include "village/actions.hpp"

namespace lw::village {

/// Being inside a house. Furniture can be dragged from spot to spot.
class Home {
 public:
  Home(const World& world, Tile at, std::string piece);

  /// Stays in the house if the partner has moved it. Returns false if there is no house any more.
  bool follow(const World& world);

  Tile at() const { return at_; }
  /// The piece that the panel is about. May be empty.
  const std::string& piece() const { return piece_; }
  void pick(std::string piece) { piece_ = std::move(piece); }

  std::optional<MoveFurniture> touch(const ui::Pointer& pointer, const World& world,
                                     draw::Vec screen);
  void draw(draw::Canvas& canvas, const World& world, const ui::Frame& frame) const;

 private:
  struct Drag {
    int finger;
    int from_spot;
    int spot;
  };

  Tile at_;
  /// Among the world's buildings, where a house keeps its place when it is moved.
  std::size_t index_;
  std::string piece_;
  std::optional<Drag> drag_;
};

}  // namespace lw::village
