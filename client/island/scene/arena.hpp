// A fight on its twelve spaces.
#pragma once

#include "client/island/scene/scenery.hpp"

namespace lw::island {

/// A whole turn happens at once in the world. This plays it out: the castaways, then the animal.
class Arena {
 public:
  /// Scenery that is nearer than this would stand on the field.
  static constexpr float back_edge = -115;

  /// The fight may be null. One that has ended stays for a moment, to show its last blow.
  void advance(const Fight* fight, float seconds);
  void notice(Role role, const Event& event);

  bool is_open() const { return fight_.has_value(); }
  bool has_fighter(Role role) const { return fight_ && fight_->fighters.contains(role); }
  void draw_field(draw::Canvas& canvas) const;
  void add_fighters(Cutouts& all, const World& world) const;

 private:
  struct Blow {
    float began_at = -1;
    bool lands = false;
  };

  bool is_under_way(const Blow& blow) const;
  void add_animal(Cutouts& all) const;

  std::optional<Fight> fight_;
  float clock_ = 0;
  std::optional<float> ended_at_;
  /// In spaces, on the way to where the fight has them.
  std::map<Role, float> fighters_at_;
  float animal_at_ = 0;
  std::map<Role, Blow> strikes_;
  std::map<Role, Blow> bites_;
};

}  // namespace lw::island
