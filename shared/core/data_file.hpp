#pragma once

#include <functional>
#include <string_view>

#include "core/fields.hpp"

namespace lw {

/// A file from data/ that the build has compiled in: see cmake/embed_data.cmake.
struct DataFile {
  std::string_view path;
  std::string_view text;
};

/// Hands the file's JSON to `read`, and adds the file's name to any BadInput.
void open_data_file(const DataFile& file, const std::function<void(const JsonNode&)>& read);

/// Throws BadInput that names the file and the entry.
template <class T>
T read_data_file(const DataFile& file) {
  T value{};
  open_data_file(file, [&](const JsonNode& root) { read_value(root, value, with_defaults); });
  return value;
}

}  // namespace lw
