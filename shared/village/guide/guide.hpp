// The guide: one mission, the same for both players, and each player's next move. It only reads
// the world, and every price in it comes from the action's own row.
#pragma once

#include "core/action.hpp"
#include "village/world.hpp"

namespace lw::village {

struct Step {
  Role who = Role::builder;
  /// A good to gather for the one who pays. Empty if the step is a deed.
  std::string good;
  int have = 0;
  int need = 1;
  /// The deed, if the step is one.
  Action deed;

  bool is_done() const { return have >= need; }
};

struct Mission {
  /// Names its sentence and its picture.
  std::string id;
  /// The id of the villager or the sheep whom it is for, or empty.
  std::string about;
  /// What finishes it, as it stands for the one who pays.
  Offer goal;
  Role payer = Role::builder;
  std::vector<Step> steps;
};

struct Guidance {
  Mission mission;
  /// The partner's half, if the mission is work for two and both halves are still to do.
  std::optional<Mission> other_half;
  /// Something useful that the player can do this moment.
  std::optional<Offer> next;
  /// The mission has nothing more for this player, and nobody is there to carry it on. The screen
  /// then shows `next` in its place.
  bool is_side_job = false;

  /// Of both halves. There is at least one for each role that counts.
  std::vector<Step> steps() const;
};

/// The builder and the keeper always count, and the cook only while she is there.
Roles roles_that_count(const World& world);

Guidance guide(const World& world, Role role);

}  // namespace lw::village
