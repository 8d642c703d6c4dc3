#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace lw::net {

/// The body of a server's answer to a GET. Nothing if none comes within a few seconds.
std::optional<std::string> fetch(const std::string& host, std::uint16_t port,
                                 const std::string& path);

}  // namespace lw::net
