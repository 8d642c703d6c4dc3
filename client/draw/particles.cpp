#include "client/draw/particles.hpp"

#include "client/draw/motion.hpp"

namespace lw::draw {
namespace {

constexpr float speed_variety = 0.3F;
constexpr float fade_from = 0.7F;

}  // namespace

void Particles::add(const Burst& burst) {
  for (int index = 0; index < burst.count; ++index) {
    const float share = (real(index) + 0.5F + jitter() / 3) / real(burst.count);
    const float bearing = burst.bearing + burst.fan * (share - 0.5F);
    const float speed = burst.speed * (1 + speed_variety * jitter());
    particles_.push_back({.burst = burst,
                          .velocity = Vec::at_bearing(bearing, speed),
                          .spin = burst.spins ? full_turn * jitter() : 0});
  }
}

void Particles::advance(float seconds) {
  for (Particle& particle : particles_) {
    particle.age += seconds;
  }
  std::erase_if(particles_,
                [](const Particle& particle) { return particle.age >= particle.burst.seconds; });
}

void Particles::draw(Canvas& canvas) const {
  for (const auto& [burst, velocity, spin, age] : particles_) {
    const Vec fall{0, burst.gravity * age * age / 2};
    canvas.sprite(burst.sprite, {.at = burst.from + velocity * age + fall,
                                 .scale = burst.scale,
                                 .turn = spin * age,
                                 .alpha = 1 - progress(age / burst.seconds, fade_from, 1)});
  }
}

/// From -1 to 1.
float Particles::jitter() {
  constexpr int steps = 100;
  return real(random_.between(-steps, steps)) / steps;
}

}  // namespace lw::draw
