#include "craft/pile.hpp"

#include "core/lists.hpp"

namespace lw::craft {
namespace {

bool is_meant(const Lot& lot, const Pick& pick) {
  return lot.item == pick.item && lot.piece == pick.piece.value_or(0);
}

}  // namespace

int count_of(const Pile& pile, const std::string& item) {
  int count = 0;
  for (const Lot& lot : pile) {
    count += lot.item == item ? lot.count : 0;
  }
  return count;
}

bool holds(const Pile& pile, const Pick& pick) {
  int count = 0;
  for (const Lot& lot : pile) {
    count += is_meant(lot, pick) ? lot.count : 0;
  }
  return pick.count > 0 && pick.count <= count;
}

std::vector<Pick> picks_in(const Pile& pile) {
  std::vector<Pick> picks;
  for (const Lot& lot : pile) {
    if (Pick* same = first_in(picks, [&](const Pick& pick) { return is_meant(lot, pick); })) {
      same->count += lot.count;
    } else {
      picks.push_back(
          {lot.item, lot.count, lot.piece == 0 ? std::nullopt : std::optional(lot.piece)});
    }
  }
  return picks;
}

void put(Pile& pile, const Lot& lot) {
  Lot* alike = first_in(pile, [&](const Lot& other) {
    return other.item == lot.item && other.minutes_on_ground == lot.minutes_on_ground;
  });
  if (alike != nullptr && lot.piece == 0) {
    alike->count += lot.count;
  } else if (lot.count > 0) {
    pile.push_back(lot);
  }
}

Lot take(Pile& pile, const Pick& pick) {
  Lot taken;
  int wanted = pick.count;
  for (Lot& lot : pile) {
    if (is_meant(lot, pick)) {
      taken = lot;
      const int share = std::min(wanted, lot.count);
      lot.count -= share;
      wanted -= share;
    }
  }
  std::erase_if(pile, [](const Lot& lot) { return lot.count == 0; });
  taken.count = pick.count;
  taken.minutes_on_ground = 0;
  return taken;
}

}  // namespace lw::craft
