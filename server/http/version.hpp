#pragma once

#include <string_view>

namespace lw {

extern const std::string_view release_version;

/// A hash of the sources of everything that ships.
extern const std::string_view build_hash;

}  // namespace lw
