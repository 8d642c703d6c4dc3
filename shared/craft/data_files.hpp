#pragma once

#include <span>

#include "core/data_file.hpp"
#include "core/lists.hpp"

namespace lw::craft {

/// Reads one of a place's files. Throws BadInput that names the file and the entry.
template <class Section>
Section read_section(std::span<const DataFile> files, std::string_view path) {
  const DataFile* file = find_by(files, &DataFile::path, path);
  require(file != nullptr, std::string(path) + " is missing.");
  return read_data_file<Section>(*file);
}

}  // namespace lw::craft
