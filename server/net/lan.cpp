#include "net/lan.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include <algorithm>
#include <array>
#include <memory>
#include <string_view>

namespace lw::net {
namespace {

/// Interfaces of containers, virtual machines and tunnels, which a tablet on the Wi-Fi cannot
/// reach.
constexpr std::array<std::string_view, 8> virtual_interfaces{"docker", "br-",  "veth", "virbr",
                                                             "tun",    "utun", "wg",   "tailscale"};

bool is_real_ipv4(const ifaddrs& interface) {
  const std::string_view name = interface.ifa_name;
  const bool is_virtual =
      std::any_of(virtual_interfaces.begin(), virtual_interfaces.end(),
                  [&](std::string_view prefix) { return name.starts_with(prefix); });
  return interface.ifa_addr != nullptr && interface.ifa_addr->sa_family == AF_INET &&
         (interface.ifa_flags & IFF_RUNNING) != 0 && (interface.ifa_flags & IFF_LOOPBACK) == 0 &&
         !is_virtual;
}

}  // namespace

bool is_every_interface(const std::string& host) {
  return host == "0.0.0.0" || host == "::";
}

std::optional<std::string> lan_address(const std::string& host) {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) {
    return std::nullopt;
  }
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> interfaces(first, freeifaddrs);
  for (const ifaddrs* interface = first; interface != nullptr; interface = interface->ifa_next) {
    if (!is_real_ipv4(*interface)) {
      continue;
    }
    std::array<char, INET_ADDRSTRLEN> text{};
    const auto* address = reinterpret_cast<const sockaddr_in*>(interface->ifa_addr);
    inet_ntop(AF_INET, &address->sin_addr, text.data(), text.size());
    if (is_every_interface(host) || host == text.data()) {
      return text.data();
    }
  }
  return std::nullopt;
}

}  // namespace lw::net
