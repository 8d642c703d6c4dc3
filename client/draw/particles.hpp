#pragma once

#include <string>
#include <vector>

#include "client/draw/canvas.hpp"
#include "core/random.hpp"

namespace lw::draw {

/// Sprites thrown up from one point.
struct Burst {
  std::string sprite;
  Vec from;
  int count = 1;
  /// The middle of the fan, in degrees clockwise from up, and its width.
  float bearing = 0;
  float fan = 120;
  float speed = 200;
  float gravity = 600;
  float seconds = 0.8F;
  float scale = 1;
  bool spins = true;
};

/// Chips, dust and drops: things that fly for a moment and change nothing.
class Particles {
 public:
  void add(const Burst& burst);
  void advance(float seconds);
  void draw(Canvas& canvas) const;

 private:
  struct Particle {
    Burst burst;
    Vec velocity;
    float spin = 0;
    float age = 0;
  };

  float jitter();

  Random random_ = Random::seeded(1);
  std::vector<Particle> particles_;
};

}  // namespace lw::draw
