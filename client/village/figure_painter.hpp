#pragma once

#include "client/draw/canvas.hpp"
#include "client/village/things.hpp"

namespace lw::village {

/// Draws each figure with its foot point at 0,0. What stands is in figure_painter.cpp, what
/// walks in walker_painter.cpp, and what shines in light_painter.cpp.
class FigurePainter {
 public:
  FigurePainter(draw::Canvas& canvas, const World& world, float ambient_seconds)
      : canvas_(canvas), world_(world), seconds_(ambient_seconds) {}

  void paint(const Figure& figure, bool is_waving) const;
  /// What stays bright at night and goes in front of everything: bubbles and lit windows.
  void paint_lights(const Figure& figure, float darkness) const;

 private:
  void paint_tree(const Figure& figure) const;
  void paint_plot(const Figure& figure) const;
  void paint_building(const Figure& figure) const;
  void paint_pile() const;
  void paint_smoke(draw::Vec chimney, float phase) const;
  void paint_project(const Figure& figure) const;
  void paint_marked_out(const Figure& figure, const Project& project) const;
  void paint_halves(const Project& project) const;
  void paint_dishes() const;
  void paint_sign(const Figure& figure, const std::string& icon) const;

  void paint_signs_of_life(const Figure& figure, float darkness) const;
  void paint_glow(draw::Vec at, float darkness) const;

  void paint_walker(const Figure& figure, bool is_waving) const;
  void paint_villager(const Figure& figure, bool is_waving) const;
  void paint_player(const Figure& figure) const;
  void paint_stepping(const Figure& figure, const std::string& sprite, float bounce) const;
  void paint_thought(const Figure& figure) const;
  void paint_bubble(const std::string& icon, draw::Vec tip, float phase) const;

  float phase_of(const Figure& figure) const;

  draw::Canvas& canvas_;
  const World& world_;
  float seconds_;
};

}  // namespace lw::village
