// Any bytes are refused with a reason, or give a world that can be played, saved and loaded again.
#include <cstdlib>

#include "places/places.hpp"
#include "places/world_file.hpp"
#include "tests/support/random_player.hpp"

namespace {

constexpr lw::Tick ticks_between_actions = 20;

void play_a_little(lw::Game& game) {
  lw::Random random = lw::Random::seeded(game.base().seed);
  for (const lw::Role role : lw::Roles(game.base().roles)) {
    if (const auto offer = lw::test::random_offer(game, role, random)) {
      game.perform(role, offer->action);
    }
    game.run_to(game.tick() + ticks_between_actions);
  }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  std::unique_ptr<lw::Game> game;
  try {
    game = lw::load_world_file({data, size});
  } catch (const lw::BadWorldFile&) {
    return 0;
  }
  if (lw::load_game(game->save())->hash() != game->hash()) {
    std::abort();
  }
  play_a_little(*game);
  return 0;
}
