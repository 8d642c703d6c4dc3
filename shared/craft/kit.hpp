// What one player carries. Items that are named here must be in the catalogue.
#pragma once

#include "core/action.hpp"
#include "craft/items.hpp"

namespace lw::craft {

BOOST_DEFINE_ENUM_CLASS(Pocket, pack, belt, hand)

struct Kit {
  Goods pack;
  /// Tools, whole or worn, one to a slot. Missing in a save that was made without tools.
  std::optional<Goods> belt;
  /// One tool that can be wielded, at most.
  Goods hand;

  Goods& in(Pocket pocket);
  const Goods& in(Pocket pocket) const;
  /// In all three pockets together.
  int count(const std::string& item) const;
  Goods everything() const;
};
BOOST_DESCRIBE_STRUCT(Kit, (), (pack, belt, hand))

/// Adds to or takes from a heap, which never keeps an entry of nought.
void adjust(Goods& heap, const std::string& item, int change);

/// Tools go onto the belt while it has room. Things are taken from the pack first, and from the
/// hand last. It checks no limit, so ask `has_room` before.
void adjust(const Catalogue& catalogue, Kit& kit, const std::string& item, int change);

int slots_used(const Catalogue& catalogue, const Goods& pack);

/// Whether what the terms give would fit, once their costs are paid.
bool has_room(const Catalogue& catalogue, const Kit& kit, const Terms& terms);

/// Whether an item belongs in a pocket at all.
bool suits(const Item& item, Pocket pocket);

/// The kit with one of an item brought over from another pocket, which must hold it. What was in
/// the hand is put away. Nothing if there is no room.
std::optional<Kit> with_moved(const Catalogue& catalogue, Kit kit, const std::string& item,
                              Pocket to);

}  // namespace lw::craft
