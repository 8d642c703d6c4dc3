#pragma once

#include <map>

#include "sync/storage.hpp"

namespace lw::sync {

/// Holds in memory whatever the device refuses to store, so that the game goes on as usual until
/// the page closes.
class HoldingStorage final : public Storage {
 public:
  explicit HoldingStorage(Storage& device) : device_(device) {}

  std::optional<std::string> get(const std::string& key) const override;
  bool set(const std::string& key, const std::string& value) override;
  void remove(const std::string& key) override;
  std::vector<std::string> keys_starting_with(const std::string& prefix) const override;

  /// True while something would not survive a reload.
  bool is_holding() const { return !held_.empty(); }
  /// Offers the device once more what it has refused.
  void retry();

 private:
  Storage& device_;
  std::map<std::string, std::string> held_;
};

}  // namespace lw::sync
