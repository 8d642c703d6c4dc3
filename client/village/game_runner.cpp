#include "client/village/game_runner.hpp"

#include "core/action_table.hpp"
#include "village/actions.hpp"
#include "village/village.hpp"

namespace lw::village {

void GameRunner::open(const Offer& offer, Tile at, const std::string& language) {
  const World& world = world_of(peer_.world());
  id_ = offer.minigame;
  at_ = at;
  game_ = make_minigame(id_, {.action = offer.action,
                              .practice = world.times_done(peer_.role(), offer.action.type()),
                              .variety = static_cast<std::uint32_t>(world.tick),
                              .misses = misses_[id_],
                              .role = peer_.role(),
                              .language = language,
                              .world = world});
  peer_.act(make_action(Attend{at, offer.action.type()}));
}

std::optional<Action> GameRunner::collect() {
  if (const std::optional<Action> progress = game_->take_progress()) {
    peer_.act(*progress);
  }
  std::optional<Action> result = game_->take_result();
  if (game_->is_over()) {
    close();
  }
  return result;
}

void GameRunner::close() {
  if (!game_->is_finished()) {
    peer_.act(make_action(Attend{at_, ""}));
  }
  misses_[id_] = game_->misses_to_carry();
  game_.reset();
}

}  // namespace lw::village
