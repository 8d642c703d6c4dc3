#pragma once

#include "client/ui/map_gestures.hpp"
#include "client/village/map_scene.hpp"
#include "client/village/tools/map_tool.hpp"

namespace lw::village {

/// Decides what fingers and keys mean on the map: moving it, tapping a thing, using a tool,
/// sweeping over the field, or dragging a sheep along.
class MapInput {
 public:
  struct Result {
    /// In map pixels.
    std::optional<draw::Vec> tap;
    std::vector<Action> actions;
  };
  Result handle(const ui::Input& input, const World& world, Role role, MapScene& scene);

  bool is_touched() const { return gestures_.is_touched(); }
  MapTool* tool() const { return tool_.get(); }
  /// Null puts the tool away.
  void take_up(std::unique_ptr<MapTool> tool);

 private:
  /// One finger on its way across the map.
  struct Stroke {
    int finger = 0;
    /// On the screen.
    draw::Vec start;
    /// What it would do to the thing that it came down on, if it went on to be a drag.
    std::optional<Offer> drag_offer;
    bool is_at_work = false;
  };

  void press(const ui::Key& key, const World& world, MapScene& scene, Result& result);
  void begin_stroke(const ui::Pointer& pointer, const World& world, Role role, MapScene& scene);
  void go_on(const ui::Pointer& pointer, const World& world, Role role, MapScene& scene,
             Result& result);
  void sweep(draw::Vec point, const World& world, Role role, Result& result) const;
  void lift_tool(bool is_cancelled, Result& result);

  ui::MapGestures gestures_;
  std::unique_ptr<MapTool> tool_;
  std::optional<Stroke> stroke_;
};

}  // namespace lw::village
