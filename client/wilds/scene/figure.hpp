// A traveller on the stage. In the world they are only somewhere in the room, so it is the figure
// that walks over to a job and back.
#pragma once

#include "client/ui/input.hpp"
#include "client/wilds/scene/cutouts.hpp"
#include "wilds/world.hpp"

namespace lw::wilds {

class TravellerFigure {
 public:
  explicit TravellerFigure(Role role) : role_(role) {}

  /// They come in from the side, unless they are to be there at once.
  void enter(const World& world, bool is_at_once);
  void advance(const World& world, const ui::Frame& frame);
  void notice(const Event& event);

  draw::Vec foot() const { return foot_; }
  void add_to(Cutouts& all, const World& world, float seconds) const;
  /// The fishing line, and the ring that fills as the job goes on.
  void draw_job(draw::Canvas& canvas, const World& world, float seconds) const;

 private:
  const std::optional<Job>& job_in(const World& world) const {
    return world.travellers.at(role_).job;
  }
  draw::Vec goal_in(const World& world) const;
  std::string posture_in(const World& world, float seconds) const;

  Role role_;
  draw::Vec foot_;
  bool is_walking_ = false;
  bool faces_left_ = false;
  /// It follows the job's ticks smoothly.
  float share_done_ = 0;
  /// In a nest, a blow or a dodge shows for a moment.
  std::optional<Event> move_;
  float move_seconds_left_ = 0;
};

}  // namespace lw::wilds
