// The cauldron from close by. A finger stirs it.
#pragma once

#include "client/ui/input.hpp"
#include "client/wilds/scene/hearth.hpp"
#include "wilds/world.hpp"

namespace lw::wilds {

class CauldronScene {
 public:
  /// True once a mixture has been stirred enough. Any scribble counts, not only a circle.
  bool stir(ui::Phase phase, draw::Vec point, const std::vector<std::string>& mixture);
  void advance(const ui::Frame& frame, const std::vector<std::string>& mixture);
  /// What has come of a brew rises from the cauldron. It may be nothing.
  void show(const Goods& potions);
  bool is_showing() const { return show_seconds_left_ > 0; }

  void draw(draw::Canvas& canvas, const std::vector<std::string>& mixture) const;

 private:
  std::string brew_sprite(const std::vector<std::string>& mixture) const;
  void draw_result(draw::Canvas& canvas) const;

  float seconds_ = 0;
  /// Where the finger is, from the middle of the liquid.
  std::optional<draw::Vec> spoon_;
  /// From 0 to 1.
  float stirred_ = 0;
  /// How far what floats has gone round.
  float swirl_degrees_ = 0;
  Goods result_;
  float show_seconds_left_ = 0;
};

}  // namespace lw::wilds
