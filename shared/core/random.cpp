#include "core/random.hpp"

#include <bit>

namespace lw {

Random Random::seeded(std::uint32_t seed) {
  // Without a warm-up, neighbouring seeds would begin alike.
  constexpr int warm_up_draws = 12;
  Random random{.b = seed, .draws = 1};
  for (int draw = 0; draw < warm_up_draws; ++draw) {
    random.next();
  }
  return random;
}

std::uint32_t Random::next() {
  constexpr int right_shift = 9;
  constexpr int left_shift = 3;
  constexpr int rotation = 21;
  const std::uint32_t result = a + b + draws++;
  a = b ^ (b >> right_shift);
  b = c + (c << left_shift);
  c = std::rotl(c, rotation) + result;
  return result;
}

int Random::between(int least, int most) {
  constexpr int draw_bits = 32;
  const auto choices = static_cast<std::uint64_t>(std::int64_t{most} - least + 1);
  return least + static_cast<int>((next() * choices) >> draw_bits);
}

}  // namespace lw
