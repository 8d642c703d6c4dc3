#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "limits/gate.hpp"

namespace lw::limits {

/// An IPv6 address, or an IPv4 one mapped into it.
using Address = std::array<std::uint8_t, 16>;

std::optional<Address> parse_address(const std::string& text);

/// A household has a whole /64 of IPv6 addresses, so those count as one visitor.
Visitor visitor_at(const Address& address);

/// The proxies whose word on a visitor's address is believed.
class TrustedProxies {
 public:
  TrustedProxies() = default;
  /// Addresses, networks such as 10.0.0.0/8, and the word `private`, between commas. Throws
  /// BadInput.
  explicit TrustedProxies(const std::string& list);

  bool has(const Address& address) const;

  /// Each proxy appends the address that it sees, so the header is read from the right, and for as
  /// long as the one who wrote an entry is trusted.
  Address client_of(const Address& peer, const std::string& forwarded_for) const;

 private:
  struct Network {
    Address first;
    int bits;
  };

  void add(const std::string& network);

  std::vector<Network> networks_;
};

}  // namespace lw::limits
