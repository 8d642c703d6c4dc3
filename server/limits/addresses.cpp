#include "limits/addresses.hpp"

#include <arpa/inet.h>

#include <charconv>
#include <climits>
#include <iterator>
#include <sstream>

#include "core/json.hpp"
#include "core/lists.hpp"

namespace lw::limits {
namespace {

constexpr int ipv6_bits = 128;
constexpr int ipv4_bits = 32;
constexpr int household_bits = 64;
const std::string ipv4_prefix = "::ffff:";

constexpr std::array private_networks{"127.0.0.0/8",    "10.0.0.0/8", "172.16.0.0/12",
                                      "192.168.0.0/16", "::1",        "fc00::/7"};

bool is_ipv6(const std::string& text) {
  return text.find(':') != std::string::npos;
}

Address first_bits(Address address, int bits) {
  for (std::uint8_t& byte : address) {
    const int dropped = CHAR_BIT - std::clamp(bits, 0, CHAR_BIT);
    byte = static_cast<std::uint8_t>(byte >> dropped << dropped);
    bits -= CHAR_BIT;
  }
  return address;
}

std::vector<std::string> items_of(std::string list) {
  std::replace(list.begin(), list.end(), ',', ' ');
  std::istringstream words(list);
  return {std::istream_iterator<std::string>(words), {}};
}

}  // namespace

std::optional<Address> parse_address(const std::string& text) {
  Address address{};
  const std::string as_ipv6 = is_ipv6(text) ? text : ipv4_prefix + text;
  const bool is_valid = text.find_first_of(".:") != std::string::npos &&
                        inet_pton(AF_INET6, as_ipv6.c_str(), address.data()) == 1;
  return is_valid ? std::optional(address) : std::nullopt;
}

Visitor visitor_at(const Address& address) {
  static const TrustedProxies every_ipv4_address("0.0.0.0/0");
  const Address kept =
      every_ipv4_address.has(address) ? address : first_bits(address, household_bits);
  return {kept.begin(), kept.end()};
}

TrustedProxies::TrustedProxies(const std::string& list) {
  for (const std::string& item : items_of(list)) {
    if (item != "private") {
      add(item);
      continue;
    }
    for (const char* network : private_networks) {
      add(network);
    }
  }
}

bool TrustedProxies::has(const Address& address) const {
  return any_in(networks_, [&](const Network& network) {
    return first_bits(address, network.bits) == network.first;
  });
}

Address TrustedProxies::client_of(const Address& peer, const std::string& forwarded_for) const {
  Address client = peer;
  if (!has(peer)) {
    return client;
  }
  for (std::vector<std::string> hops = items_of(forwarded_for); !hops.empty(); hops.pop_back()) {
    const std::optional<Address> hop = parse_address(hops.back());
    client = hop.value_or(client);
    if (!hop || !has(*hop)) {
      break;
    }
  }
  return client;
}

void TrustedProxies::add(const std::string& network) {
  const std::size_t slash = network.find('/');
  const std::optional<Address> address = parse_address(network.substr(0, slash));
  const int most_bits = is_ipv6(network) ? ipv6_bits : ipv4_bits;
  int bits = most_bits;
  bool is_valid = address.has_value();
  if (slash != std::string::npos) {
    const char* end = network.data() + network.size();
    const auto [rest, error] = std::from_chars(network.data() + slash + 1, end, bits);
    is_valid = is_valid && error == std::errc{} && rest == end && bits >= 0 && bits <= most_bits;
  }
  require(is_valid,
          "A trusted proxy must be an address, a network such as 10.0.0.0/8, or the word "
          "private, and " +
              json_quote(network) + " is none of them.");
  bits += ipv6_bits - most_bits;
  networks_.push_back({first_bits(*address, bits), bits});
}

}  // namespace lw::limits
