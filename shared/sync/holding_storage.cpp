#include "sync/holding_storage.hpp"

#include <set>

namespace lw::sync {

std::optional<std::string> HoldingStorage::get(const std::string& key) const {
  const auto held = held_.find(key);
  return held == held_.end() ? device_.get(key) : held->second;
}

bool HoldingStorage::set(const std::string& key, const std::string& value) {
  if (device_.set(key, value)) {
    held_.erase(key);
    // Another tab must not find an action without the ones that came before it.
    retry();
    return true;
  }
  held_[key] = value;
  return false;
}

void HoldingStorage::remove(const std::string& key) {
  held_.erase(key);
  device_.remove(key);
}

std::vector<std::string> HoldingStorage::keys_starting_with(const std::string& prefix) const {
  const std::vector<std::string> stored = device_.keys_starting_with(prefix);
  std::set<std::string> keys(stored.begin(), stored.end());
  for (const auto& [key, value] : held_) {
    if (key.starts_with(prefix)) {
      keys.insert(key);
    }
  }
  return {keys.begin(), keys.end()};
}

void HoldingStorage::retry() {
  std::erase_if(held_, [&](const auto& held) { return device_.set(held.first, held.second); });
}

}  // namespace lw::sync
