// The picture of where the castaway is.
#pragma once

#include "client/draw/particles.hpp"
#include "client/island/scene/arena.hpp"
#include "client/ui/input.hpp"

namespace lw::island {

/// The world's clock jumps from one choice to the next. The scene takes a moment over each jump, in
/// which the castaways are seen at their tasks and the sun moves on. Play need not wait for it.
class Scene {
 public:
  Scene(const World& world, Role role);

  void advance(const World& world, const ui::Frame& frame);
  /// A task that ends at once is never seen in the world.
  void note_choice(Manner manner) { manners_[role_] = manner; }
  void notice(Role role, const Event& event);

  void draw(draw::Canvas& canvas, const World& world) const;
  /// The group of the Explore tab for what is at a point of the screen. Empty if there is nothing.
  std::string group_at(const World& world, draw::Vec point) const;

 private:
  bool is_catching_up() const { return caught_up_ < 1; }
  float shown_minute() const;
  std::optional<Manner> manner_of(const World& world, Role role) const;
  std::string setting_for(const World& world, Role role) const;
  Cutouts cutouts(const World& world) const;

  Role role_;
  ui::Frame frame_;
  int minute_;
  float from_minute_ = 0;
  /// From 0 to 1, through the latest jump.
  float caught_up_ = 1;
  /// What each was last seen to choose, and what they did during that jump.
  std::map<Role, Manner> manners_;
  std::map<Role, Manner> manners_in_jump_;

  Arena arena_;
  /// They fly up once the work is seen to be done.
  Goods gains_;
  draw::Particles particles_;
};

}  // namespace lw::island
