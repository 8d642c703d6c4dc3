#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

namespace lw::test {

/// A JSON text with another value at one pointer.
inline std::string edited(std::string_view text, const std::string& pointer,
                          const nlohmann::json& value) {
  auto document = nlohmann::json::parse(text);
  document[nlohmann::json::json_pointer(pointer)] = value;
  return document.dump();
}

}  // namespace lw::test
