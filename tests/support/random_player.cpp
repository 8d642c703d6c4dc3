#include "tests/support/random_player.hpp"

namespace lw::test {

std::optional<Offer> random_offer(const Game& game, Role role, Random& random) {
  std::map<std::string, std::vector<Offer>> by_type;
  for (Offer& offer : game.offers(role)) {
    by_type[offer.action.type()].push_back(std::move(offer));
  }
  if (by_type.empty()) {
    return std::nullopt;
  }
  const auto group = std::next(by_type.begin(), random.between(0, length(by_type) - 1));
  return random.pick(group->second);
}

}  // namespace lw::test
