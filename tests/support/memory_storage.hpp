#pragma once

#include <map>

#include "sync/storage.hpp"

namespace lw::test {

class MemoryStorage final : public sync::Storage {
 public:
  std::optional<std::string> get(const std::string& key) const override {
    const auto found = items.find(key);
    return found == items.end() ? std::nullopt : std::optional(found->second);
  }

  bool set(const std::string& key, const std::string& value) override {
    if (!is_full) {
      items[key] = value;
    }
    return !is_full;
  }

  void remove(const std::string& key) override { items.erase(key); }

  std::vector<std::string> keys_starting_with(const std::string& prefix) const override {
    std::vector<std::string> keys;
    for (const auto& [key, value] : items) {
      if (key.starts_with(prefix)) {
        keys.push_back(key);
      }
    }
    return keys;
  }

  std::map<std::string, std::string> items;
  bool is_full = false;
};

}  // namespace lw::test
