#pragma once

#include <cstdint>
#include <string>

#include "http/invite.hpp"

namespace lw::cli {

/// What the server prints when it starts: where to open the game, and a QR code for the other
/// device. With `in_colour` the code is black on white whatever the terminal's theme.
std::string banner(const std::string& host, std::uint16_t port, const http::Addresses& addresses,
                   bool in_colour);

}  // namespace lw::cli
