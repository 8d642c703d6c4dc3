#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/basics.hpp"

namespace lw::app {

/// What the fragment of a page's address asks for.
struct Link {
  std::string world;
  std::optional<Role> role;
  /// A seat's device string.
  std::optional<std::string> seat;

  /// Nothing unless the fragment names a world.
  static std::optional<Link> from_fragment(std::string_view fragment);
  std::string fragment() const;
};

/// Text as one part of an address.
std::string url_encode(std::string_view text);

}  // namespace lw::app
