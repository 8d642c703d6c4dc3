#pragma once

#include "core/lists.hpp"
#include "sync/log.hpp"

namespace lw::sync {

/// Whether `next`, in the place of `present`, would take back an action that has been applied. Two
/// versions of a world can hold the same actions and differ in which they refused.
inline bool takes_back_any(const Ledger& next, const Ledger& present) {
  return any_in(next.refused, [&](const ActionId& id) {
    return present.has(id) && !contains(present.refused, id);
  });
}

}  // namespace lw::sync
