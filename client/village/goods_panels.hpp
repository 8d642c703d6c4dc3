// The player's goods: the strip that is always there, and the cards that it opens.
#pragma once

#include "client/village/model.hpp"

namespace lw::village {

/// Remembers in which order the counts of a stock have changed.
class LatestGoods {
 public:
  void notice(const Goods& stock);
  const std::vector<std::string>& newest_first() const { return goods_; }

 private:
  Goods counts_;
  std::vector<std::string> goods_;
};

/// The staples, and a few other goods. If the player holds more than those, it ends in a bag.
ui::Node goods_strip(const Sight& sight);
/// All that the player holds besides the staples.
ui::Node bag_card(const Sight& sight);
/// One of the player's goods: where it comes from, and giving it away.
ui::Node good_card(const Sight& sight, const std::string& good);

}  // namespace lw::village
