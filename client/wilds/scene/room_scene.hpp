// The picture of the room that the party is in.
#pragma once

#include "client/draw/particles.hpp"
#include "client/wilds/scene/figure.hpp"

namespace lw::wilds {

class RoomScene {
 public:
  explicit RoomScene(const World& world);

  void advance(const World& world, const ui::Frame& frame);
  void notice(const World& world, const Event& event);

  /// One feature may be ringed as picked, and a hand may point at one.
  void draw(draw::Canvas& canvas, const World& world, std::optional<int> picked,
            std::optional<int> pointed_at) const;

 private:
  void add_monster(Cutouts& all, const World& world) const;
  void puff_where_things_went(const World& world);
  void throw_up(const Goods& goods, draw::Vec from);

  ui::Frame frame_;
  std::string room_key_;
  std::vector<bool> were_gone_;
  /// From 1 down to 0, as a new room shows.
  float veil_ = 0;
  std::map<Role, TravellerFigure> figures_;
  /// From 1 down to 0, through the monster's attack and through its flinch.
  float lunge_ = 0;
  float flinch_ = 0;
  /// Below 1, the next monster comes in from the side.
  float arrival_ = 0;
  draw::Particles particles_;
};

/// The feature nearest to a point of the stage, if any is near.
std::optional<int> feature_near(const World& world, draw::Vec point);
bool is_near_campfire(const World& world, draw::Vec point);

/// A shop or a service, with what it sells.
void draw_stall(draw::Canvas& canvas, const std::string& business, Colour awning,
                const std::vector<std::string>& wares);

}  // namespace lw::wilds
