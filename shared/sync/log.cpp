#include "sync/log.hpp"

#include <algorithm>

#include "core/lists.hpp"

namespace lw::sync {

bool is_marked(const StreamMarks& streams, const ActionId& id) {
  return id.n <= value_or_zero(streams, id.stream);
}

bool covers(const StreamMarks& all, const StreamMarks& some) {
  return std::all_of(some.begin(), some.end(), [&](const auto& mark) {
    return is_marked(all, {mark.first, mark.second});
  });
}

void Ledger::note(const Entry& entry) {
  if (!entry.id) {
    return;
  }
  streams[entry.id->stream] = entry.id->n;
  if (entry.refused) {
    refused.push_back(*entry.id);
  }
  if (length(refused) > refusals_kept) {
    refused.erase(refused.begin());
  }
}

Ledger History::ledger_at(Seq seq) const {
  Ledger ledger = snapshot.ledger;
  for (const Entry& entry : log) {
    if (entry.seq <= seq) {
      ledger.note(entry);
    }
  }
  return ledger;
}

}  // namespace lw::sync
