#pragma once

#include <string_view>

namespace lw {

/// A hash of shared/ and the rule data. Peers play together only if theirs are equal.
extern const std::string_view rules_version;

}  // namespace lw
