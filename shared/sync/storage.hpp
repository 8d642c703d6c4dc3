#pragma once

#include <optional>
#include <string>
#include <vector>

namespace lw::sync {

/// Text under keys, on the device. It may be full or blocked, and then says so instead of throwing.
class Storage {
 public:
  virtual ~Storage() = default;

  virtual std::optional<std::string> get(const std::string& key) const = 0;
  /// False if the value was not stored.
  virtual bool set(const std::string& key, const std::string& value) = 0;
  virtual void remove(const std::string& key) = 0;
  virtual std::vector<std::string> keys_starting_with(const std::string& prefix) const = 0;
};

}  // namespace lw::sync
