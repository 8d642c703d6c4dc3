#include "sync/prediction.hpp"

namespace lw::sync {

Prediction::Prediction(const Replica& confirmed, const std::vector<Item>& items, Role role,
                       Chance chance)
    : game_(confirmed.game().clone()), role_(role), chance_(chance) {
  for (const Item& item : items) {
    if (!confirmed.has(item.id)) {
      apply(item);
    }
  }
}

void Prediction::apply(const Item& item) {
  run_up_to(*game_, item.tick);
  std::unique_ptr<Game> after = game_->clone();
  after->perform(role_, item.action);
  const bool drew = after->base().random.draws != game_->base().random.draws;
  if (drew && chance_ == Chance::wait_for_host) {
    pending_.push_back(item.action);
  } else {
    game_ = std::move(after);
  }
}

}  // namespace lw::sync
