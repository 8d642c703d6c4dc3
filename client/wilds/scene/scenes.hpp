// What the stage shows for the open tab: the room, a close-up at the fire, or a stall in town.
#pragma once

#include "client/wilds/guide.hpp"
#include "client/wilds/scene/cauldron_scene.hpp"
#include "client/wilds/scene/pan_scene.hpp"
#include "client/wilds/scene/room_scene.hpp"

namespace lw::wilds {

/// Whether it is the cauldron or the pan.
bool is_close_up(const World& world, const Model& model);

class Scenes {
 public:
  Scenes(const World& world, Role role) : role_(role), room_(world) {}

  void advance(const World& world, const Model& model, const ui::Frame& frame);
  void notice(const World& world, const Event& event);
  /// What a finger on the stage asks for, if anything.
  std::optional<Message> touch(const World& world, const Model& model, const ui::Pointer& pointer);
  /// The nearness at which a finger holds the pan.
  std::optional<int> pan_held_at() const { return pan_.held_at(); }
  bool is_showing_a_brew() const { return cauldron_.is_showing(); }

  void draw(draw::Canvas& canvas, const World& world, const Model& model, const Hint& hint) const;

 private:
  std::optional<Message> tap_room(const World& world, const Model& model, draw::Vec point) const;

  Role role_;
  ui::Viewport viewport_;
  RoomScene room_;
  CauldronScene cauldron_;
  PanScene pan_;
};

}  // namespace lw::wilds
