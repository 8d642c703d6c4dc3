#include "limits/gate.hpp"

namespace lw::limits {

Gate::Place Gate::take_place_on_server() {
  return take_place(connections_, max_connections_, Limit::connections);
}

Gate::Place Gate::take_place_of(const Visitor& visitor) {
  return take_place(usage_[visitor].connections, connections_per_address,
                    Limit::connections_per_address);
}

bool Gate::take(const Visitor& visitor, Limit limit) {
  const bool is_allowed = usage_[visitor].allowances.at(limit).take(now());
  if (!is_allowed) {
    note_refusal(limit);
  }
  return is_allowed;
}

void Gate::give_back(const Visitor& visitor, Limit limit) {
  usage_[visitor].allowances.at(limit).give_back();
}

void Gate::tidy() {
  const Millis time = now();
  for (auto entry = usage_.begin(); entry != usage_.end();) {
    bool is_idle = entry->second.connections == 0;
    for (auto& [limit, allowance] : entry->second.allowances) {
      is_idle = is_idle && allowance.is_full(time);
    }
    entry = is_idle ? usage_.erase(entry) : std::next(entry);
  }
}

Gate::Place Gate::take_place(int& taken, int most, Limit limit) {
  if (taken >= most) {
    note_refusal(limit);
    return nullptr;
  }
  ++taken;
  return {&taken, [](int* count) { --*count; }};
}

}  // namespace lw::limits
