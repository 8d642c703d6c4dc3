#pragma once

#include <optional>
#include <string>

namespace lw::net {

/// The address under which other devices on the local network reach a server that listens on
/// `host`. Nothing if they cannot.
std::optional<std::string> lan_address(const std::string& host);

bool is_every_interface(const std::string& host);

}  // namespace lw::net
