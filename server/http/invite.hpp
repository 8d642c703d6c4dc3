#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/describe.hpp"

namespace lw::http {

/// How other devices find this server.
struct Addresses {
  std::optional<std::string> public_url;
  /// This machine's IPv4 address on the local network.
  std::optional<std::string> lan_host;
};

BOOST_DEFINE_ENUM_CLASS(Reach, anywhere, wifi, device)

struct Invite {
  std::string link;
  Reach reach = Reach::anywhere;
  /// The link's QR code, as `qr_code` gives it.
  std::vector<std::string> qr;
};
BOOST_DESCRIBE_STRUCT(Invite, (), (link, reach, qr))

bool is_web_address(const std::string& url);

/// `page` is the address at which the inviting player has the game open. Throws BadInput.
Invite make_invite(const Addresses& addresses, const std::string& page, const std::string& world);

/// Rows of '1' for dark and '0' for light, without a border.
std::vector<std::string> qr_code(const std::string& text);

}  // namespace lw::http
