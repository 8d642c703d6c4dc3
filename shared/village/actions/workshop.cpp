// A log is sawn to an order. Pieces that were ordered become planks, and the rest is firewood.
#include <numeric>

#include "village/actions.hpp"
#include "village/content.hpp"
#include "village/ground.hpp"
#include "village/news.hpp"
#include "village/place.hpp"
#include "village/results.hpp"
#include "village/walking.hpp"

namespace lw::village {
namespace {

const SawOrder* find_order(const std::string& id) {
  return find_by(rules().saw.orders, &SawOrder::id, id);
}

bool is_plain(const SawOrder& order) {
  return std::count(order.pieces.begin(), order.pieces.end(), order.pieces.front()) ==
         length(order.pieces);
}

/// Orders come in turn. A beginner gets only those whose pieces are all alike.
const SawOrder& next_order(const World& world, Role role) {
  const int sawn = world.times_done(role, std::string(SawWood::action_type));
  std::vector<const SawOrder*> orders;
  for (const SawOrder& order : rules().saw.orders) {
    if (sawn >= rules().saw.plain_orders || is_plain(order)) {
      orders.push_back(&order);
    }
  }
  return *nth(orders, sawn % length(orders));
}

std::vector<SawWood> the_next_order(const World& world, Role role) {
  const SawOrder& order = next_order(world, role);
  std::vector<int> cuts;
  std::partial_sum(order.pieces.begin(), order.pieces.end() - 1, std::back_inserter(cuts));
  return {{find_building(world, BuildingKind::workshop)->at, order.id, cuts}};
}

Verdict is_sawable(const World& world, const By<SawWood>& saw) {
  if (find_order(saw.order) == nullptr) {
    return refuse(reason::no_such_choice);
  }
  if (!are_rising_inside(saw.cuts, rules().saw.log_length)) {
    return refuse(reason::impossible_result);
  }
  return refuse_unless(is_building(world, saw.at, BuildingKind::workshop), reason::nothing_there);
}

Terms wood_for_planks(const World& /*world*/, const By<SawWood>& saw) {
  return {.costs = {{"wood", 1}}, .gives = {{"planks", planks_for(saw)}}};
}

void stand_at_the_bench(World& world, const By<SawWood>& saw) {
  report(world, saw.role, {{"planks", planks_for(saw)}});
  go_to_work(world, saw.role, saw.at);
}

}  // namespace

std::vector<int> pieces_of(const std::vector<int>& cuts) {
  return lengths_between(cuts, rules().saw.log_length);
}

std::vector<bool> fitting_pieces(const std::vector<int>& pieces, std::vector<int> ordered) {
  std::vector<bool> fits;
  for (const int piece : pieces) {
    const auto wanted = std::find(ordered.begin(), ordered.end(), piece);
    fits.push_back(wanted != ordered.end());
    if (wanted != ordered.end()) {
      ordered.erase(wanted);
    }
  }
  return fits;
}

int planks_for(const SawWood& sawing) {
  const std::vector<bool> fits =
      fitting_pieces(pieces_of(sawing.cuts), find_order(sawing.order)->pieces);
  const auto fitting = static_cast<int>(std::count(fits.begin(), fits.end(), true));
  return std::clamp(fitting, rules().saw.planks.least, rules().saw.planks.most);
}

void add_workshop_actions(Actions& actions) {
  actions.add<SawWood>({.who = Skill::sawing,
                        .minigame = "saw",
                        .candidates = the_next_order,
                        .check = is_sawable,
                        .terms = wood_for_planks,
                        .apply = stand_at_the_bench});
}

}  // namespace lw::village
